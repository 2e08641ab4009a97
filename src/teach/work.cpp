#include "teach/work.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace coldplate::teach {

std::string student_key(const Work& work) {
  return base::concat({work.student, " ", base::join(base::split(base::lower_case(work.name), " \t\n"), " ")});
}

Merged merge(const std::vector<Answer>& own, const std::vector<Answer>& other) {
  Merged merged;
  for (const Answer& theirs : other) {
    const auto found = std::ranges::find(own, theirs.question, &Answer::question);
    const Answer mine = found == own.end() ? Answer{.question = theirs.question} : *found;
    Answer both = mine;
    // Work that was cut to fit has first tries with no `typed`.
    if (!theirs.typed.empty() && (mine.typed.empty() || theirs.changed > mine.changed)) {
      both.typed = theirs.typed;
      both.changed = theirs.changed;
      if (both.first.empty()) both.language = theirs.language;
    }
    if (!theirs.first.empty() && (mine.first.empty() || theirs.checked < mine.checked)) {
      both.first = theirs.first;
      both.checked = theirs.checked;
      both.language = theirs.language;
    }
    if (both == mine) continue;
    merged.changes.push_back(both);
    if (both.typed != mine.typed && !base::trim(base::join(mine.typed, "")).empty()) merged.replaces = true;
  }
  return merged;
}

}  // namespace coldplate::teach
