#pragma once

#include <string>
#include <vector>

#include "labs/lab.hpp"
#include "state/remarks.hpp"

namespace coldplate::state {

// All that a lab widget shows.
struct LabState {
  explicit LabState(const labs::Lab& shown = labs::all_labs().front());
  // From to_value().
  static LabState from_value(const base::Value& value);

  // Takes each valid field of a record shaped like to_value(). As in an attribute, `inputs` may also be
  // "key=value&…", which stands for all the inputs, and `locked` and `hide` may be text that lists keys.
  void merge(const base::Value& changes, Remarks& remarks);
  void change_inputs(const base::Value& changes, Remarks& remarks, base::Origin origin = base::Origin::Program);
  base::Value to_value() const;

  // Whether a visitor may change it. Locking an input also locks those that would override it.
  bool is_free(const labs::Input& input) const;
  bool shows(const labs::Input& input) const;

  const labs::Lab* lab;
  labs::Inputs inputs;
  // The inputs of a result kept for comparison, or null.
  base::Value pinned;
  std::vector<std::string> locked;
  std::vector<std::string> hide;
};

// Carries out {id, key, value} on a state from to_value(), and returns Remarks::with the new one. The ids are:
//   set      merges the record in `value`
//   slide    puts input `key` at the stop of that index
//   type     reads what was typed or chosen for input `key`
//   tap      makes the changes of a chart's hotspot
//   drag     follows the pointer at {x, y} of a chart {width} wide
//   pin      keeps the result for comparison, or lets it go
base::Value lab_command(const base::Value& state, const base::Value& command);

}  // namespace coldplate::state
