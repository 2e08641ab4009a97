#pragma once

#include <string>

#include "teach/lesson.hpp"

namespace coldplate::teach {

// The first of `addresses` that another device could open, as a folder ending in a slash. Empty if there is none:
// a file, loopback, and anything but http and https are no use to a student.
std::string student_address(const base::Value& addresses);

// Every way to pass on a set-up or a lesson. `addresses` lists where the museum may be, best first.
// Gives {title, link, url, qr, code, snippet, file, fileName, notes}. `link` is relative to the site and `url` is
// whole. `qr` is the url if a student could open it. Each is empty where there is none, and `notes` says why.
base::Result<base::Value> share_setup(const base::Value& setup, const base::Value& addresses);
base::Value share_lesson(const Lesson& lesson, const base::Value& addresses);

}  // namespace coldplate::teach
