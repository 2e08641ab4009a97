#include "labs/read_inputs.hpp"

#include <algorithm>
#include <optional>

#include "base/strings.hpp"
#include "words/speaker.hpp"

namespace coldplate::labs {
namespace {

using base::Value;

base::Result<Value> read_choice(const Input& input, const Value& seen) {
  const base::Result<std::string> listed = base::read_choice(input.key, seen, base::ids_of(input.choices));
  if (listed) return Value(*listed);
  if (input.adopt == nullptr) return listed.problem();
  const base::Result<Choice> adopted = input.adopt(seen);
  if (!adopted) return adopted.problem();
  return Value(adopted->id);
}

// Someone typing in a field knows it by its label, and a program by its key.
base::Result<base::NumberRead> read_number(const Lab& lab, const Input& input, const Value& seen, base::Origin origin) {
  const std::string key(input.key);
  auto number = base::read_number(origin == base::Origin::Typed ? words::say(lab.label_of(input)) : key, seen,
                                  input.rule, origin);
  if (number) return number;
  return base::Problem{key, number.problem().message};
}

// The changes that are valid, in their stored form.
Value read_changes(const Lab& lab, const Value& changes, base::Origin origin, InputsRead& read) {
  if (!changes.is_record() && !changes.is_null()) {
    read.problems.push_back(base::refuse_record("inputs", changes));
  }
  Value valid = Value::record();
  for (const auto& [key, seen] : changes.fields()) {
    const Input* input = lab.find_input(key);
    if (input == nullptr) {
      read.problems.push_back(base::refuse_key(key, lab.input_keys()));
    } else if (input->is_choice()) {
      if (const base::Result<Value> choice = read_choice(*input, seen)) {
        valid.set(key, *choice);
      } else {
        read.problems.push_back(choice.problem());
      }
    } else if (const base::Result<base::NumberRead> number = read_number(lab, *input, seen, origin)) {
      valid.set(key, number->number);
      if (!number->notice.empty()) read.notices.push_back(number->notice);
    } else {
      read.problems.push_back(number.problem());
    }
  }
  return valid;
}

}  // namespace

InputsRead read_inputs(const Lab& lab, const Value& changes, const Inputs& current, base::Origin origin) {
  InputsRead read;
  const Value changed = read_changes(lab, changes, origin, read);

  Value given = current.values();
  for (const auto& [key, value] : changed.fields()) {
    if (current.values()[key] == value) continue;
    for (const std::string_view reset : lab.find_input(key)->resets) given.erase(reset);
  }
  for (const auto& [key, value] : changed.fields()) given.set(key, value);

  for (const Input& input : lab.inputs)
    read.inputs.set(input.key, given.has(input.key) ? given[input.key] : input.initial);
  const bool changes_a_whole_set = current.values().fields().size() == lab.inputs.size();
  for (const Input& input : lab.inputs) {
    if (changes_a_whole_set && input.outlasts != nullptr && !changed.has(input.key) &&
        !input.outlasts(current, read.inputs))
      given.erase(input.key);
    if (input.follows != nullptr && !given.has(input.key)) read.inputs.set(input.key, input.follows(read.inputs));
  }
  if (lab.settle != nullptr) lab.settle(read.inputs);
  return read;
}

Inputs default_inputs(const Lab& lab) { return read_inputs(lab, {}).inputs; }

Value with_first_defaults(const Lab& lab, Value given) {
  std::optional<Inputs> read;
  for (const Input& input : lab.inputs) {
    if (input.followed == nullptr || given.has(input.key)) continue;
    if (!read) read = read_inputs(lab, given).inputs;
    if (const Value first = input.followed(*read); !first.is_null()) given.set(input.key, first);
  }
  return given;
}

std::vector<Choice> labelled_choices(const Lab& lab, const Input& input, const Value& current) {
  std::vector<Choice> choices = input.choices;
  for (Choice& choice : choices) {
    if (!choice.label.empty()) continue;
    choice.label = lab.text()(base::concat({"inputs.", input.key, ".choices.", choice.id}));
  }
  if (current.is_text() && std::ranges::count(choices, current.text(), &Choice::id) == 0) {
    choices.push_back(*input.adopt(current));
  }
  return choices;
}

Message value_text(const Lab& lab, const Input& input, const Value& value) {
  if (!input.is_choice()) return with_unit(value.number(), input.rule.unit);
  const std::vector<Choice> choices = labelled_choices(lab, input, value);
  return std::ranges::find(choices, value.text(), &Choice::id)->label;
}

}  // namespace coldplate::labs
