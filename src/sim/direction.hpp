#pragma once

#include "sim/cue.hpp"
#include "sim/one_question.hpp"

namespace coldplate::sim {

// How much hardware the answer takes.
struct Cast {
  double gpus = 1;
  // Of each GPU's memory.
  double filled = 0;
};

// `script` is the chapter's entry in the story's content. Each of its notes that is on show has its id put in `notes`.
Cue direct(const base::Value& script, const OneQuestion& story, const Progress& progress, const Cast& cast,
           std::vector<std::string>& notes);

}  // namespace coldplate::sim
