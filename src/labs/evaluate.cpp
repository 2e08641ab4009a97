#include "labs/evaluate.hpp"

#include "base/strings.hpp"
#include "labs/read_inputs.hpp"

namespace coldplate::labs {
namespace {

using base::Value;

Value describe(const Lab& lab, const Input& input, const Inputs& defaults) {
  Value description = Value::record({{"key", input.key},
                                     {"label", lab.label_of(input)},
                                     {"default", defaults.values()[input.key]},
                                     {"assumption", input.assumption}});
  if (input.is_choice()) {
    Value choices = Value::list();
    for (const Choice& choice : labelled_choices(lab, input)) {
      choices.push(Value::record({{"id", choice.id}, {"label", choice.label}}));
    }
    return description.set("choices", choices);
  }
  return description.set("unit", input.rule.unit)
      .set("min", input.rule.min)
      .set("max", input.rule.max)
      .set("whole", input.rule.whole)
      .set("stops", Value::list_of(input.stops));
}

// A whole set of inputs, as a result gives back, carries its unused ones along, and is no mistake.
std::vector<std::string> unused_inputs(const Lab& lab, const Value& given, const Inputs& used) {
  std::vector<std::string> warnings;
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

base::Result<Value> evaluate(const Value& lab_id, const Value& inputs) {
  const base::Result<const Lab*> lab = find_lab(lab_id);
  if (!lab) return lab.problem();
  const InputsRead read = read_inputs(**lab, inputs);
  if (!read.problems.empty()) return read.problems.front();

  Value result = Report(**lab, read.inputs).to_value();
  Value warnings = result["warnings"];
  for (const std::string& notice : read.notices) warnings.push(notice);
  for (const std::string& notice : unused_inputs(**lab, inputs, read.inputs)) warnings.push(notice);
  return result.set("warnings", warnings);
}

Value describe_labs() {
  Value all = Value::list();
  for (const Lab& lab : all_labs()) {
    const base::Text text = lab.text();
    const Inputs defaults = default_inputs(lab);
    Value inputs = Value::list();
    for (const Input& input : lab.inputs) inputs.push(describe(lab, input, defaults));
    Value outputs = Value::list();
    for (const Output& output : lab.outputs) {
      outputs.push(Value::record(
          {{"key", output.key}, {"label", text(base::concat({"outputs.", output.key}))}, {"unit", output.unit}}));
    }
    all.push(Value::record({{"id", lab.id},
                            {"title", text("title")},
                            {"intro", text("intro")},
                            {"bigIdea", text("big_idea")},
                            {"assumptions", text.data("assumptions")},
                            {"inputs", inputs},
                            {"outputs", outputs}}));
  }
  return all;
}

}  // namespace coldplate::labs
