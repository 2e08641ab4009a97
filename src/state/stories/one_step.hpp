#pragma once

#include "labs/receipt.hpp"
#include "labs/split_question.hpp"
#include "sim/one_step.hpp"
#include "state/stories/telling.hpp"

namespace coldplate::state {

labs::Lab one_step();

class StepTelling final : public Telling {
 public:
  explicit StepTelling(const StoryState& state);

  const sim::Timeline& timeline() const override { return story_.timeline(); }
  words::Args figures() const override;
  std::string_view exception_in(const sim::Chapter& chapter) const override;
  Totals totals() const override;
  void sum_up(Told& told) const override;
  void furnish(StoryPanel& panel) const override;
  double show(double time, StoryFrame& frame) const override;

 private:
  // Missing if the chip's power is not published.
  std::optional<estimate::Footprint> footprint() const;

  labs::SplitUp split_;
  sim::OneStep story_;
};

}  // namespace coldplate::state
