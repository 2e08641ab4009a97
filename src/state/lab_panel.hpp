#pragma once

#include <string>
#include <variant>
#include <vector>

#include "state/chart_view.hpp"
#include "state/slider.hpp"

namespace coldplate::state {

struct Control {
  std::string key;
  Message label;
  Message help;
  // Under the answer. The others are under "More settings".
  bool front = false;
  bool locked = false;
};

// A label under a slider.
struct Tick {
  // From 0 to 1.
  double place = 0;
  Message label;
  bool limit = false;
};

// What a change of a number has cost, and the changes for a `tap` that undo it. Empty if it has cost nothing.
struct WayBack {
  Message remark;
  Message label;
  base::Value changes;
};

struct NumberControl : Control {
  // What stands in the field: a rounded number, and "%" or nothing.
  double number = 0;
  std::string suffix;
  Message unit;
  Slider slider;
  std::vector<Tick> ticks;
  WayBack way_back;
};

struct ChoiceControl : Control {
  std::vector<labs::Choice> choices;
  std::string value;
  bool takes_file = false;
};

struct Readout {
  std::string key;
  Message label;
  Message text;
  Message pinned;
};

struct Challenge {
  Message prompt;
  Message praise;
  bool met = false;
};

// The controls, read-outs and words of a lab widget.
struct LabPanel {
  Message title;
  labs::Answer answer;
  // Its label is empty if there is none.
  labs::Offer offer;
  // The pinned result's figures, or empty.
  Message pinned_figure;
  Message pinned_second_figure;
  std::vector<std::variant<NumberControl, ChoiceControl>> controls;
  std::vector<Readout> readouts;
  // "neutral", "good" or "bad".
  std::string tone;
  std::vector<Challenge> challenges;
  // Of all the controls, whether or not they were asked for.
  std::vector<std::string> keys;
  Message summary;
  std::vector<labs::Step> steps;
  std::vector<Message> warnings;
  base::Value load;
};

// Most of a panel is out of sight or stays the same while a slider moves, and can be left out then.
struct PanelRequest {
  // The choices of each menu.
  bool menus = true;
  // The controls that are not in front, and the challenges.
  bool settings = true;
  // The read-outs and the steps.
  bool working = true;
};

// All that a widget shows, from one evaluation.
struct LabView {
  LabPanel panel;
  ChartView chart;
};

LabView lab_view(const LabState& state, const ChartRequest& request, const PanelRequest& wanted = {});

}  // namespace coldplate::state
