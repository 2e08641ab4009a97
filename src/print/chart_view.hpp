#pragma once

#include "state/lab_state.hpp"

namespace coldplate::print {

// A lab's chart for a widget. `options` is {width, seconds, svg}; the result has its size, its hotspots, and either
// `svg` for the HTML twin or `marks` for the canvas.
base::Value chart_view(const state::LabState& state, const base::Value& options);

}  // namespace coldplate::print
