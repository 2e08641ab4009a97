#include "estimate/training_time.hpp"
#include <cmath>

#include <algorithm>

#include "base/random.hpp"
#include "estimate/catalogue.hpp"
#include "labs/read_inputs.hpp"
#include "labs/report.hpp"
#include "support.hpp"

using namespace coldplate;
using namespace coldplate::base::units;
using namespace coldplate::testing;

namespace {

Value trained(const char* inputs) { return evaluated("training-time", json(inputs)); }
std::string warnings_of(const Value& result) { return base::to_json(result["warnings"]); }

}  // namespace

TEST_CASE("70 billion parameters on 15 trillion tokens are 6.3e24 FLOP: 184 days on 1,000 H100s and 18 on 10,000") {
  CHECK_THAT(number_of(trained("{}"), "flop"), WithinRel(6.3e24, 1e-12));
  CHECK(text_of(trained("{}"), "days") == "184 days");
  CHECK(text_of(trained(R"({"gpus": 10000})"), "days") == "18 days");
  CHECK_THAT(number_of(trained("{}"), "gpu_hours"), WithinRel(6.3e24 / 395.6e12 / 3600, 1e-12));
}

TEST_CASE("LLaMA 65B's published 380 tokens a second on each GPU give its published 21 days") {
  Value inputs = estimate::catalogue_entry("runs", "llama1_65b")["inputs"];
  inputs.set("mfu", 380 * 6 * 65.2e9 / 312e12);
  CHECK_THAT(number_of(evaluated("training-time", inputs), "days"), WithinAbs(21, 0.5));
  CHECK_THAT(number_of(evaluated("training-time", inputs), "gpu_hours"), WithinRel(1022362, 0.01));
}

TEST_CASE("Whole published runs imply a utilisation of 14 to 51%") {
  std::vector<double> implied;
  for (const Value& run : estimate::catalogue_table("runs")) {
    const double hours = run["gpu_hours"].number(run["days"].number() * 24 * run.at("inputs.gpus").number());
    implied.push_back(0.4 * number_of(evaluated("training-time", run["inputs"]), "gpu_hours") / hours);
  }
  REQUIRE(implied.size() == 25);
  CHECK_THAT(std::ranges::min(implied), WithinAbs(0.14, 0.005));
  CHECK_THAT(std::ranges::max(implied), WithinAbs(0.51, 0.005));
}

TEST_CASE("On 16,384 GPUs the defaults give Llama 3.1's 419 failures in 54 days, and over 90% useful time") {
  const estimate::TrainingTime time = estimate::training_time({.gpus = 16384});
  CHECK_THAT(54 * day / time.between_failures.value_or(day), WithinRel(419, 0.02));
  CHECK(time.ideal / time.with_failures.value_or(year) > 0.9);
}

TEST_CASE("The time with failures is that of a simulated run") {
  // In minutes, for 100,000 GPUs with the default reliability.
  const double mean = 525600 / (100000 * 0.17);
  constexpr int stretches = 200000;
  base::Random random(5);
  double clock = 0;
  for (int stretch = 0; stretch < stretches; ++stretch) {
    for (double needed = 15.25;; needed = 5 + 15.25) {
      const double until_failure = -mean * std::log(1 - random.share());
      clock += std::min(until_failure, needed);
      if (until_failure >= needed) break;
    }
  }
  const Value result = trained(R"({"gpus": 100000})");
  CHECK_THAT(number_of(result, "days_with_failures") / number_of(result, "days"),
             WithinRel(clock / (15 * stretches), 0.005));
}

TEST_CASE("With no failures and no pause to save, no time is lost") {
  const Value result = trained(R"({"failures_per_gpu_year": 0, "save_seconds": 0})");
  CHECK(number_of(result, "days_with_failures") == number_of(result, "days"));
}

TEST_CASE("Past some size more GPUs take longer, and a run that always breaks before it saves has no end") {
  CHECK(number_of(trained(R"({"gpus": 1000000})"), "days_with_failures") >
        number_of(trained(R"({"gpus": 200000})"), "days_with_failures"));
  const Value endless = trained(R"({"gpus": 1000000, "checkpoint_minutes": 1440})");
  CHECK(endless["verdict"] == "never");
  CHECK(endless.at("outputs.cost_usd.value").is_null());
}

TEST_CASE("Llama 2 70B's 1,720,320 GPU-hours give its model card's 291 tonnes, at the LLaMA paper's 385 g") {
  const Value result = trained(R"({"params_b": 68.98, "tokens_t": 2, "accelerator": "a100_80gb_sxm", "mfu": 0.4284,
                                   "failures_per_gpu_year": 0, "save_seconds": 0, "co2_g_per_kwh": 385})");
  CHECK_THAT(number_of(result, "gpu_hours"), WithinRel(1720320, 0.001));
  CHECK_THAT(number_of(result, "co2_tonnes"), WithinRel(291.42, 0.001));
  CHECK_THAT(number_of(result, "cost_usd"), WithinRel(2 * 1720320, 0.001));
}

TEST_CASE("Every accelerator has a BF16 speed to train at, and one with no wattage gets no energy") {
  for (const estimate::Accelerator& accelerator : estimate::accelerators()) {
    CAPTURE(accelerator.id);
    CHECK(accelerator.dense(estimate::RateFormat::Bf16).has_value());
  }
  const Value result = trained(R"({"accelerator": "tpu_v5p"})");
  CHECK(result.at("outputs.energy_mwh.value").is_null());
  CHECK_THAT(warnings_of(result), ContainsSubstring("No wattage"));
}

TEST_CASE("Too few GPUs to hold the model, and desktop cards in a cluster, are pointed out") {
  CHECK(trained("{}")["warnings"].items().empty());
  CHECK_THAT(warnings_of(trained(R"({"gpus": 8})")), ContainsSubstring("would not fit"));
  CHECK_THAT(warnings_of(trained(R"({"accelerator": "rtx_4090"})")), ContainsSubstring("no fast link"));
}

TEST_CASE("Tapping a real run takes its figures, and dragging across the chart goes from 10 GPUs to a million") {
  const labs::Lab& lab = **labs::find_lab("training-time");
  const labs::Report report(lab, labs::default_inputs(lab));
  const labs::Chart chart = labs::draw_chart(report, 620);
  const labs::Hotspot& largest = chart.hotspots().front();
  CHECK(say(largest.label) == "Try Llama 3.1 405B, which took about 78 days on 16,384 GPUs");
  CHECK(largest.changes["params_b"] == 405.85);
  CHECK(lab.drag(report.inputs(), 620, largest.box.centre())["gpus"] == 16000);
  CHECK(lab.drag(report.inputs(), 620, {0, 100})["gpus"] == 10);
  CHECK(lab.drag(report.inputs(), 620, {620, 100})["gpus"] == 1e6);
}

TEST_CASE("Every diamond has its run's name, and a phone shows as many runs as a desktop") {
  const labs::Lab& lab = **labs::find_lab("training-time");
  const labs::Report report(lab, labs::default_inputs(lab));
  for (const float width : {334.0F, 416.0F, 684.0F}) {
    CAPTURE(width);
    const labs::Chart chart = labs::draw_chart(report, width);
    const auto diamonds = std::ranges::count_if(chart.marks(), [](const labs::Mark& mark) {
      return mark.shape == labs::Mark::Shape::Polygon && mark.paint.ink == labs::Ink::Green;
    });
    long with_gpus = 0;
    for (const Value& run : estimate::catalogue_table("runs")) {
      if (run.at("inputs.gpus").number() == 0) continue;
      ++with_gpus;
      CAPTURE(run["name"]);
      CHECK(std::ranges::count(chart.marks(), run["name"].text(), &labs::Mark::text) == 1);
    }
    CHECK(diamonds == with_gpus);
  }
}

TEST_CASE("The likely time bends away from the stated one as GPUs are added, even if nothing fails") {
  const auto slowdown = [](Value inputs) {
    const Value result = evaluated("training-time", inputs.set("failures_per_gpu_year", 0).set("save_seconds", 0));
    return number_of(result, "likely_days") / number_of(result, "days");
  };
  const auto on = [&](double gpus) { return slowdown(Value::record({{"gpus", gpus}})); };
  CHECK_THAT(on(1000), WithinAbs(1.05, 0.05));
  CHECK(on(10'000) > on(1000) + 0.05);
  CHECK(on(100'000) > 2 * on(10'000));
  CHECK(slowdown(json(R"({"gpus": 100000, "batch_tokens": 268435456})")) < on(100'000) / 2);
  CHECK(slowdown(json(R"({"sequence": 131072})")) > 2);
  CHECK_THAT(slowdown(json(R"({"format": "fp8"})")), WithinAbs(0.7, 0.2));
}

TEST_CASE("With failures alone, no count of GPUs beats the one called fastest") {
  const double fastest = coldplate::estimate::fastest_gpu_count({}).value_or(0);
  const auto days = [](double gpus) {
    return number_of(evaluated("training-time", Value::record({{"gpus", std::round(gpus)}})), "days_with_failures");
  };
  CHECK_THAT(fastest, WithinRel(220'000, 0.03));
  for (const double factor : {0.95, 1.05}) CHECK(days(fastest) < days(factor * fastest));
}
