#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "teach/lesson.hpp"

namespace coldplate::teach {

// A longer link makes a QR code too fine for an old camera, so that lesson travels as a file.
inline constexpr size_t max_lesson_link_bytes = 1000;

// Relative to the site, and of any length.
std::string lesson_link(const Lesson& lesson);

struct LinkRead {
  Lesson lesson;
  std::vector<std::string> warnings;
};

// Restores what it can, and says what it could not. A single set-up's link is a lesson of one step.
base::Result<LinkRead> read_lesson_link(std::string_view link);

// The page that opens whatever a student typed or pasted: a short code, or a link to any copy of the museum.
base::Result<std::string> page_for(std::string_view typed);

}  // namespace coldplate::teach
