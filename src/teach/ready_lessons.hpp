#pragma once

#include <string>
#include <vector>

#include "teach/lesson.hpp"

// The lessons in assets/content/lessons. Their ids are in printed links.
namespace coldplate::teach {

struct ReadyLesson {
  std::string id;
  words::Message hook;
  Lesson lesson;
  // For each line of the timing in its guide.
  std::vector<double> minutes;
};

// Youngest first.
std::vector<ReadyLesson> ready_lessons();
base::Result<Lesson> find_ready_lesson(const base::Value& id, int version = 1);
// Empty unless the lesson is a ready one in all but its seed, level and ids.
std::string ready_id(Lesson lesson);

// A ready lesson is stored and measured in English, and shown in the visitor's language. Any other stays as it is.
Lesson in_own_words(const Lesson& lesson);
Lesson in_english(const Lesson& lesson);

}  // namespace coldplate::teach
