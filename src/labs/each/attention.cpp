#include "estimate/attention.hpp"

#include <algorithm>
#include <cmath>

#include "labs/accelerator_input.hpp"
#include "labs/pictures/attention_picture.hpp"
#include "labs/pictures/glances.hpp"
#include "labs/report.hpp"
#include "labs/two_figures.hpp"

namespace coldplate::labs::each {
namespace {

using namespace base::units;

// The shared memory of one multiprocessor, on an H100 or a B200.
constexpr base::Bytes room_on_die = 228 * 1024 * byte;

estimate::AttentionQuestion question_of(const Inputs& inputs) {
  return {inputs.number("sequence"), inputs.number("head_size"), inputs.number("tile")};
}

estimate::Roofline roof_of(const Inputs& inputs) {
  const estimate::Accelerator chip = chosen_accelerator(inputs);
  // A test holds every accelerator to having this rate.
  return {chip.dense(estimate::RateFormat::Bf16).value_or(base::FlopRate()), chip.bandwidth};
}

// The side at which tile² + 3 × tile × head numbers fill the room.
double largest_tile(double head_size) {
  return std::floor(std::sqrt(2.25 * head_size * head_size + room_on_die / (2 * byte)) - 1.5 * head_size);
}

double busy_share(const estimate::Roofline& roof, const estimate::AttentionWay& way) {
  return roof.attainable(way.intensity) / roof.peak;
}

void evaluate(const Inputs& inputs, Report& report) {
  const estimate::AttentionQuestion question = question_of(inputs);
  const estimate::Roofline roof = roof_of(inputs);
  const estimate::AttentionCost cost = estimate::attention_cost(question, roof);
  const double scores = question.sequence * question.sequence;
  const double gain = cost.plain.time / cost.tiled.time;
  for (const auto& [name, way] : {std::pair{std::string("plain"), cost.plain}, {"tiled", cost.tiled}}) {
    report.output(name + "_gb", way.traffic.in(gigabyte), rounded(way.traffic));
    report.output(name + "_ms", way.time.in(millisecond), two_figures(way.time));
    report.output(name + "_intensity", way.intensity, rounded(way.intensity));
  }
  report.output("scores", scores, rounded(scores));
  report.output("scores_gb", cost.scores.in(gigabyte), rounded(cost.scores));
  report.output("passes", cost.passes, rounded(cost.passes));

  const words::Args numbers = report.with_inputs({{"scores_gb", cost.scores.in(gigabyte)},
                                                  {"table_gb", cost.table.in(gigabyte)},
                                                  {"passes", cost.passes},
                                                  {"plain_gb", cost.plain.traffic.in(gigabyte)},
                                                  {"tiled_gb", cost.tiled.traffic.in(gigabyte)},
                                                  {"gflop", cost.work.in(1e9 * flop)},
                                                  {"peak", roof.peak.in(teraflop / second)},
                                                  {"bandwidth", roof.bandwidth.in(terabyte / second)},
                                                  {"plain_ms", cost.plain.time.in(millisecond)},
                                                  {"tiled_ms", cost.tiled.time.in(millisecond)}});
  for (const char* step : {"scores", "table", "plain", "tiled", "work", "plain_time", "tiled_time"})
    report.step(step, numbers);

  const words::Args figures = {
      {"gain", two_figures(gain)},
      {"plain", report.figure("plain_gb").text},
      {"tiled", report.figure("tiled_gb").text},
      {"plain_time", report.figure("plain_ms").text},
      {"tiled_time", report.figure("tiled_ms").text},
      {"needed", rounded(cost.on_die, digits_against(cost.on_die.in(byte), room_on_die.in(byte)))},
      {"room", rounded(room_on_die, 3)},
      {"tile", largest_tile(question.head_size)}};
  const bool spills = cost.on_die > room_on_die;
  const char* const verdict = spills ? "too_big" : gain > 1.05 ? "faster" : gain < 0.95 ? "slower" : "same";
  report.decide(verdict, spills ? Tone::Bad : Tone::Neutral, figures);
  report.answer(verdict, figures);
  report.limit("tile", largest_tile(question.head_size), figures);
  if (const estimate::Accelerator chip = chosen_accelerator(inputs);
      chip.id != "custom" && 2 * cost.scores > chip.usable_memory)
    report.warn("no_room", {{"needed", rounded(2 * cost.scores)}, {"name", name_of(chip)}});
  report.drive("compute_share", busy_share(roof, spills ? cost.plain : cost.tiled));
}

void picture_of_attention(const Report& report, Chart& chart) {
  draw_attention(chart, report, question_of(report.inputs()), roof_of(report.inputs()));
}

}  // namespace

Lab attention() {
  return {.id = "attention",
          .inputs = {{.key = "sequence",
                      .initial = 32768,
                      .rule = {.min = 1, .max = 1e7, .whole = true, .unit = "tokens"},
                      .stops = {512, 1024, 2048, 4096, 8192, 16384, 32768, 65536, 131072, 262144}},
                     {.key = "tile",
                      .initial = 256,
                      .rule = {.min = 1, .max = 1e6, .whole = true, .unit = "tokens"},
                      .stops = {8, 16, 32, 64, 128, 192, 256, 512, 1024}},
                     {.key = "head_size",
                      .initial = 64,
                      .rule = {.min = 1, .max = 1e4, .whole = true},
                      .stops = {32, 64, 128, 256}},
                     accelerator_input(),
                     custom_bandwidth_input(),
                     custom_tflops_input()},
          .outputs = {{"plain_gb", "GB"},
                      {"tiled_gb", "GB"},
                      {"plain_ms", "ms"},
                      {"tiled_ms", "ms"},
                      {"plain_intensity", "FLOP/byte"},
                      {"tiled_intensity", "FLOP/byte"},
                      {"scores"},
                      {"scores_gb", "GB"},
                      {"passes"}},
          .front = {"tile", "sequence", "accelerator"},
          .evaluate = evaluate,
          .draw = picture_of_attention,
          .glance = [](const Report& report, Chart& chart) {
            glance_at_chip_time(chart, report.text(), report.load()["compute_share"].number());
          }};
}

}  // namespace coldplate::labs::each
