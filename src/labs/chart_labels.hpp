#pragma once

#include <string>

#include "labs/chart.hpp"

namespace coldplate::labs {

// For labels that move with the data. Adds one only if it lies within the chart's width and clear of every label
// so far, and returns whether it did. Add the ones that matter most first.
bool label_if_clear(Chart& chart, Point anchor, std::string text, Lettering lettering = {});

}  // namespace coldplate::labs
