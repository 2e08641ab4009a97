#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "base/value.hpp"

// A set-up is {lab, inputs} or {exhibit, view, …}. docs/links.md gives the format.
namespace coldplate::state {

inline constexpr int link_version = 1;
inline constexpr size_t max_link_bytes = 8000;

// The page, relative to the site, and a fragment that names every setting.
base::Result<std::string> to_link(const base::Value& setup);

// {setup, warnings}. A bad field falls back to its default with a warning. Only a link that is too long, or that
// names no lab or exhibit that exists, is refused.
base::Result<base::Value> from_link(std::string_view link);

}  // namespace coldplate::state
