#include "print/problem.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "base/strings.hpp"
#include "labs/read_inputs.hpp"
#include "labs/report.hpp"
#include "print/sheet_questions.hpp"

namespace coldplate::assets {
const base::Value& lab_content();
}

namespace coldplate::print {
namespace {

using base::Value;
using labs::Report;

constexpr double estimate_tolerance = 0.02;
constexpr double six_digits = 5e-6;

Report report_on(const labs::Lab& lab, const Value& given) {
  const labs::InputsRead read = labs::read_inputs(lab, own_inputs(lab, given));
  assert(read.problems.empty());
  return {lab, read.inputs};
}

// With the teacher's values, unless they leave the lab without a figure that it has for the recipe's own.
Report evaluated(const labs::Lab& lab, const Value& recipe, const Value& picked, const Value& chosen) {
  Value mixed = picked;
  for (const auto& [key, value] : chosen.fields()) {
    if (recipe["inputs"].has(key) && std::ranges::count(recipe["premises"].items(), key) == 0) mixed.set(key, value);
  }
  Report usual = report_on(lab, picked);
  if (mixed == picked) return usual;
  Report theirs = report_on(lab, mixed);
  const bool loses_a_figure = std::ranges::any_of(lab.outputs, [&](const labs::Output& output) {
    return usual.figure(output.key).value.is_number() && !theirs.figure(output.key).value.is_number();
  });
  return loses_a_figure ? usual : theirs;
}

// An estimate that a problem starts from, as its prompt prints it.
double quoted_figure(const Report& report, const Value& recipe) {
  return words::rounded(report.number(recipe["quotes"].text()), 3).number();
}

words::Args figures_of(const Report& report, const Value& recipe, const Value& picked) {
  const labs::Lab& lab = report.lab();
  std::vector<words::Arg> figures;
  for (const labs::Input& input : lab.inputs) {
    const Value& value = report.inputs().values()[input.key];
    // A prompt gives a number its own unit, so that it can say "16-bit" or "16 bits".
    const bool bare = !input.is_choice() && input.rule.unit != "share";
    figures.push_back({std::string(input.key), bare ? value.number() : labs::value_text(lab, input, value)});
  }
  if (recipe.has("quotes")) figures.push_back({"quoted", quoted_figure(report, recipe)});
  for (const auto& [key, value] : picked.fields()) {
    if (lab.find_input(key) == nullptr) figures.push_back({key, value.number()});
  }
  return words::Args(figures);
}

}  // namespace

Value pick_values(const Value& recipe, base::Random& random) {
  const auto one_of = [&](const Value& list) -> const Value& {
    return list.items()[random.below(list.items().size())];
  };
  Value picked = recipe.has("given") ? recipe["given"] : Value::record();
  if (recipe.has("cases")) {
    for (const auto& [key, value] : one_of(recipe["cases"]).fields()) picked.set(key, value);
  }
  for (const auto& [key, options] : recipe["inputs"].fields()) picked.set(key, one_of(options));
  return picked;
}

teach::Question set_problem(const labs::Lab& lab, const Value& recipe, const Value& picked, const Value& chosen) {
  const Report report = evaluated(lab, recipe, picked, chosen);
  const words::Subject text = subject_text(lab.id);
  const words::Args figures = figures_of(report, recipe, picked);
  const std::string& name = recipe["id"].text();
  const std::string id = base::concat({lab.id, ".", name});
  const words::Message prompt = text("questions." + name, figures);
  std::vector<labs::Step> working;
  for (const labs::Step& step : report.result().steps) {
    if (std::ranges::count(recipe["steps"].items(), step.id) > 0) working.push_back(step);
  }

  const labs::Figure& figure = report.figure(recipe["answer"].text());
  if (!figure.value.is_number()) {
    const words::Message note = recipe["answer"] == "verdict" ? report.summary() : figure.text;
    return teach::WordsQuestion{.id = id, .prompt = prompt, .note = note, .working = working};
  }
  teach::NumberQuestion problem{.id = id,
                                .prompt = prompt,
                                .unit = recipe["bare"].flag() ? "" : figure.unit,
                                .value = figure.value.number(),
                                .working = working};
  if (problem.unit == "share") {
    problem.unit = "%";
    problem.value *= 100;
  }
  // The key must be what the printed figure gives, to the digit.
  if (recipe.has("quotes")) problem.value *= quoted_figure(report, recipe) / report.number(recipe["quotes"].text());
  // A child's sum has a line of working of its own, and comes out exactly.
  const bool simple = !recipe.has("steps");
  const double nearest = std::round(problem.value);
  if (simple && std::abs(problem.value - nearest) <= six_digits * nearest) problem.value = nearest;
  const bool whole = problem.value == nearest;
  const bool count = std::ranges::count(assets::lab_content().at("lab.exact_answers").items(), recipe["answer"]) > 0;
  problem.rounds = !count && !(simple && whole);
  problem.tolerance = problem.rounds ? estimate_tolerance : whole ? 0 : six_digits;
  problem.unit_name = words::unit_name(problem.unit);
  problem.answer = words::with_unit(problem.value, problem.unit);
  if (simple) {
    problem.working.push_back({.id = name,
                               .title = sheet_text()("simple_working"),
                               .numbers = text("working." + name, figures),
                               .result = problem.answer});
  }
  return problem;
}

}  // namespace coldplate::print
