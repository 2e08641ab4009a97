#include "labs/evaluate.hpp"

#include <algorithm>
#include <cmath>

#include "chart/chart_svg.hpp"
#include "labs/model_input.hpp"
#include "labs/read_inputs.hpp"

namespace coldplate::labs {
namespace {

using base::Value;

std::variant<NumberInput, ChoiceInput> describe(const Lab& lab, const Input& input, const Inputs& defaults) {
  const std::string key(input.key);
  if (input.is_choice()) {
    return ChoiceInput{key, lab.label_of(input), defaults.choice(key), input.assumption, labelled_choices(lab, input)};
  }
  const base::NumberRule& rule = input.rule;
  return NumberInput{
      key,      lab.label_of(input), defaults.number(key), input.assumption, std::string(rule.unit), rule.min,
      rule.max, rule.whole,          input.stops};
}

// A whole set of inputs, as a result gives back, carries its unused ones along, and is no mistake.
std::vector<Message> unused_inputs(const Lab& lab, const Value& given, const Inputs& used) {
  std::vector<Message> warnings;
  if (const Message size = overruled_size(lab, given, used); !size.empty()) warnings.push_back(size);
  if (given.fields().size() == lab.inputs.size()) return warnings;
  const Inputs defaults = default_inputs(lab);
  for (const Input& input : lab.inputs) {
    const Value& value = used.values()[input.key];
    if (given.has(input.key) && !input.has_effect(used) && value != defaults.values()[input.key])
      warnings.push_back(shared_text()("warnings.no_effect", {{"key", input.key}}));
  }
  return warnings;
}

}  // namespace

base::Result<Evaluation> evaluate(const Value& lab_id, const Value& inputs) {
  const base::Result<const Lab*> lab = find_lab(lab_id);
  if (!lab) return lab.problem();
  const InputsRead read = read_inputs(**lab, inputs);
  if (!read.problems.empty()) return read.problems.front();

  Evaluation result = Report(**lab, read.inputs).result();
  for (const std::string& notice : read.notices) result.warnings.emplace_back(notice);
  for (const Message& notice : unused_inputs(**lab, inputs, read.inputs)) result.warnings.push_back(notice);
  return result;
}

base::Result<std::string> chart_of(const Value& lab_id, const Value& inputs, const Value& options) {
  const base::Result<Evaluation> result = evaluate(lab_id, inputs);
  if (!result) return result.problem();
  if (!options.is_record() && !options.is_null()) return base::refuse_record("options", options);
  // A number beyond the chart's limits is brought within them, as a page's own width may well be.
  Value wanted = options["width"].is_null() ? 620 : options["width"];
  const base::NumberRule limits{.min = Chart::min_width, .max = Chart::max_width};
  if (wanted.is_number() && !std::isnan(wanted.number())) wanted = std::clamp(wanted.number(), limits.min, limits.max);
  const auto width = base::read_number("width", wanted, limits);
  if (!width) return width.problem();
  const Report report(**find_lab(lab_id), result->inputs);
  return chart_svg(draw_chart(report, static_cast<float>(width->number)), report.summary());
}

std::vector<LabDescription> describe_labs(const std::vector<Lab>& labs) {
  std::vector<LabDescription> all;
  for (const Lab& lab : labs) {
    const words::Subject text = lab.text();
    const Inputs defaults = default_inputs(lab);
    LabDescription described{std::string(lab.id), text("title"), text("intro"), text("big_idea")};
    for (const Input& input : lab.inputs) described.inputs.push_back(describe(lab, input, defaults));
    for (const Output& output : lab.outputs)
      described.outputs.push_back({std::string(output.key), lab.label_of(output), std::string(output.unit)});
    all.push_back(described);
  }
  return all;
}

}  // namespace coldplate::labs
