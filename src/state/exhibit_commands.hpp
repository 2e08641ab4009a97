#pragma once

#include <string_view>

#include "state/exhibit_state.hpp"

namespace coldplate::state {

inline constexpr int exhibit_slider_steps = 100;

// Carries out {id, value} on a state from to_value(), and returns Remarks::with the new one.
// The id is a control's, or one of:
//   set      merges the record in `value`
//   turn     moves the camera by {yaw, pitch, zoom}
//   wheel    zooms by a wheel's travel in pixels
//   travel   goes to the exhibit of that id
//   drive    takes its count from a lab's load
//   reveal   opens a closed model, if that load lights something inside it
//   select   picks the part of that id, or none
base::Value exhibit_command(const base::Value& state, const base::Value& command);

}  // namespace coldplate::state
