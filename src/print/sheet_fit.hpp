#pragma once

#include <vector>

#include "print/question_bank.hpp"
#include "teach/lesson.hpp"

namespace coldplate::print {

// How much of the museum's own material a lesson's sheet has room for, beside all of the teacher's.
struct Fit {
  // For each step. Format 1 goes only by how many there are.
  std::vector<Ranks> ranks;
  bool figures = false;
  // Even with one question a step and no figures, it may need a third page.
  bool overflows = false;
};

// Depends on the lesson but not on its seed, so that every sheet of a class set has the same shape.
Fit fit_on_two_pages(const teach::Lesson& shown, const std::vector<Bank>& banks);

}  // namespace coldplate::print
