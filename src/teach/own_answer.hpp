#pragma once

#include <optional>
#include <string>
#include <vector>

#include "teach/lesson.hpp"
#include "teach/question.hpp"

// How the answer that a teacher typed is read.
namespace coldplate::teach {

// The question, with no id, if its answer is a number. Else the answer is words.
std::optional<NumberQuestion> own_number_question(const OwnQuestion& own);

// What suits that answer, if the teacher does not say: a count or a year is exact, and a measure is not.
double fitting_tolerance(const OwnQuestion& own);

struct Tolerance {
  double share = 0;
  Message label;
};

// What the builder says under a question.
struct AnswerRead {
  // "number", "words", "choice", or "unfinished" if students will not be asked it.
  std::string kind;
  // What was read, and what will be accepted.
  Message text;
  // If only a reader of the teacher's language would take the answer rightly, the same as any tablet reads it.
  std::string settled;
  // If the answer could be another number, that one as it cannot be mistaken, and the offer to use it.
  std::string other;
  Message offer;
  double fitting_tolerance = usual_tolerance;
  // The usual ones, and the question's own among them.
  std::vector<Tolerance> tolerances;
};

AnswerRead read_answer(const OwnQuestion& own);

}  // namespace coldplate::teach
