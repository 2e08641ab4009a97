#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "labs/lab.hpp"

namespace coldplate::labs {

// A number problem for a sheet, with its answer from the lab's own evaluation.
struct Question {
  std::string prompt;
  // Printed after the blank.
  std::string unit;
  std::string answer;
  // Null unless the answer is a number.
  base::Value value;
  // How far out a student may be, as a share of the value, and whether two significant digits will do.
  double tolerance = 0;
  bool rounds = false;
  // The steps of the working that lead to the answer.
  base::Value working;
};

// Sets the lab's "questions" of one level. Each lists a few values for every input that its prompt names, and
// `random` picks among them, except where `fixed` has the teacher's own value and the prompt prints it.
std::vector<Question> set_questions(const Lab& lab, std::string_view level, base::Random& random,
                                    const base::Value& fixed);

}  // namespace coldplate::labs
