#pragma once

#include "base/value.hpp"
#include "sim/cue.hpp"
#include "sim/timeline.hpp"

// What the cues of all stories share: the set, the camera and the notes.
namespace coldplate::sim {

// From 0 at `from` to 1 at `to`, and held beyond them.
float ramp(double from, double to, double value);

// `script` is the chapter's entry in the story's content, and `gpus` is how many are at work. Each note that is on show
// in this `phase` has its id put in `notes`.
Cue direct(const base::Value& script, const Timeline& timeline, const Moment& moment, double gpus, int phase,
           std::vector<std::string>& notes);

}  // namespace coldplate::sim
