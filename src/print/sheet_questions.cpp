#include "print/sheet_questions.hpp"

#include <algorithm>

#include "exhibits/exhibit.hpp"
#include "labs/questions.hpp"
#include "labs/read_inputs.hpp"
#include "state/lab_state.hpp"
#include "state/setup.hpp"

namespace coldplate::assets {
const base::Value& sheet_text();
}

namespace coldplate::print {
namespace {

using base::Value;

constexpr size_t max_problems = 4;

std::vector<const labs::Lab*> labs_of(const Value& setup) {
  if (setup.has("lab")) return {*labs::find_lab(setup["lab"])};
  std::vector<const labs::Lab*> found;
  for (const Value& id : sheet_prose(state::subject_id(setup))["labs"].items()) found.push_back(*labs::find_lab(id));
  return found;
}

Value own_inputs(const labs::Lab& lab, const Value& given) {
  Value own = Value::record();
  for (const auto& [key, value] : given.fields()) {
    if (lab.find_input(key) != nullptr) own.set(key, value);
  }
  return own;
}

// The teacher's values for one lab, with those that follow from them, as a chosen model's size does.
Value fixed_inputs(const labs::Lab& lab, const Value& given) {
  const labs::Inputs inputs = labs::read_inputs(lab, own_inputs(lab, given)).inputs;
  const labs::Inputs defaults = labs::default_inputs(lab);
  Value fixed = Value::record();
  for (const auto& [key, value] : inputs.values().fields()) {
    if (given.has(key) || value != defaults.values()[key]) fixed.set(key, value);
  }
  return fixed;
}

Value words_question(const Value& prompt, const Value& note) {
  return Value::record({{"kind", "words"}, {"prompt", prompt}, {"note", note}});
}

Value problem_of(const labs::Question& question) {
  Value problem = question.value.is_number() ? Value::record({{"kind", "number"},
                                                              {"prompt", question.prompt},
                                                              {"unit", question.unit},
                                                              {"answer", question.answer},
                                                              {"value", question.value},
                                                              {"tolerance", question.tolerance},
                                                              {"rounds", question.rounds}})
                                             : words_question(question.prompt, question.answer);
  return problem.set("working", question.working);
}

std::vector<Value> problems_of(const Asking& asking, base::Random& random) {
  const std::vector<const labs::Lab*> all = labs_of(asking.step->setup);
  std::vector<Value> problems;
  for (const labs::Lab* lab : all) {
    std::vector<labs::Question> questions =
        labs::set_questions(*lab, asking.level, random, fixed_inputs(*lab, asking.inputs));
    questions.resize(std::min(questions.size(), std::max<size_t>(1, max_problems / all.size())));
    for (const labs::Question& question : questions) problems.push_back(problem_of(question));
  }
  return problems;
}

// The first that can be tried with the inputs that the teacher has left free.
std::vector<Value> inquiry_of(const Asking& asking) {
  const Value& setup = asking.step->setup;
  const auto first = [](Value inquiry) {
    inquiry.erase("changes");
    return std::vector{inquiry.set("kind", "inquiry")};
  };
  if (!setup.has("lab")) return first(sheet_prose(state::subject_id(setup))["inquiries"][asking.level].items().front());
  const state::LabState state = state::LabState::from_value(setup);
  const labs::Inputs defaults = labs::default_inputs(*state.lab);
  const bool held_off_default = std::ranges::any_of(state.lab->inputs, [&](const labs::Input& input) {
    return !state.is_free(input) && state.inputs.values()[input.key] != defaults.values()[input.key];
  });
  for (const Value& inquiry : state.lab->text().data("inquiries")[asking.level].items()) {
    // One that quotes figures was written for the defaults, which the student must be able to get back to.
    if (held_off_default && inquiry["predict"].text().find_first_of("0123456789") != std::string::npos) continue;
    const auto is_free = [&](const Value& key) { return state.is_free(*state.lab->find_input(key.text())); };
    if (std::ranges::all_of(inquiry["changes"].items(), is_free)) return first(inquiry);
  }
  return {};
}

Value talking_point(const Asking& asking, base::Random& random) {
  const Value& setup = asking.step->setup;
  if (setup.has("lab")) return words_question(sheet_text()("explain_picture"), labs_of(setup)[0]->text()("big_idea"));
  const std::vector<Value>& open = sheet_prose(state::subject_id(setup))["open"][asking.level].items();
  const Value& picked = open[random.below(open.size())];
  return words_question(picked["prompt"], picked["note"]);
}

}  // namespace

Value chosen_inputs(const Value& setup) {
  Value chosen = Value::record();
  if (!setup.has("lab")) {
    // An exhibit's count is the input of that name in its labs: the rack's servers, the hall's GPUs.
    const exhibits::Count& count = (*exhibits::find_exhibit(setup["exhibit"]))->count;
    if (setup["count"].number(count.initial) != count.initial) chosen.set(count.load, setup["count"]);
    return chosen;
  }
  const state::LabState state = state::LabState::from_value(setup);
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
    for (const labs::Lab* lab : labs_of(step.setup)) {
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

std::vector<Value> full_questions(const Asking& asking, base::Random& random) {
  std::vector<Value> questions = problems_of(asking, random);
  for (const Value& inquiry : inquiry_of(asking)) questions.insert(questions.begin(), inquiry);
  questions.push_back(talking_point(asking, random));
  return questions;
}

std::vector<Value> few_questions(const Asking& asking, size_t count, base::Random& random) {
  std::vector<Value> questions = inquiry_of(asking);
  if (asking.step->setup.has("lab")) {
    // A lone question is one that the tablet can check.
    if (count == 1) questions.clear();
    std::vector<Value> problems = problems_of(asking, random);
    while (problems.size() + questions.size() > count && !problems.empty())
      problems.erase(problems.begin() + random.below(problems.size()));
    questions.insert(questions.end(), problems.begin(), problems.end());
  } else {
    questions.push_back(talking_point(asking, random));
  }
  questions.resize(std::min(questions.size(), count));
  return questions;
}

base::Text sheet_text() { return base::Text(assets::sheet_text()["sheet"]); }

const Value& sheet_prose(std::string_view exhibit_id) { return assets::sheet_text()[exhibit_id]; }

}  // namespace coldplate::print
