#include "labs/evaluate.hpp"

#include "base/strings.hpp"
#include "labs/read_inputs.hpp"

namespace coldplate::labs {
namespace {

using base::Value;

Value describe(const Lab& lab, const Input& input, const Inputs& defaults) {
  Value description = Value::record({{"key", input.key},
                                     {"label", lab.text()(base::concat({"inputs.", input.key, ".label"}))},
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

}  // namespace

base::Result<Value> evaluate(const Value& lab_id, const Value& inputs) {
  const base::Result<const Lab*> lab = find_lab(lab_id);
  if (!lab) return lab.problem();
  const InputsRead read = read_inputs(**lab, inputs);
  if (!read.problems.empty()) return read.problems.front();

  Value result = Report(**lab, read.inputs).to_value();
  Value warnings = result["warnings"];
  for (const std::string& notice : read.notices) warnings.push(notice);
  return result.set("warnings", warnings);
}

Value describe_labs() {
  Value all = Value::list();
  for (const Lab& lab : all_labs()) {
    const base::Text text = lab.text();
    const Inputs defaults = read_inputs(lab, {}).inputs;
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
