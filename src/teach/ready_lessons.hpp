#pragma once

#include <string>

#include "teach/lesson.hpp"

// The lessons in assets/lessons. Their ids are in printed links.
namespace coldplate::teach {

// [{id, hook, guide, lesson}], youngest first.
base::Value ready_lessons();
base::Result<Lesson> find_ready_lesson(const base::Value& id);
// Empty unless the lesson is a ready one in all but its seed.
std::string ready_id(Lesson lesson);

}  // namespace coldplate::teach
