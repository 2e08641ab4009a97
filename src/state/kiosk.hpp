#pragma once

#include "base/value.hpp"

namespace coldplate::state {

// What an unattended widget does, `idle_seconds` after the last touch. `wait` is the kiosk attribute: the seconds
// until it starts again, or nothing for the usual time. `used` is false until someone has touched it.
// Gives {phase, secondsLeft, show, problems, notices} under Remarks::with. The phase is "used", "warning" or
// "attract", and `show` is what an exhibit lays over its state to draw a crowd.
base::Value kiosk_step(const base::Value& wait, double idle_seconds, bool used);

}  // namespace coldplate::state
