#include "labs/questions.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "base/format.hpp"
#include "base/strings.hpp"
#include "labs/read_inputs.hpp"
#include "labs/report.hpp"

namespace coldplate::labs {
namespace {

using base::Value;

constexpr double estimate_tolerance = 0.02;
constexpr double six_digits = 5e-6;

Report report_on(const Lab& lab, const Value& given) {
  const InputsRead read = read_inputs(lab, given);
  assert(read.problems.empty());
  return {lab, read.inputs};
}

// With the teacher's values, unless they leave the lab without a figure that it has for the recipe's own.
Report pick_values(const Lab& lab, const Value& recipe, base::Random& random, const Value& fixed) {
  Value own = Value::record();
  Value picked = Value::record();
  for (const auto& [key, options] : recipe["inputs"].fields()) {
    const Value& option = options.items()[random.below(options.items().size())];
    // An input that the prompt does not print is a premise of its wording, so a teacher's value would falsify it.
    const std::string& prompt = recipe["prompt"].text();
    const bool printed = prompt.find(base::concat({"{", key, "}"})) != std::string::npos;
    own.set(key, option);
    picked.set(key, printed && fixed.has(key) ? fixed[key] : option);
  }
  Report usual = report_on(lab, own);
  if (picked == own) return usual;
  Report chosen = report_on(lab, picked);
  const bool loses_a_figure = std::ranges::any_of(usual.outputs().fields(), [&](const base::Field& output) {
    return output.value["value"].is_number() && !chosen.outputs()[output.key]["value"].is_number();
  });
  return loses_a_figure ? usual : chosen;
}

Question set_question(const Lab& lab, const Value& recipe, base::Random& random, const Value& fixed) {
  const Report report = pick_values(lab, recipe, random, fixed);

  Value names = Value::record();
  for (const Input& input : lab.inputs) {
    const Value& value = report.inputs().values()[input.key];
    // A prompt gives a number its own unit, so that it can say "16-bit" or "16 bits".
    const bool bare = !input.is_choice() && input.rule.unit != "share";
    names.set(input.key, bare ? value : value_text(lab, input, value));
  }
  Question question{.prompt = base::fill(recipe["prompt"].text(), names), .working = Value::list()};

  if (const Value& output = report.outputs()[recipe["answer"].text()]; output.is_null()) {
    assert(recipe["answer"].text() == "verdict");
    question.answer = report.summary();
  } else if (output["value"].is_number()) {
    question.unit = output["unit"].text();
    const base::Value& singular = shared_text().data("singular_units")[question.unit];
    const bool one = output["value"] == 1 && singular.is_text();
    question.answer = base::with_unit(output["value"].number(), one ? singular.text() : question.unit);
    question.value = output["value"];
    question.rounds = std::ranges::count(shared_text().data("exact_answers").items(), recipe["answer"]) == 0;
    const bool whole = question.value.number() == std::floor(question.value.number());
    question.tolerance = question.rounds ? estimate_tolerance : whole ? 0 : six_digits;
  } else {
    question.answer = output["text"].text();
  }
  for (const Value& step : report.steps().items()) {
    if (std::ranges::count(recipe["steps"].items(), step["id"]) > 0) question.working.push(step);
  }
  return question;
}

}  // namespace

std::vector<Question> set_questions(const Lab& lab, std::string_view level, base::Random& random, const Value& fixed) {
  std::vector<Question> questions;
  for (const Value& recipe : lab.text().data("questions")[level].items()) {
    questions.push_back(set_question(lab, recipe, random, fixed));
  }
  return questions;
}

}  // namespace coldplate::labs
