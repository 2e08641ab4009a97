#include "print/sheet_questions.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "exhibits/exhibit.hpp"
#include "labs/read_inputs.hpp"
#include "state/lab_state.hpp"
#include "state/setup.hpp"

namespace coldplate::assets {
const base::Value& sheet_plans();
}

namespace coldplate::print {
namespace {

using base::Value;
using teach::Question;

bool can_be_tried(const Value& inquiry, const Value& setup) {
  if (setup.has("exhibit")) {
    return std::ranges::none_of(inquiry["shown_by"].fields(),
                                [&](const base::Field& setting) { return setup[setting.key] == setting.value; });
  }
  const state::LabState state = state::settings_of(setup);
  const labs::Inputs defaults = labs::default_inputs(*state.lab);
  const bool held_off_default = std::ranges::any_of(state.lab->inputs, [&](const labs::Input& input) {
    return !state.is_free(input) && state.inputs.values()[input.key] != defaults.values()[input.key];
  });
  // One that quotes figures was written for the defaults, which the student must be able to get back to.
  if (held_off_default && inquiry["quotes_figures"].flag()) return false;
  return std::ranges::all_of(inquiry["changes"].items(),
                             [&](const Value& key) { return state.is_free(*state.lab->find_input(key.text())); });
}

}  // namespace

std::vector<const labs::Lab*> labs_of(const Value& setup, const Value& plan) {
  if (setup.has("lab")) return {*labs::find_lab(setup["lab"])};
  std::vector<const labs::Lab*> found;
  for (const Value& id : plan["labs"].items()) found.push_back(*labs::find_lab(id));
  return found;
}

Value own_inputs(const labs::Lab& lab, const Value& given) {
  Value own = Value::record();
  for (const auto& [key, value] : given.fields()) {
    if (lab.find_input(key) != nullptr) own.set(key, value);
  }
  return own;
}

Value settled_inputs(const labs::Lab& lab, const Value& given) {
  const labs::Inputs inputs = labs::read_inputs(lab, own_inputs(lab, given)).inputs;
  const labs::Inputs defaults = labs::default_inputs(lab);
  Value settled = Value::record();
  for (const auto& [key, value] : inputs.values().fields()) {
    if (given.has(key) || value != defaults.values()[key]) settled.set(key, value);
  }
  return settled;
}

Value chosen_inputs(const Value& setup) {
  Value chosen = Value::record();
  if (setup.has("exhibit")) {
    // An exhibit's count is the input of that name in its labs: the rack's servers, the hall's GPUs.
    const exhibits::Count& count = (*exhibits::find_exhibit(setup["exhibit"]))->count;
    if (setup["count"].number(count.initial) != count.initial) chosen.set(count.load, setup["count"]);
    return chosen;
  }
  const state::LabState state = state::settings_of(setup);
  const labs::Inputs defaults = labs::default_inputs(*state.lab);
  for (const labs::Input& input : state.lab->inputs) {
    const Value& value = state.inputs.values()[input.key];
    if (value != defaults.values()[input.key] || !state.is_free(input)) chosen.set(input.key, value);
  }
  return chosen;
}

base::Result<bool> check_inputs(const teach::Lesson& lesson, const Value& inputs) {
  std::vector<std::string> known;
  for (const teach::Step& step : lesson.steps) {
    for (const labs::Lab* lab : labs_of(step.setup, sheet_plan(state::subject_id(step.setup)))) {
      for (const std::string& key : lab->input_keys()) {
        if (std::ranges::count(known, key) == 0) known.push_back(key);
      }
      const labs::InputsRead read = labs::read_inputs(*lab, own_inputs(*lab, inputs));
      if (!read.problems.empty()) return read.problems.front();
    }
  }
  for (const base::Field& field : inputs.fields()) {
    if (std::ranges::count(known, field.key) == 0) return base::refuse_key(field.key, known);
  }
  return true;
}

std::vector<Question> inquiries_of(const Asking& asking, const Value& plan) {
  const words::Subject text = subject_text(state::subject_id(asking.step->setup));
  std::vector<Question> inquiries;
  for (const Value& inquiry : plan["inquiries"][asking.level].items()) {
    if (!can_be_tried(inquiry, asking.step->setup)) continue;
    const std::string key = "inquiries." + inquiry["id"].text();
    inquiries.emplace_back(teach::Inquiry{.id = key,
                                          .predict = text(key + ".predict"),
                                          .attempt = text(key + ".try"),
                                          .explain = text(key + ".explain"),
                                          .note = text(key + ".note")});
  }
  return inquiries;
}

Question open_question(const Value& setup, const Value& id) {
  const std::string key = "open." + id.text();
  const words::Subject text = subject_text(state::subject_id(setup));
  return teach::WordsQuestion{.id = key, .prompt = text(key + ".prompt"), .note = text(key + ".note")};
}

words::Subject sheet_text() { return words::Subject("sheet"); }

words::Subject subject_text(std::string_view id) { return words::Subject(base::concat({"sheets/", id})); }

const Value& sheet_plan(std::string_view id) { return assets::sheet_plans()[id]; }

}  // namespace coldplate::print
