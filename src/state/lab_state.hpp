#pragma once

#include <optional>
#include <string>
#include <vector>

#include "labs/lab.hpp"
#include "state/command.hpp"

namespace coldplate::state {

// All that a lab widget shows.
struct LabState {
  // Of no lab, for the bindings to fill in.
  LabState() = default;
  explicit LabState(const labs::Lab& shown);
  // From a whole set-up.
  static LabState from_value(const base::Value& value);

  // Takes each valid field of {lab, inputs, pinned, file, locked, hide}. As in an attribute, `inputs` may also be
  // "key=value&…", which stands for all the inputs, and `locked` and `hide` may be text that lists keys.
  // With both `lab` and `inputs` it is a set-up, which has no file unless it gives one.
  void merge(const base::Value& changes, Remarks& remarks);
  // The same, but the lab stays. A story has no other way in, so that its binary needs no labs.
  void merge_settings(const base::Value& changes, Remarks& remarks);
  // Leaves what is locked or hidden as it is.
  void take_from_visitor(base::Value changes, Remarks& remarks);
  void change_inputs(const base::Value& changes, Remarks& remarks, base::Origin origin = base::Origin::Program);
  // As a whole set-up, which has no pin or file.
  base::Value to_value() const;

  // Whether a visitor may change it. Locking an input also locks those that would override it.
  bool is_free(const labs::Input& input) const;
  bool shows(const labs::Input& input) const;
  bool shows(const labs::Output& output) const { return output.is_shown(inputs) && !hides(output); }
  // A key that is also an input's hides only the input.
  bool hides(const labs::Output& output) const;

  const labs::Lab* lab = nullptr;
  labs::Inputs inputs;
  // The inputs of a result kept for comparison.
  std::optional<labs::Inputs> pinned;
  // The id of a model that was read from a file, and stays in the menu while another is chosen.
  std::optional<std::string> file;
  std::vector<std::string> locked;
  std::vector<std::string> hide;
  // The id of the real model that a change of size has turned into a typical one.
  std::optional<std::string> left;
};

// Only what the command changes is checked, since the state has been already. The command's ids are:
//   set      merges the record in `value`
//   slide    puts input `key` at the stop of that index
//   type     reads what was typed or chosen for input `key`
//   tap      makes the changes of a chart's hotspot
//   drag     follows the pointer at {x, y} of a chart {width} wide
//   follow   agrees with what the exhibit that it drives now shows
//   pin      keeps the result for comparison, or lets it go
Changed<LabState> lab_command(const LabState& state, const Command& command);

}  // namespace coldplate::state
