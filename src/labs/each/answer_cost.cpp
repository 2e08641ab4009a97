#include "estimate/serving_layout.hpp"
#include "estimate/serving_runs.hpp"
#include "labs/accelerator_input.hpp"
#include "labs/answer_scale.hpp"
#include "labs/country_input.hpp"
#include "labs/follow.hpp"
#include "labs/model_input.hpp"
#include "labs/pictures/cost_picture.hpp"
#include "labs/receipt.hpp"
#include "labs/two_figures.hpp"

namespace coldplate::labs::each {
namespace {

using namespace base::units;
using base::Value;

constexpr base::Energy watt_hour = watt * hour;

bool is_class(const Inputs& inputs) { return inputs.choice("scale") == "class"; }
bool is_world(const Inputs& inputs) { return inputs.choice("scale") == "world"; }
bool is_scaled(const Inputs& inputs) { return inputs.choice("scale") != "one"; }

void give_footprint(Report& report, const estimate::Footprint& used, const AnswerScale& scale) {
  const auto energy = [&](const char* key, base::Energy amount) {
    report.output(key, amount.in(watt_hour), energy_amount(amount));
  };
  energy("wh", used.whole());
  energy("wh_low", used.whole() * estimate::thrifty_factor);
  energy("wh_high", used.whole() * estimate::wasteful_factor);
  energy("gpu_wh", used.gpus);
  report.output("water_ml", used.cooling_ml, water_amount(used.cooling_ml / 1000));
  report.output("grid_water_ml", used.grid_ml ? Value(*used.grid_ml) : Value(),
                used.grid_ml ? water_amount(*used.grid_ml / 1000) : report.text()("country.no_figure"));
  report.output("co2_g", used.grams_co2, carbon_amount(used.grams_co2));
  const base::Energy all = used.whole() * scale.answers;
  report.output("scaled_kwh", all.in(kilowatt_hour), energy_amount(all));
  const double homes = all / (home_draw(country_of(report.inputs())) * scale.period);
  report.output("homes", homes, two_figures(homes));
}

void give_outputs(Report& report, const Answered& answered, const AnswerScale& scale) {
  if (answered.footprint) {
    give_footprint(report, *answered.footprint, scale);
  } else {
    for (const char* key :
         {"wh", "wh_low", "wh_high", "gpu_wh", "water_ml", "grid_water_ml", "co2_g", "scaled_kwh", "homes"})
      report.output(key, {}, shared_text()("hardware.unpublished"));
  }
  const auto money = [&](const char* key, double answers) {
    const double usd = answered.usd.value_or(0) * answers;
    report.output(key, answered.usd ? Value(usd) : Value(),
                  answered.usd ? money_amount(usd) : report.text()("receipt.no_rent"));
  };
  money("usd", 1);
  money("usd_per_m_tokens", 1e6 / estimate::answer_tokens(answered.question));
  report.output("seconds", answered.work.time.in(second), span_of(answered.work.time));
  report.output("answers", scale.answers, rounded(scale.answers));
  const double racks = answered.work.gpu_time * scale.answers / scale.period / gpus_in_a_rack;
  report.output("racks", racks, two_figures(racks));
}

void show_working(Report& report, const Answered& answered, const AnswerScale& scale) {
  const estimate::GpuWork& work = answered.work;
  const estimate::Footprint used = answered.footprint.value_or(estimate::Footprint());
  const estimate::Country& country = country_of(report.inputs());
  const estimate::ServingError error = estimate::energy_error();
  const words::Args numbers = report.with_inputs({{"first_token", work.speed.first_token.in(second)},
                                                  {"speed", work.speed.likely},
                                                  {"seconds", work.time.in(second)},
                                                  {"waiting", work.waiting.in(second)},
                                                  {"rated", answered.chip.power.value_or(base::Power()).in(watt)},
                                                  {"share", work.share_of_rated},
                                                  {"awake", estimate::DrawConstants().awake},
                                                  {"gpu_wh", used.gpus.in(watt_hour)},
                                                  {"hosts", used.hosts.in(watt_hour)},
                                                  {"spares", used.spares.in(watt_hour)},
                                                  {"computers", used.computers().in(watt_hour)},
                                                  {"wh", used.whole().in(watt_hour)},
                                                  {"cooling_rate", answered.site.cooling_litres_per_kwh},
                                                  {"water", used.cooling_ml},
                                                  {"grid_rate", country.litres_per_kwh.value_or(0)},
                                                  {"grid_water", used.grid_ml.value_or(0)},
                                                  {"carbon_rate", country.grams_co2_per_kwh.value},
                                                  {"carbon_origin", origin_of(report, country.grams_co2_per_kwh)},
                                                  {"co2", used.grams_co2},
                                                  {"gpu_seconds", work.gpu_time.in(second)},
                                                  {"rent", answered.chip.rent.value_or(estimate::Price()).usd},
                                                  {"rent_date", answered.chip.rent.value_or(estimate::Price()).date},
                                                  {"usd", answered.usd.value_or(0)},
                                                  {"runs", error.runs},
                                                  {"median_error", percent(error.median)},
                                                  {"answers", scale.answers},
                                                  {"kwh", report.number("scaled_kwh")},
                                                  {"home_origin", origin_of(report, country.home_kwh_per_year)},
                                                  {"home_kwh", (home_draw(country) * scale.period).in(kilowatt_hour)},
                                                  {"homes", report.number("homes")}});
  report.step("time", numbers);
  if (answered.footprint) {
    for (const char* step : {"gpus", "whole", "water"}) report.step(step, numbers);
    if (used.grid_ml) report.step("grid_water", numbers);
    report.step("carbon", numbers);
  }
  if (answered.usd) report.step("money", numbers);
  if (!answered.footprint || !is_scaled(report.inputs())) return;
  for (const char* step : {"scale", "homes"}) report.step(step, numbers);
}

void give_answer(Report& report, const estimate::Footprint& used, const AnswerScale& scale) {
  const base::Energy all = used.whole() * scale.answers;
  const base::Power lamp = estimate::catalogue_entry("everyday", "led_lamp")["typical_watts"].number() * watt;
  const words::Args numbers = {{"energy", energy_amount(all)},
                               {"low", energy_amount(all * estimate::thrifty_factor)},
                               {"high", energy_amount(all * estimate::wasteful_factor)},
                               {"lamp_time", span_of(all / lamp)},
                               {"home_time", span_of(all / home_draw(country_of(report.inputs())))},
                               {"answers", rounded(scale.answers)},
                               {"homes", report.figure("homes").text},
                               {"racks", report.figure("racks").text},
                               {"each", report.figure("wh").text},
                               {"water", report.figure("water_ml").text},
                               {"carbon", report.figure("co2_g").text}};
  report.answer(report.inputs().choice("scale"), numbers);
  report.decide("fits", Tone::Neutral, numbers);
}

// The figures stand, but no such server could be run.
void refuse_layout(Report& report, const Answered& answered) {
  const estimate::ServingQuestion& question = answered.question;
  const double needed = estimate::fewest_gpus(question, answered.chip);
  const char* verdict = estimate::can_split(question.model, question.split, question.gpus) ? "memory" : "split";
  const words::Args numbers = {{"gpus", question.gpus}, {"needed", needed}, {"each", report.figure("wh").text}};
  report.decide(verdict, Tone::Bad, numbers);
  report.answer(verdict, numbers);
  if (needed != question.gpus) report.offer("gpus", Value::record({{"gpus", needed}}), numbers);
}

void evaluate(const Inputs& inputs, Report& report) {
  const Answered answered(inputs);
  const AnswerScale scale(inputs);
  give_outputs(report, answered, scale);
  show_working(report, answered, scale);
  if (!answered.footprint) {
    report.answer("unavailable", {{"name", words::named(answered.chip.name)}});
    report.decide("unavailable", Tone::Bad, {{"name", words::named(answered.chip.name)}});
  } else if (estimate::can_serve(answered.question, answered.chip)) {
    give_answer(report, *answered.footprint, scale);
  } else {
    refuse_layout(report, answered);
  }
  warn_of_guessed_model(report);
  if (answered.chip.kind != estimate::MachineKind::DataCentre) report.warn("not_a_server");
  if (is_scaled(inputs)) warn_of_home(report);
  report.drive("gpus", answered.question.gpus);
}

void picture_of_answer_cost(const Report& report, Chart& chart) { draw_cost(report, chart); }

std::vector<Input> inputs() {
  std::vector<Input> all = answer_inputs();
  all.push_back({.key = "scale", .initial = "one", .choices = {{"one"}, {"class"}, {"world"}}});
  all.push_back({.key = "class_size",
                 .initial = 30,
                 .rule = {.min = 1, .max = 1e7, .whole = true},
                 .stops = {1, 10, 15, 20, 25, 30, 40, 100, 1000},
                 .assumption = true,
                 .shown = is_class});
  all.push_back({.key = "answers_each",
                 .initial = 10,
                 .rule = {.min = 0.01, .max = 1e5},
                 .stops = {1, 2, 5, 10, 20, 50, 100},
                 .assumption = true,
                 .shown = is_class});
  all.push_back({.key = "school_days",
                 .initial = 200,
                 .rule = {.min = 1, .max = 365, .whole = true, .unit = "days"},
                 .stops = {1, 5, 100, 180, 190, 200, 365},
                 .assumption = true,
                 .shown = is_class});
  all.push_back({.key = "answers_per_day",
                 .initial = 1e9,
                 .rule = {.min = 1, .max = 1e13, .whole = true},
                 .stops = {1e6, 1e7, 1e8, 1e9, 1e10, 1e11},
                 .assumption = true,
                 .shown = is_world});
  all.push_back({.key = "picture",
                 .initial = "receipt",
                 .choices = {{"receipt"}, {"split"}, {"line"}, {"scale"}},
                 .assumption = true});
  return all;
}

}  // namespace

Lab answer_cost() {
  return {
      .id = "answer-cost",
      .inputs = inputs(),
      .outputs = {{.key = "wh", .unit = "Wh"},
                  {.key = "wh_low", .unit = "Wh"},
                  {"wh_high", "Wh"},
                  {"gpu_wh", "Wh"},
                  {"water_ml", "mL"},
                  {"grid_water_ml", "mL"},
                  {"co2_g", "g"},
                  {"usd", "US dollars"},
                  {"usd_per_m_tokens", "US dollars"},
                  {"seconds", "seconds"},
                  {"answers", "answers", is_scaled},
                  {"scaled_kwh", "kWh", is_scaled},
                  {"homes", "homes", is_scaled},
                  {"racks", "racks", is_scaled}},
      .front = {"params_b", "answer_tokens", "country"},
      .settle = settle_model,
      .evaluate = evaluate,
      .draw = picture_of_answer_cost,
      .follow = follow_gpus,
  };
}

}  // namespace coldplate::labs::each
