#pragma once

#include <string_view>

#include "base/value.hpp"
#include "teach/lesson.hpp"

// A question is plain data, of one `kind`:
//   number    {prompt, unit, answer, value, tolerance, rounds, working}
//   part      {prompt, answer, choices}
//   words     {prompt, note}
//   inquiry   {predict, try, explain, note}
namespace coldplate::teach {

base::Value question_of(const OwnQuestion& own);

// {verdict, message}. The verdict is "right", "wrong", "unreadable" (no number could be read), "written" (there is
// nothing to check it against) or "empty".
base::Value mark(const base::Value& question, std::string_view typed);

// `replies` is a list of {question, typed}. Gives {answered, questions, right, checkable, percent, complete, text}.
base::Value tally(const base::Value& replies);

}  // namespace coldplate::teach
