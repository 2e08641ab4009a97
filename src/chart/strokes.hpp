#pragma once

#include <vector>

#include "chart/chart.hpp"

namespace coldplate::chart {

// An icon's lines, each as x, y pairs on a 24-unit square.
using Strokes = std::vector<std::vector<float>>;

// From a list of lines, in which an arc is {"arc": [x, y, radius, from, to]}.
Strokes strokes_of(const base::Value& lines);
void draw_strokes(Chart& chart, const Strokes& strokes, Point centre, float size, Ink ink = Ink::Text);

}  // namespace coldplate::chart
