#pragma once

#include "state/lab_state.hpp"

namespace coldplate::state {

// A story has a table of inputs as a lab has, and no evaluation of its own.
const std::vector<labs::Lab>& all_stories();
base::Result<const labs::Lab*> find_story(const base::Value& id);
// assets/content/stories/<id>.json
const base::Value& script_of(const labs::Lab& story);

// All that a story widget shows.
struct StoryState {
  explicit StoryState(const labs::Lab& story = all_stories().front()) : settings(story) {}
  // From a whole set-up.
  static StoryState from_value(const base::Value& value);

  // Takes each valid field of {story, inputs, locked, hide, time, playing}. It works nothing out, so that a binary
  // that only reads links carries no story.
  void merge(const base::Value& changes, Remarks& remarks);
  // As a whole set-up, which starts at the beginning.
  base::Value to_value() const;

  const labs::Lab& story() const { return *settings.lab; }

  LabState settings;
  double time = 0;
  bool playing = false;
};

// The command's ids are:
//   set    merges the record in `value`
//   type   chooses `value` for input `key`, and keeps the place in the chapter
//   play   plays or pauses. At the end it starts again
//   seek   goes to the time in `value`
//   step   goes `value` chapters on, or back
//   tick   lets `value` seconds pass. It stops at the end
//   loop   as tick, but plays unasked, and goes round
Changed<StoryState> story_command(const StoryState& state, const Command& command);

}  // namespace coldplate::state
