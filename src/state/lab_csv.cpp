#include "state/lab_csv.hpp"

#include <algorithm>
#include <optional>

#include "base/format.hpp"
#include "base/strings.hpp"
#include "estimate/catalogue.hpp"
#include "labs/read_inputs.hpp"
#include "labs/report.hpp"
#include "words/speaker.hpp"

namespace coldplate::state {
namespace {

using base::concat;
using base::Value;
using words::say;

// Quoted, and never the start of a formula in a spreadsheet.
std::string csv_cell(const Value& value) {
  if (value.is_number()) return base::plain(value.number());
  const bool formula = value.text().find_first_of("=+-@\t\r") == 0;
  return concat({formula ? "\"'" : "\"", base::replace_all(value.text(), "\"", "\"\""), "\""});
}

// One report's entry in a row.
struct Cell {
  Value value;
  std::string unit;
};

// A lab that counts in a country's own money names it in its working. Empty if no money was counted.
Message currency_of(const labs::Report& report) {
  for (const labs::Step& step : report.result().steps) {
    for (const auto& [name, value] : step.result.args()) {
      if (name == "currency") return value;
    }
  }
  return {};
}

std::string unit_of(const labs::Report& report, std::string_view key, std::string_view unit) {
  const words::Subject text = report.text();
  const std::string own = say(text(concat({"csv.units.", key}), {{"currency", currency_of(report)}}).if_any());
  return own.empty() ? say(unit == "share" ? text("csv.share") : words::unit_name(unit)) : own;
}

std::optional<Cell> input_cell(const labs::Report& report, const labs::Input& input) {
  if (!input.has_effect(report.inputs())) return std::nullopt;
  if (input.rule.currency == base::any_currency && currency_of(report).empty()) return std::nullopt;
  const Value& value = report.inputs().values()[input.key];
  if (input.is_choice()) return Cell{say(labs::value_text(report.lab(), input, value))};
  return Cell{value, unit_of(report, input.key, input.rule.unit)};
}

// A figure that lists accelerators has their ids, and its text may only count them.
std::string in_words(const labs::Figure& figure) {
  std::vector<std::string> names;
  for (const std::string& id : base::split(figure.value.text(), " ")) {
    if (const auto* chip = estimate::find_entry(estimate::accelerators(), id)) names.push_back(chip->name);
  }
  return names.empty() ? say(figure.text) : base::join(names, "; ");
}

std::optional<Cell> output_cell(const labs::Report& report, const labs::Output& output) {
  if (!output.is_shown(report.inputs())) return std::nullopt;
  const labs::Figure& figure = report.figure(output.key);
  if (figure.value.is_number()) return Cell{figure.value, unit_of(report, output.key, output.unit)};
  return figure.text.empty() ? std::nullopt : std::optional(Cell{in_words(figure)});
}

// None if no report used it, and one for each unit if they differ, as two countries' prices do.
std::string rows(const Message& key, const Message& label, const std::vector<std::optional<Cell>>& cells) {
  std::vector<std::string> units;
  for (const std::optional<Cell>& cell : cells) {
    if (cell && std::ranges::count(units, cell->unit) == 0) units.push_back(cell->unit);
  }
  std::string csv;
  for (const std::string& unit : units) {
    csv += concat({csv_cell(say(key)), ",", csv_cell(say(label)), ",", csv_cell(unit)});
    for (const std::optional<Cell>& cell : cells)
      csv += "," + (cell && cell->unit == unit ? csv_cell(cell->value) : "");
    csv += "\r\n";
  }
  return csv;
}

}  // namespace

std::string lab_csv(const LabState& state) {
  const labs::Lab& lab = *state.lab;
  const words::Subject text = lab.text();
  std::vector<labs::Report> reports{{lab, state.inputs}};
  if (state.pinned) reports.emplace_back(lab, *state.pinned);

  std::string csv;
  const auto add = [&](const Message& key, const Message& label, auto cell_of) {
    std::vector<std::optional<Cell>> cells;
    cells.reserve(reports.size());
    for (const labs::Report& report : reports) cells.emplace_back(cell_of(report));
    csv += rows(key, label, cells);
  };
  add(text("csv.key"), text("csv.label"), [&](const labs::Report& report) {
    return Cell{say(text(&report == reports.data() ? "csv.value" : "csv.pinned")), say(text("csv.unit"))};
  });
  for (const labs::Input& input : lab.inputs)
    add(input.key, lab.label_of(input), [&](const labs::Report& report) { return input_cell(report, input); });
  for (const labs::Output& output : lab.outputs) {
    if (state.hides(output)) continue;
    add(output.key, lab.label_of(output), [&](const labs::Report& report) { return output_cell(report, output); });
  }
  add("summary", text("csv.summary"), [](const labs::Report& report) { return Cell{say(report.summary())}; });
  return csv;
}

}  // namespace coldplate::state
