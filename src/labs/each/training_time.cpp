#include "estimate/training_time.hpp"

#include <algorithm>

#include "estimate/memory.hpp"
#include "labs/accelerator_input.hpp"
#include "labs/fair_digits.hpp"
#include "labs/follow.hpp"
#include "labs/model_input.hpp"
#include "labs/pictures/glances.hpp"
#include "labs/pictures/time_against_gpus.hpp"
#include "labs/report.hpp"
#include "labs/training_inputs.hpp"

namespace coldplate::labs::each {
namespace {

using namespace base::units;

// The most GPUs in any published run that the catalogue has.
constexpr double most_gpus_published = 16384;

estimate::TrainingTimeQuestion question_of(const Inputs& inputs) {
  return {.parameters = inputs.number("params_b") * 1e9,
          .tokens = inputs.number("tokens_t") * 1e12,
          .gpus = inputs.number("gpus"),
          // A test holds every accelerator to having this rate.
          .peak = chosen_accelerator(inputs).dense(estimate::RateFormat::Bf16).value_or(base::FlopRate()),
          .utilisation = inputs.number("mfu"),
          .reliability = {.failures_per_gpu_year = inputs.number("failures_per_gpu_year"),
                          .checkpoint_interval = inputs.number("checkpoint_minutes") * minute,
                          .checkpoint_pause = inputs.number("save_seconds") * second,
                          .restart = inputs.number("restart_minutes") * minute}};
}

// "4.4 million" or "120,000", since the later digits of an estimate mean nothing.
Message large_text(const words::Subject& text, double number) {
  if (number < 1000) return rounded(number);
  const double rough = to_digits(number);
  if (rough < 1e6 || rough >= 1e15) return rounded(rough);
  const auto in = [&](const char* key, double unit) { return text(key, {{"count", rounded(rough / unit)}}); };
  if (rough >= 1e12) return in("trillions", 1e12);
  return rough >= 1e9 ? in("billions", 1e9) : in("millions", 1e6);
}

Message time_text(const words::Subject& text, base::Duration time) {
  const auto in = [&](const char* key, base::Duration unit) {
    return text(key, {{"count", large_text(text, time.in(unit))}});
  };
  if (time >= 2 * year) return in("time.years", year);
  if (time >= day) return in("time.days", day);
  if (time >= hour) return in("time.hours", hour);
  return time >= minute ? in("time.minutes", minute) : in("time.seconds", second);
}

bool has_room(const estimate::TrainingTimeQuestion& question, const estimate::Accelerator& accelerator) {
  return accelerator.id == "custom" ||
         question.parameters * estimate::training_bytes_per_parameter <= question.gpus * accelerator.usable_memory;
}

// What the run costs, given all the time for which its GPUs are held.
void report_bills(const Inputs& inputs, Report& report, const estimate::Accelerator& accelerator,
                  base::Duration gpu_time) {
  const words::Subject text = report.text();
  const double cost = gpu_time.in(hour)*inputs.number("usd_per_gpu_hour");
  report.output("cost_usd", cost, text("dollars", {{"amount", large_text(text, cost)}}));
  report.step("cost", {{"hours", gpu_time.in(hour)}, {"price", inputs.number("usd_per_gpu_hour")}, {"cost", cost}});
  if (!accelerator.power) {
    for (const char* key : {"energy_mwh", "co2_tonnes"}) report.output(key, {}, text("no_wattage"));
    report.warn("no_wattage", {{"name", name_of(accelerator)}});
    return;
  }
  const base::Energy energy = estimate::training_energy(gpu_time, *accelerator.power, inputs.number("pue"));
  const double tonnes = estimate::tonnes_of_co2(energy, inputs.number("co2_g_per_kwh"));
  const double mwh = energy.in(1000 * kilowatt_hour);
  report.output("energy_mwh", mwh, rounded(energy));
  report.output("co2_tonnes", tonnes, text("tonnes", {{"count", large_text(text, tonnes)}}));
  const words::Args numbers = {{"hours", gpu_time.in(hour)},
                               {"watts", accelerator.power->in(watt)},
                               {"pue", inputs.number("pue")},
                               {"mwh", mwh},
                               {"grams", inputs.number("co2_g_per_kwh")},
                               {"tonnes", tonnes}};
  report.step("energy", numbers);
  report.step("co2", numbers);
}

void warn_of_limits(Report& report, const estimate::TrainingTimeQuestion& question,
                    const estimate::Accelerator& accelerator) {
  const base::Bytes state = question.parameters * estimate::training_bytes_per_parameter;
  if (!has_room(question, accelerator)) {
    report.warn("no_room", {{"state", rounded(state)}, {"memory", rounded(question.gpus * accelerator.usable_memory)}});
  }
  if (question.gpus > 8 && (!accelerator.clusterable || accelerator.pairs_only)) {
    report.warn("slow_links", {{"name", name_of(accelerator)}});
  }
  if (question.gpus > most_gpus_published) report.warn("beyond_published", {{"gpus", most_gpus_published}});
  if (!accelerator.dense(estimate::rate_format(report.inputs().choice("format"))))
    report.warn("format", {{"name", name_of(accelerator)}});
  if (question.utilisation > 0.55) report.warn("optimistic");
}

// Adds the talking to the time with failures, and gives the answer.
void report_likely(const Inputs& inputs, Report& report, const LikelyTime& likely, base::Duration ideal) {
  const words::Subject text = report.text();
  const double gpus = likely.question().gpus;
  const double scale = likely.scaling().scale_factor(gpus);
  report.output("communication_share", 1 - 1 / scale, percent(1 - 1 / scale));
  if (const std::optional<double> most = likely.most_worthwhile())
    report.limit("gpus", *most, {{"gpus", rounded(to_digits(*most))}});
  const std::optional<base::Duration> time = likely.on(gpus);
  if (!time) {
    for (const char* key : {"likely_days", "likely_cost_usd"}) report.output(key, {}, text("endless"));
    return report.answer("never", {});
  }
  const double cost = time->in(hour)*gpus * inputs.number("usd_per_gpu_hour");
  report.output("likely_days", time->in(day), time_text(text, *time));
  report.output("likely_cost_usd", cost, text("dollars", {{"amount", large_text(text, cost)}}));
  report.step("likely", {{"real_days", report.number("days_with_failures")},
                         {"recipe", likely.scaling().recipe_factor()},
                         {"scale", scale},
                         {"likely_days", time->in(day)}});
  const double lost = 1 - ideal * likely.scaling().recipe_factor() / *time;
  report.answer(lost > 0.5                                                ? "wasteful"
                : has_room(likely.question(), chosen_accelerator(inputs)) ? "finishes"
                                                                          : "no_room",
                {{"time", report.figure("likely_days").text},
                 {"ideal_time", report.figure("days").text},
                 {"lost", percent(std::min(lost, 0.99))},
                 {"rent", report.figure("likely_cost_usd").text}});
}

void evaluate(const Inputs& inputs, Report& report) {
  const words::Subject text = report.text();
  const estimate::TrainingTimeQuestion question = question_of(inputs);
  const estimate::Accelerator accelerator = chosen_accelerator(inputs);
  const estimate::TrainingTime time = estimate::training_time(question);
  const base::Duration real = time.with_failures.value_or(time.ideal);
  report.output("flop", time.work.in(flop), text("flop", {{"count", rounded(time.work.in(flop))}}));
  report.output("days", time.ideal.in(day), time_text(text, time.ideal));
  report.output("gpu_hours", time.gpu_time.in(hour), large_text(text, time.gpu_time.in(hour)));

  const words::Args numbers = {{"params_b", inputs.number("params_b")},
                               {"tokens_t", inputs.number("tokens_t")},
                               {"flop", time.work.in(flop)},
                               {"tflops", question.peak.in(teraflop / second)},
                               {"name", name_of(accelerator)},
                               {"mfu", question.utilisation},
                               {"gpu_hours", time.gpu_time.in(hour)},
                               {"gpus", question.gpus},
                               {"days", time.ideal.in(day)},
                               {"rate", question.reliability.failures_per_gpu_year},
                               {"mean", time.between_failures.value_or(base::Duration()).in(minute)},
                               {"interval", question.reliability.checkpoint_interval.in(minute)},
                               {"pause", question.reliability.checkpoint_pause.in(minute)},
                               {"restart", question.reliability.restart.in(minute)},
                               {"real_days", real.in(day)},
                               {"ideal_time", time_text(text, time.ideal)},
                               {"real_time", time_text(text, real)},
                               {"lost", percent(1 - time.ideal / real)}};
  for (const char* step : {"work", "gpu_hours", "days"}) report.step(step, numbers);
  if (time.between_failures) report.step("between_failures", numbers);
  if (time.with_failures) {
    report.output("days_with_failures", real.in(day), time_text(text, real));
    report.step(time.between_failures ? "with_failures" : "with_checkpoints", numbers);
    report_bills(inputs, report, accelerator, real * question.gpus);
    const bool wasteful = real > 2 * time.ideal;
    report.decide(wasteful ? "wasteful" : "finishes", wasteful ? Tone::Bad : Tone::Neutral, numbers);
  } else {
    for (const char* key : {"days_with_failures", "cost_usd", "energy_mwh", "co2_tonnes"})
      report.output(key, {}, text("endless"));
    report.decide("never", Tone::Bad, numbers);
  }
  report_likely(inputs, report, {inputs, question}, time.ideal);
  warn_of_limits(report, question, accelerator);
  report.drive("gpus", question.gpus);
}

Input assumption(std::string_view key, double initial, base::NumberRule rule, std::vector<double> stops) {
  return {.key = key, .initial = initial, .rule = rule, .stops = std::move(stops), .assumption = true};
}

void picture_of_training_time(const Report& report, Chart& chart) {
  draw_time_against_gpus(chart, report, {report.inputs(), question_of(report.inputs())});
}

}  // namespace

Lab training_time() {
  const estimate::Reliability usual;
  Input active_parameters = params_input(70);
  active_parameters.resets.clear();
  return {
      .id = "training-time",
      .inputs = {active_parameters,
                 {.key = "tokens_t",
                  .initial = 15,
                  .rule = {.min = 1e-6, .max = 1e4, .unit = "trillion"},
                  .stops = {0.01, 0.1, 0.3, 1, 1.4, 2, 5, 10, 15, 20, 40, 100}},
                 accelerator_input(),
                 custom_tflops_input(),
                 custom_watts_input(),
                 {.key = "gpus",
                  .initial = 1000,
                  .rule = {.min = 1, .max = 1e7, .whole = true, .unit = "GPUs"},
                  .stops = {8, 64, 256, 512, 1000, 2048, 4096, 10000, 16384, 32000, 100000, 200000, 500000, 1000000}},
                 {.key = "mfu",
                  .initial = 0.4,
                  .rule = {.min = 0.001, .max = 1, .unit = "share"},
                  .stops = {0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5, 0.6}},
                 assumption("failures_per_gpu_year", usual.failures_per_gpu_year, {.max = 1000},
                            {0, 0.02, 0.05, 0.1, 0.17, 0.3, 0.5, 1}),
                 assumption("checkpoint_minutes", usual.checkpoint_interval.in(minute),
                            {.min = 0.01, .max = 1e5, .unit = "minutes"}, {1, 2, 5, 10, 15, 30, 60, 120, 240, 1440}),
                 assumption("save_seconds", usual.checkpoint_pause.in(second), {.max = 7200, .unit = "seconds"},
                            {0, 1, 5, 15, 30, 60, 120, 300}),
                 assumption("restart_minutes", usual.restart.in(minute), {.max = 1e4, .unit = "minutes"},
                            {0, 1, 2, 5, 10, 20, 30, 60}),
                 assumption("usd_per_gpu_hour", 2, {.max = 1e4, .currency = "USD"}, {0.5, 1, 1.5, 2, 3, 4, 6, 10}),
                 assumption("pue", 1.1, {.min = 1, .max = 10}, {1, 1.1, 1.2, 1.3, 1.56, 2}),
                 assumption("co2_g_per_kwh", 369, {.max = 2000, .unit = "g/kWh"}, {0, 41, 56, 238, 369, 475, 582, 713}),
                 assumption("sequence", estimate::usual_training_sequence,
                            {.min = 1, .max = 1e8, .whole = true, .unit = "tokens"}, {2048, 4096, 8192, 32768, 131072}),
                 training_format_input(),
                 assumption("batch_tokens", 0x1p24, {.min = 1, .max = 1e10, .whole = true, .unit = "tokens"},
                            {0x1p22, 0x1p23, 0x1p24, 0x1p25, 0x1p26, 0x1p27, 0x1p28})},
      .outputs = {{"flop", "FLOP"},
                  {.key = "days", .unit = "days"},
                  {"gpu_hours", "GPU-hours"},
                  {.key = "days_with_failures", .unit = "days"},
                  {"cost_usd", "US dollars"},
                  {"energy_mwh", "MWh"},
                  {"co2_tonnes", "tonnes"},
                  {"likely_days", "days"},
                  {"communication_share", "share"},
                  {"likely_cost_usd", "US dollars"}},
      .front = {"gpus", "params_b", "tokens_t"},
      .evaluate = evaluate,
      .draw = picture_of_training_time,
      .glance =
          [](const Report& report, Chart& chart) {
            const LikelyTime likely(report.inputs(), question_of(report.inputs()));
            glance_at_calendar(chart, report.text(), report.number("days") * likely.scaling().recipe_factor() * day,
                               likely.on(likely.question().gpus));
          },
      .follow = follow_gpus,
      .drag =
          [](const Inputs& inputs, float width, Point point) {
            return base::Value::record({{"gpus", gpus_under(point.x, width, inputs.number("gpus"))}});
          },
  };
}

}  // namespace coldplate::labs::each
