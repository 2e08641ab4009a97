#include "chart/fit.hpp"
#include "chart/text.hpp"
#include "estimate/counting.hpp"
#include "estimate/memory.hpp"
#include "labs/fair_digits.hpp"
#include "labs/gpu_tiles.hpp"
#include "labs/memory_fills.hpp"
#include "labs/model_input.hpp"
#include "labs/pictures/glances.hpp"
#include "labs/report.hpp"

namespace coldplate::labs::each {
namespace {

using namespace base::units;

estimate::MemoryQuestion question_of(const Inputs& inputs) {
  return {.parameters = inputs.number("params_b") * 1e9,
          .per_weight = inputs.number("bits") * bit,
          .gpu_memory = inputs.number("gpu_memory_gb") * gigabyte,
          .working_room = inputs.number("working_room"),
          .train_fill = inputs.number("train_fill")};
}

int gpus_in_server(const Report& report) {
  const base::Value& shown = report.shown();
  return shown.has("server") || shown.has("module") ? static_cast<int>(shown["holds"].number()) : 8;
}

void answer(Report& report, const estimate::MemoryQuestion& question, const estimate::MemoryNeed& need) {
  const auto count = [](double gpus) { return gpus < 1e4 ? rounded(gpus) : short_number(to_digits(gpus)); };
  const bool one = need.gpus_to_serve == 1;
  const int digits = digits_against(need.to_serve.in(byte), question.gpu_memory.in(byte));
  report.answer(one ? "one" : "many", {{"to_serve", count(need.gpus_to_serve)},
                                       {"to_train", count(need.gpus_to_train)},
                                       {"size", rounded(need.to_serve, digits)},
                                       {"holds", rounded(question.gpu_memory, 6)}});

  // A slider has room for one mark, so it shows the next thing to fill up.
  const double gpus = one ? 1 : gpus_in_server(report);
  const double full_at = question.parameters / 1e9 * (gpus * question.gpu_memory / need.to_serve);
  const double shown = full_at >= 10 ? estimate::whole_fitting(full_at) : estimate::whole_fitting(10 * full_at) / 10;
  report.limit("params_b", full_at, {{"gpus", gpus}, {"size", shown}});
}

void evaluate(const Inputs& inputs, Report& report) {
  const estimate::MemoryQuestion question = question_of(inputs);
  const estimate::MemoryNeed need = estimate::memory_need(question);
  report.output("weights_gb", need.weights.in(gigabyte), rounded(need.weights));
  report.output("serve_gb", need.to_serve.in(gigabyte), rounded(need.to_serve));
  report.output("gpus_to_serve", need.gpus_to_serve, rounded(need.gpus_to_serve));
  report.output("train_gb", need.to_train.in(gigabyte), rounded(need.to_train));
  report.output("gpus_to_train", need.gpus_to_train, rounded(need.gpus_to_train));

  const words::Args numbers = {{"params_b", inputs.number("params_b")},
                               {"bits", inputs.number("bits")},
                               {"gpu_gb", question.gpu_memory.in(gigabyte)},
                               {"working_room", question.working_room},
                               {"train_fill", question.train_fill},
                               {"train_bytes", estimate::training_bytes_per_parameter.in(byte)},
                               {"weights_gb", need.weights.in(gigabyte)},
                               {"serve_gb", need.to_serve.in(gigabyte)},
                               {"train_gb", need.to_train.in(gigabyte)},
                               {"serve_ratio", need.to_serve / question.gpu_memory},
                               {"train_ratio", need.to_train / (question.gpu_memory * question.train_fill)},
                               {"gpus_to_serve", rounded(need.gpus_to_serve)},
                               {"gpus_to_train", rounded(need.gpus_to_train)}};
  for (const char* step : {"weights", "serve", "gpus_to_serve", "train", "gpus_to_train"}) report.step(step, numbers);
  report.summarise(numbers);
  answer(report, question, need);
  if (question.per_weight <= 4 * bit) report.warn("few_bits");
  warn_of_guessed_model(report);

  report.drive("memory_share", need.to_serve / question.gpu_memory);
  report.drive("gpus", need.gpus_to_serve);
}

void picture_of_gpu_memory(const Report& report, Chart& chart) {
  const words::Subject text = report.text();
  const estimate::MemoryQuestion question = question_of(report.inputs());
  const estimate::MemoryNeed need = estimate::memory_need(question);
  const auto in_gpus = [&](base::Bytes per_parameter) {
    return question.parameters * per_parameter / question.gpu_memory;
  };

  const bool narrow = chart.width() < 480;
  const Box serving{0, 26, chart.width(), narrow ? 54.0F : 88.0F};
  const Box training{0, serving.bottom() + 32, chart.width(), 2 * serving.height + 12};
  const double gpus_per_card =
      draw_gpu_rows(chart, {{.area = serving,
                             .gpus = need.gpus_to_serve,
                             .contents = {{in_gpus(question.per_weight), weights_fill},
                                          {in_gpus(question.per_weight * question.working_room), working_fill}}},
                            {.area = training,
                             .gpus = need.gpus_to_train,
                             .contents = {{in_gpus(estimate::training_weight_bytes), weights_fill},
                                          {in_gpus(estimate::training_gradient_bytes), gradients_fill},
                                          {in_gpus(estimate::training_optimiser_bytes), optimiser_fill}},
                             .usable = question.train_fill}});

  const Message scale = gpus_per_card > 1 ? text("chart.many", {{"gpus", rounded(gpus_per_card)}})
                                          : text("chart.one", {{"memory", rounded(question.gpu_memory)}});
  label_ends(chart, {0, serving.y - 15}, chart.width(), {text("chart.serve"), {.font = Font::BodyBold}},
             {scale, {.ink = Ink::Muted}});
  wrap_label(chart, {0, training.y - 15}, chart.width(), text("chart.train"), {.font = Font::BodyBold});

  const float legend_top = training.bottom() + 2;
  chart.set_height(legend_top + legend(chart, legend_top,
                                       {{text("chart.weights"), weights_fill},
                                        {text("chart.working_room"), working_fill},
                                        {text("chart.gradients"), gradients_fill},
                                        {text("chart.optimiser"), optimiser_fill},
                                        {text("chart.kept_free"), kept_free_fill}}));
}

}  // namespace

Lab gpu_memory() {
  Input bits = bits_input();
  bits.rule.max = 64;
  return {
      .id = "gpu-memory",
      .inputs = {model_input(),
                 params_input(70),
                 bits,
                 {.key = "gpu_memory_gb",
                  .initial = 80,
                  .rule = {.min = 0.1, .max = 1e5, .unit = "GB"},
                  .stops = {8, 12, 16, 24, 32, 40, 48, 80, 96, 141, 180, 192, 288}},
                 {.key = "working_room",
                  .initial = 0.2,
                  .rule = {.min = 0, .max = 100, .unit = "share"},
                  .stops = {0, 0.1, 0.2, 0.3, 0.5, 0.75, 1},
                  .assumption = true},
                 {.key = "train_fill",
                  .initial = 0.9,
                  .rule = {.min = 0.01, .max = 1, .unit = "share"},
                  .stops = {0.5, 0.6, 0.7, 0.8, 0.9, 1},
                  .assumption = true}},
      .outputs = {{"weights_gb", "GB"},
                  {"serve_gb", "GB"},
                  {.key = "gpus_to_serve", .unit = "GPUs"},
                  {"train_gb", "GB"},
                  {.key = "gpus_to_train", .unit = "GPUs"}},
      .front = {"params_b", "bits", "gpu_memory_gb"},
      .settle = settle_model,
      .evaluate = evaluate,
      .draw = picture_of_gpu_memory,
      .glance =
          [](const Report& report, Chart& chart) {
            glance_at_memory(chart, report.text(), question_of(report.inputs()), gpus_in_server(report));
          },
  };
}

}  // namespace coldplate::labs::each
