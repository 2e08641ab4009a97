#pragma once

#include "state/staging.hpp"
#include "ui/painter.hpp"

namespace coldplate::ui {

// The size of each part's label.
std::vector<vec2> label_sizes(const Painter& painter, const state::ExhibitState& state, bool with_names);

// Returns the part whose label was tapped, or no_part.
int draw_labels(const Painter& painter, const state::ExhibitState& state, const std::vector<scene::Label>& labels);

}  // namespace coldplate::ui
