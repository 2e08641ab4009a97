#pragma once

#include "sim/direction.hpp"
#include "sim/one_question.hpp"

namespace coldplate::sim {

// Adds what the hardware is doing to a cue from direct(). `filled` is the share of each GPU's memory that is taken.
void act(Cue& cue, const base::Value& script, const OneQuestion& story, const Progress& progress, double filled);

}  // namespace coldplate::sim
