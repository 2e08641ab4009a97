#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "teach/lesson.hpp"
#include "teach/question.hpp"

namespace coldplate::teach {

Question question_of(const OwnQuestion& own);

struct Marked {
  // "right", "wrong", "unreadable" (no number could be read), "written" (there is nothing to check it against) or
  // "empty".
  std::string verdict;
  Message message;
  // What a chosen option has to say for itself.
  Message reply;
};

// Nothing until it is finished, which for predict, try and explain takes all three.
std::string whole_answer(const Question& question, const std::vector<std::string>& typed);
// Null if there is nothing to check an answer against.
const Message* answer_to(const Question& question);
// `typed` is a whole answer in `language`, as work.hpp describes them.
std::string_view verdict_on(const Question& question, std::string_view typed, std::string_view language = "");
Marked mark(const Question& question, std::string_view typed, std::string_view language = "");

struct Reply {
  Question question;
  std::string typed;
  // As it was when first checked, or nothing.
  std::string first;
  std::string language;
};

// Checking shows the answer, so it is the first try that counts. An answer that has been emptied is no answer.
const std::string& counted_try(const Reply& reply);

struct Tally {
  int answered = 0;
  int questions = 0;
  int right = 0;
  int checkable = 0;
  double percent = 0;
  bool complete = false;
  Message text;
};

Tally tally(const std::vector<Reply>& replies);

}  // namespace coldplate::teach
