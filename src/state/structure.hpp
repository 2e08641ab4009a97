#pragma once

#include "state/exhibit_state.hpp"

namespace coldplate::state {

// The machine in words, for those who cannot see it: its parts as a tree, each with its count, size, position and
// connections, and each flow as an ordered path. Sizes and positions are measured from the model.
base::Value exhibit_structure(const ExhibitState& state);

// Every exhibit with its parts, as the JS API lists them.
base::Value describe_exhibits();

}  // namespace coldplate::state
