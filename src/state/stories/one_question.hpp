#pragma once

#include "labs/answer_question.hpp"
#include "sim/one_question.hpp"
#include "state/stories/telling.hpp"

namespace coldplate::state {

labs::Lab one_question();

class QuestionTelling final : public Telling {
 public:
  explicit QuestionTelling(const StoryState& state);

  const sim::OneQuestion& story() const { return story_; }

  const sim::Timeline& timeline() const override { return story_.timeline(); }
  words::Args figures() const override;
  std::string_view exception_in(const sim::Chapter& chapter) const override;
  Totals totals() const override;
  void sum_up(Told& told) const override;
  void furnish(StoryPanel& panel) const override;
  double show(double time, StoryFrame& frame) const override;

 private:
  labs::Answered answered_;
  sim::OneQuestion story_;
};

}  // namespace coldplate::state
