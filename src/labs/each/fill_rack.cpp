#include <algorithm>
#include <array>

#include "estimate/catalogue.hpp"
#include "estimate/rack.hpp"
#include "labs/pictures/glances.hpp"
#include "labs/pictures/rack_picture.hpp"

namespace coldplate::labs::each {
namespace {

using namespace base::units;

// A choice, and the catalogue's entry for it.
struct Preset {
  std::string_view id;
  std::string_view entry;
};
using Presets = std::array<Preset, 4>;

constexpr Presets server_presets{
    {{"h100", "dgx_h100"}, {"b200", "dgx_b200"}, {"b300", "dgx_b300"}, {"liquid", "liquid_b200"}}};
constexpr Presets rack_presets{{{"ordinary", "ceiling_ordinary"},
                                {"dense-air", "ceiling_high_density_air"},
                                {"rear-door", "ceiling_rear_door"},
                                {"liquid", "ceiling_liquid"}}};

constexpr const char* default_server = "h100";
constexpr const char* default_rack = "dense-air";
// Both a choice of server and a variant of the rack exhibit.
constexpr const char* rack_scale = "nvl72";

std::vector<Choice> choices_of(const Presets& presets, const std::vector<Choice>& others) {
  std::vector<Choice> choices;
  for (const Preset& preset : presets) choices.push_back({std::string(preset.id)});
  choices.insert(choices.end(), others.begin(), others.end());
  return choices;
}

bool custom_server(const Inputs& inputs) { return inputs.choice("server") == "custom"; }
bool separate_servers(const Inputs& inputs) { return inputs.choice("server") != rack_scale; }
bool custom_rack(const Inputs& inputs) { return inputs.choice("rack") == "custom"; }

estimate::RackQuestion question_of(const Inputs& inputs) {
  estimate::RackQuestion question{.servers = inputs.number("servers"),
                                  .server_units = inputs.number("server_units"),
                                  .server_power = inputs.number("server_kw") * kilowatt,
                                  .limit = inputs.number("rack_kw") * kilowatt,
                                  .overhead = inputs.number("overhead_kw") * kilowatt};
  for (const Preset& preset : server_presets) {
    if (preset.id != inputs.choice("server")) continue;
    const estimate::Server& server = *estimate::find_entry(estimate::servers(), preset.entry);
    question.server_units = server.rack_units;
    question.server_power = server.power;
    question.server_needs_liquid = server.liquid_cooled;
  }
  if (!separate_servers(inputs)) {
    const base::Value& system = rack_scale_system();
    question.servers = 1;
    question.server_units = question.rack_units = system["rack_units"].number();
    question.switch_units = 0;
    question.server_power = system["kw"].number() * kilowatt;
    question.server_needs_liquid = true;
    question.overhead = {};
  }
  for (const Preset& preset : rack_presets) {
    if (preset.id != inputs.choice("rack")) continue;
    const base::Value& rack = estimate::catalogue_entry("racks", preset.entry);
    question.limit = rack["kw"].number() * kilowatt;
    question.rack_has_liquid = rack["cooling"].text() == "liquid";
  }
  return question;
}

const char* answer_key(const estimate::RackQuestion& question, const estimate::RackFill& fill) {
  switch (fill.verdict) {
    case estimate::RackVerdict::Cooling:
      return "cooling";
    case estimate::RackVerdict::Power:
      return fill.most > 0 ? "power" : question.is_rack_scale() ? "whole_power" : "no_power";
    case estimate::RackVerdict::Space:
      return "space";
    case estimate::RackVerdict::Fits:
      break;
  }
  return question.is_rack_scale() ? "whole" : question.servers > 0 ? "fits" : "empty";
}

void answer(Report& report, const estimate::RackQuestion& question, const estimate::RackFill& fill) {
  const base::Power gap = std::max(fill.draw, question.limit) - std::min(fill.draw, question.limit);
  // An exact fit can leave a few binary places over.
  const base::Power margin = gap > 1e-12 * question.limit ? gap : base::Power();
  report.answer(answer_key(question, fill), {{"margin", rounded(margin, 3)},
                                             {"draw", rounded(fill.draw, 3)},
                                             {"limit", rounded(question.limit, 3)},
                                             {"homes", report.figure("homes").text},
                                             {"gpus", rack_scale_system()["chips"].number()},
                                             {"most", fill.most},
                                             {"extra", question.servers - fill.most}});
  if (!question.is_rack_scale()) report.limit("servers", fill.most, {{"most", fill.most}});
}

void show_working(Report& report, const estimate::RackQuestion& question, const words::Args& numbers) {
  const bool cooled = question.is_cooled();
  if (question.is_rack_scale()) {
    for (const char* step : {"whole", "homes", cooled ? "whole_limit" : "uncooled"}) report.step(step, numbers);
    return;
  }
  for (const char* step : {"draw", "homes", "units", "by_power", "by_space", cooled ? "most" : "uncooled"}) {
    report.step(step, numbers);
  }
}

void evaluate(const Inputs& inputs, Report& report) {
  const estimate::RackQuestion question = question_of(inputs);
  const estimate::RackFill fill = estimate::fill_rack(question);
  const double homes = fill.draw / (inputs.number("home_kw") * kilowatt);
  const words::Subject text = report.text();
  const words::Args numbers = {{"servers", question.servers},
                               {"server_kw", question.server_power.in(kilowatt)},
                               {"server_units", question.server_units},
                               {"overhead_kw", question.overhead.in(kilowatt)},
                               {"limit_kw", question.limit.in(kilowatt)},
                               {"home_kw", inputs.number("home_kw")},
                               {"rack_units", question.rack_units},
                               {"switch_units", question.switch_units},
                               {"draw_kw", fill.draw.in(kilowatt)},
                               {"homes", homes},
                               {"units_used", fill.units_used},
                               {"by_power", fill.most_by_power},
                               {"by_space", fill.most_by_space},
                               {"most", fill.most}};
  report.output("draw_kw", fill.draw.in(kilowatt), rounded(fill.draw));
  report.output("homes", homes, rounded(homes));
  report.output("units_used", fill.units_used, text("units_of_rack", numbers));
  report.output("max_servers", fill.most, rounded(fill.most));

  show_working(report, question, numbers);
  answer(report, question, fill);
  constexpr std::array verdicts{"cooling", "power", "space", "fits"};
  report.decide(verdicts[static_cast<size_t>(fill.verdict)],
                fill.verdict == estimate::RackVerdict::Fits ? Tone::Good : Tone::Bad, numbers);
  if (question.rack_has_liquid && !question.server_needs_liquid && !custom_server(inputs)) report.warn("air_in_liquid");
  if (inputs.choice("server") == "liquid") report.warn("typical_server");
  if (question.is_rack_scale()) {
    report.warn("newer_system", {{"kw", estimate::catalogue_entry("racks", "gb300_nvl72")["kw"].number()}});
  }

  report.drive("rack", question.is_rack_scale() ? rack_scale : "servers");
  if (!question.is_rack_scale()) report.drive("servers", question.servers);
  report.drive("servers_over", std::max(0.0, question.servers - fill.most));
  report.drive("power_share", fill.draw / question.limit);
}

base::Value follow(const Inputs& inputs, const base::Value& shown) {
  base::Value changes = base::Value::record();
  if (shown["rack"] == rack_scale) {
    if (separate_servers(inputs)) changes.set("server", rack_scale).set("rack", "liquid");
    return changes;
  }
  if (shown.has("rack") && !separate_servers(inputs)) changes.set("server", default_server).set("rack", default_rack);
  if (shown["servers"].is_number()) changes.set("servers", shown["servers"]);
  return changes;
}

void glance(const Report& report, Chart& chart) { glance_at_power(chart, report, question_of(report.inputs())); }

void picture_of_fill_rack(const Report& report, Chart& chart) {
  draw_rack_picture(report, question_of(report.inputs()), chart);
}

}  // namespace

Lab fill_rack() {
  return {
      .id = "fill-rack",
      .inputs = {{.key = "servers",
                  .initial = 4,
                  .rule = {.min = 0, .max = 1000, .whole = true},
                  .stops = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12},
                  .shown = separate_servers},
                 {.key = "server",
                  .initial = default_server,
                  .choices = choices_of(server_presets, {{rack_scale}, {"custom"}})},
                 {.key = "server_units",
                  .initial = 4,
                  .rule = {.min = 1, .max = 40, .whole = true, .unit = "U"},
                  .stops = {1, 2, 3, 4, 5, 6, 8, 10},
                  .shown = custom_server},
                 {.key = "server_kw",
                  .initial = 5,
                  .rule = {.min = 0.01, .max = 1000, .unit = "kW"},
                  .stops = {0.3, 0.5, 1, 2, 3, 5, 7.5, 10, 15, 20},
                  .shown = custom_server},
                 {.key = "rack", .initial = default_rack, .choices = choices_of(rack_presets, {{"custom"}})},
                 {.key = "rack_kw",
                  .initial = 30,
                  .rule = {.min = 0.1, .max = 1e4, .unit = "kW"},
                  .stops = {5, 8, 10, 20, 30, 40, 60, 100, 150, 250},
                  .shown = custom_rack},
                 {.key = "overhead_kw",
                  .initial = 2.5,
                  .rule = {.min = 0, .max = 1000, .unit = "kW"},
                  .stops = {0, 0.5, 1, 1.5, 2, 2.5, 3, 4, 5},
                  .assumption = true,
                  .shown = separate_servers},
                 {.key = "home_kw",
                  .initial = 1.2,
                  .rule = {.min = 0.01, .max = 100, .unit = "kW"},
                  .stops = {0.12, 0.29, 0.41, 0.8, 1.2, 2},
                  .assumption = true}},
      .outputs = {{.key = "draw_kw", .unit = "kW"},
                  {"homes", "homes"},
                  {"units_used", "U"},
                  {.key = "max_servers", .unit = "servers"}},
      .front = {"servers", "server", "rack"},
      .evaluate = evaluate,
      .draw = picture_of_fill_rack,
      .glance = glance,
      .follow = follow,
  };
}

}  // namespace coldplate::labs::each
