#include "state/lab_panel.hpp"

#include <algorithm>
#include <array>

#include "base/format.hpp"
#include "base/strings.hpp"
#include "labs/challenges.hpp"
#include "labs/read_inputs.hpp"
#include "state/slider.hpp"

namespace coldplate::state {
namespace {

using base::concat;
using base::Value;

Value control(const LabState& state, const labs::Input& input, const labs::Report& report) {
  const base::Text text = state.lab->text();
  const Value& value = state.inputs.values()[input.key];
  Value result = Value::record({{"key", input.key},
                                {"label", state.lab->label_of(input)},
                                {"help", text.data(concat({"inputs.", input.key, ".help"})).text()},
                                {"assumption", input.assumption},
                                {"locked", !state.is_free(input)}});
  if (input.is_choice()) {
    Value choices = Value::list();
    for (const labs::Choice& choice : labs::labelled_choices(*state.lab, input, value)) {
      choices.push(Value::record({{"id", choice.id}, {"label", choice.label}}));
    }
    return result.set("choices", choices).set("value", value).set("takesFile", input.adopt != nullptr);
  }
  const bool share = input.rule.unit == "share";
  // No thousands separators, so that editing the field cannot make it ambiguous.
  const std::string field =
      base::replace_all(share ? base::percent(value.number(), 6) : base::precise(value.number()), ",", "");
  const bool scientific = field.find("×") != std::string::npos;
  return result.set("field", scientific ? base::plain(value.number()) : field)
      .set("unit", share ? "" : input.rule.unit)
      .set("position", slider_position(input.stops, value.number()))
      .set("steps", input.stops.size() - 1)
      // Tablets drop live announcements, so the slider itself speaks the result.
      .set("valueText", concat({labs::value_text(*state.lab, input, value), ". ", report.summary()}));
}

Value readouts(const LabState& state, const labs::Report& report) {
  const base::Text text = state.lab->text();
  const Value pinned =
      state.pinned.is_null() ? Value() : labs::Report(*state.lab, labs::Inputs(state.pinned)).outputs();
  Value all = Value::list();
  for (const labs::Output& output : state.lab->outputs) {
    all.push(Value::record({{"key", output.key},
                            {"label", text(concat({"outputs.", output.key}))},
                            {"text", report.outputs()[output.key]["text"]},
                            {"pinned", pinned.is_null() ? "" : text("pinned", {{"text", pinned[output.key]["text"]}})},
                            {"headline", output.headline}}));
  }
  return all;
}

// Quoted, and never the start of a formula in a spreadsheet.
std::string csv_cell(const Value& value) {
  if (value.is_number()) return base::plain(value.number());
  const bool formula = value.text().find_first_of("=+-@\t\r") == 0;
  return concat({formula ? "\"'" : "\"", base::replace_all(value.text(), "\"", "\"\""), "\""});
}

}  // namespace

Value lab_panel(const LabState& state) {
  const base::Text text = state.lab->text();
  const labs::Report report(*state.lab, state.inputs);
  Value controls = Value::list();
  for (const labs::Input& input : state.lab->inputs) {
    if (state.shows(input)) controls.push(control(state, input, report));
  }
  Value challenges = Value::list();
  for (const Value& challenge : text.data("challenges").items()) {
    challenges.push(Value::record(
        {{"prompt", challenge["prompt"]}, {"praise", challenge["praise"]}, {"met", labs::meets(report, challenge)}}));
  }
  constexpr std::array<const char*, 3> tones{"neutral", "good", "bad"};
  return Value::record({{"title", text("title")},
                        {"controls", controls},
                        {"readouts", readouts(state, report)},
                        {"tone", tones[static_cast<size_t>(report.tone())]},
                        {"challenges", challenges},
                        {"result", report.to_value()},
                        {"load", report.load()}});
}

std::string lab_csv(const LabState& state) {
  const base::Text text = state.lab->text();
  std::vector<labs::Report> reports{{*state.lab, state.inputs}};
  if (!state.pinned.is_null()) reports.emplace_back(*state.lab, labs::Inputs(state.pinned));

  std::string csv;
  const auto row = [&](const Value& key, const Value& label, const Value& unit, auto value_of) {
    csv += concat({csv_cell(key), ",", csv_cell(label), ",", csv_cell(unit)});
    for (const labs::Report& report : reports) csv += "," + csv_cell(value_of(report));
    csv += "\r\n";
  };
  row(text("csv.key"), text("csv.label"), text("csv.unit"),
      [&](const labs::Report& report) { return text(&report == reports.data() ? "csv.value" : "csv.pinned"); });
  for (const labs::Input& input : state.lab->inputs) {
    row(input.key, state.lab->label_of(input), input.rule.unit, [&](const labs::Report& report) {
      const Value& value = report.inputs().values()[input.key];
      return input.is_choice() ? labs::value_text(*state.lab, input, value) : value;
    });
  }
  for (const labs::Output& output : state.lab->outputs) {
    row(output.key, text(concat({"outputs.", output.key})), output.unit, [&](const labs::Report& report) {
      const Value& found = report.outputs()[output.key];
      return found["value"].is_null() ? found["text"] : found["value"];
    });
  }
  row("summary", text("csv.summary"), "", [](const labs::Report& report) { return report.summary(); });
  return csv;
}

}  // namespace coldplate::state
