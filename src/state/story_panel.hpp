#pragma once

#include "labs/receipt.hpp"
#include "sim/cue.hpp"
#include "state/story_state.hpp"

namespace coldplate::state {

using words::Message;

struct ToldChapter {
  std::string id;
  std::string exhibit;
  double start = 0;
  double end = 0;
  double real_seconds = 0;
  Message title;
  // At the depth that the inputs ask for.
  Message caption;
};

// Each is null where the chip's power is not published.
struct Totals {
  base::Value wh;
  base::Value water_ml;
  base::Value co2_g;
};

// As the JS API returns it.
struct Told {
  Message title;
  double seconds = 0;
  std::vector<ToldChapter> chapters;
  Totals totals;
  labs::Receipt receipt;
  std::vector<Message> warnings;
};

Told tell(const StoryState& state);
// Or the first problem with the story's id or its inputs.
base::Result<Told> tell(const base::Value& story_id, const base::Value& inputs);

// An input with a few values to choose from, and the present one if it is not among them.
struct Pick {
  std::string key;
  Message label;
  std::vector<labs::Choice> choices;
  std::string value;
  bool locked = false;
};

struct Stretch {
  Message label;
  double share = 0;
};

// A stretch of a stage's timetable, in shares of the whole. Its kind is "forward", "backward" or "gradients".
struct Booking {
  int lane = 0;
  std::string kind;
  double start = 0;
  double end = 0;
};

// What stays the same while it plays.
struct StoryPanel {
  Told told;
  std::vector<Pick> picks;
  // Its tokens have a bar between them.
  Message question;
  Message answer;
  // Of one token's time.
  std::vector<Stretch> phases;
  // In place of those three, in a story of training.
  std::vector<Booking> timetable;
  std::vector<chart::Strokes> icons;
  // The page of the lab, with the same inputs.
  std::string lab_link;
};

StoryPanel story_panel(const StoryState& state);

// A number on a meter, which keeps its count of decimals so that it does not jump about.
struct Reading {
  double amount = 0;
  int decimals = 0;
};

struct StoryFrame {
  int chapter = 0;
  Reading clock;
  Message clock_unit;
  Message pace;
  // The question is shown cut into tokens.
  bool cut = false;
  // The share of the answer's words that have come.
  double written = 0;
  Message count;
  // How far into the phases or the timetable it is, or below 0 while they are not on show.
  double making = -1;
  Message read;
  // In the order of the story's outputs, or empty if they are not known.
  std::vector<Reading> meter;
  bool receipt = false;
  sim::Cue cue;
  // One for each of the cue's.
  std::vector<Message> notes;
};

// It depends on the state's time and inputs, and on nothing that came before. A `still` is the same all through a
// chapter.
StoryFrame story_frame(const StoryState& state, bool still);

}  // namespace coldplate::state
