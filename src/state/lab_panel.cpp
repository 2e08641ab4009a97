#include "state/lab_panel.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/strings.hpp"
#include "labs/challenges.hpp"
#include "labs/model_input.hpp"
#include "labs/read_inputs.hpp"

namespace coldplate::state {
namespace {

using base::concat;
using base::Value;

constexpr size_t most_in_front = 3;

// Every stop if they are few, and else the two ends. A limit takes the place of those near it.
std::vector<Tick> ticks(const labs::Input& input, const labs::Report& report) {
  constexpr size_t few = 6;
  constexpr double clearance = 0.3;
  const std::vector<double>& stops = input.stops;
  const auto last = static_cast<double>(stops.size() - 1);
  std::vector<Tick> all;
  for (const labs::Limit& limit : report.limits()) {
    if (limit.key == input.key && limit.value >= stops.front() && limit.value < stops.back())
      all.push_back({slider_position(stops, limit.value) / last, limit.label, true});
  }
  for (size_t stop = 0; stop < stops.size(); stop += stops.size() <= few ? 1 : stops.size() - 1) {
    const double place = static_cast<double>(stop) / last;
    if (!all.empty() && all.front().limit && std::abs(all.front().place - place) < clearance) continue;
    const double value = stops[stop];
    all.push_back({place, input.rule.unit == "share" ? words::percent(value)
                          : value < 1e6              ? words::precise(value)
                                                     : words::short_number(value)});
  }
  return all;
}

WayBack way_back(const LabState& state, const labs::Input& input) {
  if (!state.left || input.key != "params_b") return {};
  const labs::Input& model = *state.lab->find_input("model");
  Value changes = Value::record({{"model", *state.left}});
  // Choosing a model would reset the visitor's own bits.
  const labs::Input* bits = state.lab->find_input("bits");
  if (bits != nullptr && state.inputs.values()["bits"] != bits->initial)
    changes.set("bits", state.inputs.values()["bits"]);
  const words::Subject text("model_reader");
  return {text("left", {{"name", labs::model_name(*state.left)}}), state.is_free(model) ? text("go_back") : Message(),
          changes};
}

std::variant<NumberControl, ChoiceControl> control(const LabState& state, const labs::Input& input,
                                                   const labs::Report& report, bool front, bool menus) {
  const labs::Lab& lab = *state.lab;
  const Value& value = state.inputs.values()[input.key];
  const Control common{.key = std::string(input.key),
                       .label = lab.label_of(input),
                       .help = lab.text()(concat({"inputs.", input.key, ".help"})).if_any(),
                       .front = front,
                       .locked = !state.is_free(input)};
  if (input.is_choice()) {
    const bool takes_file = labs::takes_model_file(input);
    const Value unlisted = takes_file && state.file ? Value(*state.file) : value;
    return ChoiceControl{common, menus ? labs::labelled_choices(lab, input, unlisted) : std::vector<labs::Choice>(),
                         value.text(), takes_file};
  }

  const bool share = input.rule.unit == "share";
  const double exact = share ? 100 * value.number() : value.number();
  const Message shown = share ? words::rounded(exact, 6) : words::precise(exact);
  // Tablets drop live announcements, so the slider itself speaks the result.
  const Message spoken = words::listed({labs::value_text(lab, input, value), report.summary()}, "sentences");
  return NumberControl{common,
                       shown.kind() == Message::Kind::Figure ? shown.number() : exact,
                       share ? "%" : "",
                       share ? Message() : words::unit_name(input.rule.unit),
                       {common.key, common.label, spoken, slider_position(input.stops, value.number()),
                        static_cast<int>(input.stops.size()) - 1, common.locked},
                       front ? ticks(input, report) : std::vector<Tick>(),
                       way_back(state, input)};
}

void add_controls(const LabState& state, const labs::Report& report, const PanelRequest& wanted, LabPanel& panel) {
  std::vector<const labs::Input*> front;
  for (const std::string_view key : state.lab->front) {
    const labs::Input* input = state.lab->find_input(key);
    if (state.shows(*input) && front.size() < most_in_front) front.push_back(input);
  }
  for (const labs::Input* input : front) panel.controls.push_back(control(state, *input, report, true, wanted.menus));
  for (const labs::Input& input : state.lab->inputs) {
    if (!state.shows(input)) continue;
    panel.keys.emplace_back(input.key);
    if (wanted.settings && std::ranges::count(front, &input) == 0)
      panel.controls.push_back(control(state, input, report, false, wanted.menus));
  }
}

void add_pinned(const labs::Report& pinned, LabPanel& panel) {
  const auto was = [&](const Message& figure) { return pinned.text()("pinned", {{"text", figure}}); };
  for (Readout& readout : panel.readouts) readout.pinned = was(pinned.figure(readout.key).text);
  panel.pinned_figure = was(pinned.answer().figure);
  panel.pinned_second_figure = was(pinned.answer().second_figure);
}

labs::Offer first_free_offer(const LabState& state, const labs::Report& report) {
  const auto allowed = [&](const base::Field& change) {
    return change.value == state.inputs.values()[change.key] || state.is_free(*state.lab->find_input(change.key));
  };
  for (const labs::Offer& offer : report.offers()) {
    if (std::ranges::all_of(offer.changes.fields(), allowed)) return offer;
  }
  return {};
}

LabPanel lab_panel(const LabState& state, const labs::Report& report, const PanelRequest& wanted) {
  constexpr std::array<const char*, 3> tones{"neutral", "good", "bad"};
  const words::Subject text = state.lab->text();
  LabPanel panel{.title = text("title"),
                 .answer = report.answer(),
                 .offer = first_free_offer(state, report),
                 .tone = tones[static_cast<size_t>(report.tone())],
                 .summary = report.summary(),
                 .steps = wanted.working ? report.result().steps : std::vector<labs::Step>(),
                 .warnings = report.result().warnings,
                 .load = report.load()};
  add_controls(state, report, wanted, panel);
  for (const labs::Output& output : state.lab->outputs) {
    if (wanted.working && state.shows(output))
      panel.readouts.push_back({std::string(output.key), state.lab->label_of(output), report.figure(output.key).text});
  }
  if (state.pinned) add_pinned({*state.lab, *state.pinned}, panel);
  if (!wanted.settings) return panel;
  for (const Value& challenge : state.lab->content()["challenges"].items()) {
    const std::string key = "challenges." + challenge["id"].text();
    panel.challenges.push_back({text(key + ".prompt"), text(key + ".praise"), labs::meets(report, challenge)});
  }
  return panel;
}

}  // namespace

LabView lab_view(const LabState& state, const ChartRequest& request, const PanelRequest& wanted) {
  const labs::Report report(*state.lab, state.inputs, request.shown);
  return {lab_panel(state, report, wanted), chart_view(report, request)};
}

}  // namespace coldplate::state
