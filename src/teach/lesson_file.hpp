#pragma once

#include <string>
#include <string_view>

#include "teach/lesson.hpp"

namespace coldplate::teach {

inline constexpr size_t max_lesson_bytes = 1'000'000;

std::string lesson_file(const Lesson& lesson);
// All or nothing, so that a damaged file never replaces the lesson being edited.
base::Result<Lesson> read_lesson_file(std::string_view bytes);
// Safe on every file system, and with no extension.
std::string file_name(const Lesson& lesson);

}  // namespace coldplate::teach
