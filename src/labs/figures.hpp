#pragma once

#include <string>

#include "base/result.hpp"
#include "base/value.hpp"

namespace coldplate::labs {

// The SVG of a reading page's picture that is no lab's: "experts" or "growth". Its words are in figures.json.
base::Result<std::string> figure_svg(const base::Value& id);

}  // namespace coldplate::labs
