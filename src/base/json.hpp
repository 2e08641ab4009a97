#pragma once

#include <string>
#include <string_view>

#include "base/value.hpp"

namespace coldplate::base {

// For the project's own assets, which the build has checked. It asserts on bad JSON: never give it a user's file.
Value parse_trusted_json(const char* json);

// Compact JSON. Numbers that JSON lacks (NaN, infinity) become null.
std::string to_json(const Value& value);

}  // namespace coldplate::base
