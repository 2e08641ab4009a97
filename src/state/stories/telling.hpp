#pragma once

#include <memory>

#include "sim/timeline.hpp"
#include "state/story_panel.hpp"

namespace coldplate::state {

// A state's estimates and the timeline that they give: all in which one story differs from another.
class Telling {
 public:
  explicit Telling(const StoryState& state) : state_(&state) {}
  Telling(const Telling&) = delete;
  Telling& operator=(const Telling&) = delete;
  virtual ~Telling() = default;

  // That list of the story's content.
  const base::Value& chapters() const { return script_of(state_->story())["chapters"]; }
  // When a chapter is at its clearest, which is what a still shows.
  double still_time(size_t chapter) const;

  virtual const sim::Timeline& timeline() const = 0;
  // All that the captions may quote.
  virtual words::Args figures() const = 0;
  // Where a chapter's usual caption would be untrue of these inputs, the ending of the key of one that is true.
  virtual std::string_view exception_in(const sim::Chapter& chapter) const = 0;
  virtual Totals totals() const = 0;
  // Each of these fills in what the story itself must.
  virtual void sum_up(Told& told) const = 0;
  virtual void furnish(StoryPanel& panel) const = 0;
  // Returns the share of the totals that has been spent.
  virtual double show(double time, StoryFrame& frame) const = 0;

 protected:
  const labs::Inputs& inputs() const { return state_->settings.inputs; }
  words::Subject text() const { return state_->story().text(); }

 private:
  const StoryState* state_;
};

// It must not outlive the state.
std::unique_ptr<Telling> telling_of(const StoryState& state);

Totals totals_of(const std::optional<estimate::Footprint>& used);

// `depth`, which every story has.
labs::Input depth_input();
// A story's table, with the outputs of its meter. What its content does not offer, or name in `also`, is an assumption.
labs::Lab story_table(std::string_view id, std::vector<labs::Input> inputs, std::string_view also = {});

}  // namespace coldplate::state
