#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "base/value.hpp"

// A short code to type, for one set-up. docs/links.md gives the format.
namespace coldplate::state {

inline constexpr size_t max_code_length = 12;

// Empty if the set-up is off the stops that assets/codes lists, or needs a longer code: it is never rounded.
base::Result<std::string> to_code(const base::Value& setup);
// The set-up. Case, spaces and dashes are ignored.
base::Result<base::Value> from_code(std::string_view typed);
// In groups, for reading out: "6D4-K9X".
std::string grouped_code(std::string_view code);

}  // namespace coldplate::state
