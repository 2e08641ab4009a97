#pragma once

#include "state/exhibit_state.hpp"

namespace coldplate::state {

// The controls and words of an exhibit widget, for ImGui and for the HTML twin. `load` is from a lab that drives it.
base::Value exhibit_panel(const ExhibitState& state, const base::Value& load);

}  // namespace coldplate::state
