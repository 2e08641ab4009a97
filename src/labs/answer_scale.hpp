#pragma once

#include "labs/answer_question.hpp"

namespace coldplate::labs {

// The answers that `answer-cost` is scaled up to, and the time over which they are asked for.
struct AnswerScale {
  explicit AnswerScale(const Inputs& inputs) {
    if (inputs.choice("scale") == "class") {
      answers = inputs.number("class_size") * inputs.number("answers_each") * inputs.number("school_days");
      period = base::year;
    } else if (inputs.choice("scale") == "world") {
      answers = inputs.number("answers_per_day");
    }
  }

  double answers = 1;
  base::Duration period = base::day;
};

// Four servers of eight, as in the rack exhibit.
inline constexpr double gpus_in_a_rack = 32;

}  // namespace coldplate::labs
