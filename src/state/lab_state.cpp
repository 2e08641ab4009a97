#include "state/lab_state.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "estimate/shape_id.hpp"
#include "labs/model_input.hpp"
#include "labs/read_inputs.hpp"
#include "state/query.hpp"

namespace coldplate::state {
namespace {

using base::Value;

std::vector<std::string> read_keys(const labs::Lab& lab, std::string_view field, const Value& seen, Remarks& remarks) {
  const std::vector<std::string> known = field == "hide" ? lab.hideable_keys() : lab.input_keys();
  const Value listed = seen.is_text() ? Value::list_of(base::split(seen.text(), " ,;&\t\n")) : seen;
  if (!listed.is_list() && !listed.is_null()) remarks.problems.push_back(base::refuse_choice(field, seen, known));
  std::vector<std::string> keys;
  for (const Value& item : listed.items()) {
    if (const auto key = base::read_choice(field, item, known); remarks.accept(key)) keys.push_back(*key);
  }
  return keys;
}

std::optional<std::string> chosen_file(const labs::Inputs& inputs) {
  const std::string& model = inputs.choice("model");
  return estimate::is_shape_id(model) ? std::optional(model) : std::nullopt;
}

std::optional<std::string> read_file(const labs::Lab& lab, const Value& seen, Remarks& remarks) {
  if (seen.is_null()) return std::nullopt;
  if (std::ranges::none_of(lab.inputs, labs::takes_model_file)) {
    remarks.problems.push_back(base::refuse_key("file", lab.input_keys()));
    return std::nullopt;
  }
  const base::Result<estimate::ModelShape> shape = estimate::shape_from_id(seen.text());
  return remarks.accept(shape) ? std::optional(seen.text()) : std::nullopt;
}

// The menu has one file: the chosen one, or else the last that was.
void keep_file(LabState& state, const std::optional<std::string>& last) {
  state.file = chosen_file(state.inputs) ? std::nullopt : last;
}

std::optional<std::string> file_in_menu(const LabState& state) {
  return state.file ? state.file : chosen_file(state.inputs);
}

Value visitor_changes(const LabState& state, const Command& command) {
  const std::string& id = command.id;
  Value value = command.value.value_or(Value());
  if (id == "tap") return value;
  if (id == "follow" && state.lab->follow != nullptr) return state.lab->follow(state.inputs, value);
  if (id == "drag" && state.lab->drag != nullptr) {
    const labs::Point point{static_cast<float>(value["x"].number()), static_cast<float>(value["y"].number())};
    return state.lab->drag(state.inputs, value["width"].number(), point);
  }
  const labs::Input* input = state.lab->find_input(command.key.value_or(""));
  if (input == nullptr) return {};
  if (id == "type") return Value::record({{input->key, value}});
  const auto stop = static_cast<size_t>(value.number());
  return stop < input->stops.size() ? Value::record({{input->key, input->stops[stop]}}) : Value();
}

}  // namespace

LabState::LabState(const labs::Lab& shown) : lab(&shown), inputs(labs::default_inputs(shown)) {}

LabState LabState::from_value(const Value& value) {
  LabState state(labs::all_labs().front());
  Remarks none;
  state.merge(value, none);
  return state;
}

void LabState::change_inputs(const Value& changes, Remarks& remarks, base::Origin origin) {
  const labs::InputsRead read = labs::read_inputs(*lab, changes, inputs, origin);
  const std::optional<std::string> last_file = file_in_menu(*this);
  if (changes.has("model") || !labs::is_custom_model(read.inputs)) {
    left.reset();
  } else if (inputs.values().has("model") && !labs::is_custom_model(inputs)) {
    left = inputs.choice("model");
  }
  inputs = read.inputs;
  keep_file(*this, last_file);
  remarks.problems.insert(remarks.problems.end(), read.problems.begin(), read.problems.end());
  remarks.notices.insert(remarks.notices.end(), read.notices.begin(), read.notices.end());
}

void LabState::merge(const Value& changes, Remarks& remarks) {
  if (!changes.is_record() && !changes.is_null()) {
    remarks.problems.push_back(base::refuse_record("state", changes));
  }
  if (const Value& id = changes["lab"]; !id.is_null()) {
    const auto found = labs::find_lab(id);
    if (!remarks.accept(found)) return;
    if (*found != lab) *this = LabState(**found);
  }
  merge_settings(changes, remarks);
}

void LabState::merge_settings(const Value& changes, Remarks& remarks) {
  std::optional<std::string> last_file =
      changes.has("lab") && changes.has("inputs") ? std::nullopt : file_in_menu(*this);
  for (const auto& [key, value] : changes.fields()) {
    if (key == "inputs") {
      const Value given = value.is_text() ? parse_query(value.text()) : value;
      if (value.is_text() || value.is_null()) {
        // A refused value keeps what the input had, rather than losing it to the default.
        Value kept = Value::record();
        for (const base::Problem& problem : labs::read_inputs(*lab, given).problems) {
          if (inputs.values().has(problem.field)) kept.set(problem.field, inputs.values()[problem.field]);
        }
        inputs = labs::Inputs(kept);
        left.reset();
      }
      change_inputs(given, remarks);
    } else if (key == "pinned") {
      const labs::InputsRead read = labs::read_inputs(*lab, value);
      remarks.problems.insert(remarks.problems.end(), read.problems.begin(), read.problems.end());
      pinned = value.is_null() ? std::nullopt : std::optional(read.inputs);
    } else if (key == "file") {
      last_file = read_file(*lab, value, remarks);
    } else if (key == "locked" || key == "hide") {
      (key == "locked" ? locked : hide) = read_keys(*lab, key, value, remarks);
    } else if (key != "lab" && key != "left") {
      // A widget's own state must be taken back, though the model that it has left is only a hint and no setting.
      remarks.problems.push_back(base::refuse_key(key, {"lab", "inputs", "pinned", "file", "locked", "hide"}));
    }
  }
  keep_file(*this, last_file);
}

void LabState::take_from_visitor(Value changes, Remarks& remarks) {
  for (const labs::Input& input : lab->inputs) {
    if (!is_free(input)) changes.erase(input.key);
  }
  // Given again, a locked value cannot be reset by the change to another.
  for (const std::string& key : locked) changes.set(key, inputs.values()[key]);
  // Nor can a hidden one, unless it was only following another.
  for (const std::string& key : hide) {
    const labs::Input* input = lab->find_input(key);
    const Value& value = inputs.values()[key];
    if (input != nullptr && input->follows != nullptr && input->follows(inputs) != value) changes.set(key, value);
  }
  change_inputs(changes, remarks, base::Origin::Typed);
}

Value LabState::to_value() const {
  Value whole = Value::record({{"lab", lab->id}, {"inputs", inputs.values()}});
  if (!locked.empty()) whole.set("locked", Value::list_of(locked));
  if (!hide.empty()) whole.set("hide", Value::list_of(hide));
  return whole;
}

bool LabState::shows(const labs::Input& input) const {
  return std::ranges::count(hide, input.key) == 0 && input.has_effect(inputs);
}

bool LabState::hides(const labs::Output& output) const {
  return lab->find_input(output.key) == nullptr && std::ranges::count(hide, output.key) > 0;
}

bool LabState::is_free(const labs::Input& input) const {
  const auto resets = [](const labs::Input& one, const labs::Input& other) {
    return std::ranges::count(one.resets, other.key) > 0;
  };
  return std::ranges::none_of(lab->inputs, [&](const labs::Input& other) {
    if (std::ranges::count(locked, other.key) + std::ranges::count(hide, other.key) == 0) return false;
    // A number that resets a choice is overridden by that choice, once one has been made.
    const bool overrides_it = input.is_choice() && resets(other, input);
    const bool overridden =
        other.is_choice() && !input.is_choice() && resets(input, other) && inputs.values()[other.key] != other.initial;
    return other.key == input.key || overrides_it || overridden;
  });
}

Changed<LabState> lab_command(const LabState& state, const Command& command) {
  LabState next = state;
  Remarks remarks;
  if (command.id == "set") {
    next.merge(command.value.value_or(Value()), remarks);
  } else if (command.id == "pin") {
    next.pinned = next.pinned ? std::nullopt : std::optional(next.inputs);
  } else {
    next.take_from_visitor(visitor_changes(next, command), remarks);
  }
  return {remarks, next};
}

}  // namespace coldplate::state
