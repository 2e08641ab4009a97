#include "estimate/training_memory.hpp"

#include "estimate/memory.hpp"
#include "estimate/serving_runs.hpp"
#include "labs/accelerator_input.hpp"
#include "labs/fair_digits.hpp"
#include "labs/model_input.hpp"
#include "labs/pictures/training_memory_picture.hpp"
#include "labs/report.hpp"
#include "labs/training_inputs.hpp"

namespace coldplate::labs::each {
namespace {

using namespace base::units;
using estimate::Recomputation;
using estimate::TrainingMethod;

bool uses_adapter(const Inputs& inputs) { return inputs.choice("method") != "full"; }

estimate::TrainingMemoryQuestion question_of(const Inputs& inputs) {
  const std::string& method = inputs.choice("method");
  const std::string& recomputation = inputs.choice("recomputation");
  return {.model = model_of(inputs),
          .method = method == "full"    ? TrainingMethod::Full
                    : method == "qlora" ? TrainingMethod::Qlora
                                        : TrainingMethod::Lora,
          .lora_rank = inputs.number("lora_rank"),
          .gpus = inputs.number("gpus"),
          .zero_stage = static_cast<int>(inputs.number("zero_stage")),
          .batch = inputs.number("batch"),
          .sequence = inputs.number("sequence"),
          .recomputation = recomputation == "none"        ? Recomputation::None
                           : recomputation == "selective" ? Recomputation::Selective
                                                          : Recomputation::Full,
          .per_frozen_weight = method == "lora8" ? std::optional(byte) : std::nullopt,
          .optimiser = optimiser_of(inputs)};
}

base::Bytes room_of(const Inputs& inputs) {
  return chosen_accelerator(inputs).usable_memory * inputs.number("memory_fill");
}

void show_working(Report& report, const estimate::TrainingMemoryQuestion& question,
                  const estimate::TrainingMemory& memory, bool can_fit) {
  const Inputs& inputs = report.inputs();
  const estimate::TrainingMemory whole = estimate::unshared_training_memory(question);
  const estimate::TrainingSplit split = estimate::training_split(question);
  const estimate::StateWidths widths = estimate::state_widths(question.optimiser);
  const words::Args numbers =
      report.with_inputs({{"gradient_bytes", widths.gradient.in(byte)},
                          {"optimiser_bytes", widths.optimiser.in(byte)},
                          {"trained_bytes", (widths.weight + widths.gradient + widths.optimiser).in(byte)},
                          {"buffers_gb", memory.buffers.in(gigabyte)},
                          {"error", percent(estimate::training_error("memory_all").median)},
                          {"layers", question.model.layers},
                          {"hidden", question.model.hidden_size},
                          {"heads", question.model.heads},
                          {"vocabulary", question.model.vocabulary},
                          {"adapter_size", question.model.adapter_size},
                          {"trained_b", report.number("trained_params_b")},
                          {"frozen_bytes", estimate::bytes_per_frozen_weight(question).in(byte)},
                          {"weights_gb", whole.weights.in(gigabyte)},
                          {"gradients_gb", whole.gradients.in(gigabyte)},
                          {"optimiser_gb", whole.optimiser.in(gigabyte)},
                          {"whole_gb", whole.state().in(gigabyte)},
                          {"state_gb", memory.state().in(gigabyte)},
                          {"activations_gb", memory.activations.in(gigabyte)},
                          {"total_gb", memory.total().in(gigabyte)},
                          {"shared_gb", split.shared.in(gigabyte)},
                          {"on_each_gb", split.on_each.in(gigabyte)},
                          {"room_gb", room_of(inputs).in(gigabyte)},
                          {"needed", report.figure("gpus_needed").text}});
  if (uses_adapter(inputs)) report.step("adapter", numbers);
  report.step(uses_adapter(inputs) ? "adapter_state" : "state", numbers);
  report.step("stage_" + std::to_string(question.zero_stage), numbers);
  report.step("activations_" + inputs.choice("recomputation"), numbers);
  report.step("total", numbers);
  report.step(can_fit ? "gpus_needed" : "never", numbers);
}

void evaluate(const Inputs& inputs, Report& report) {
  const estimate::TrainingMemoryQuestion question = question_of(inputs);
  const estimate::TrainingMemory memory = estimate::training_memory(question);
  const estimate::TrainingMemory whole = estimate::unshared_training_memory(question);
  const base::Bytes room = room_of(inputs);
  const std::optional<double> needed = estimate::gpus_for_training(question, room);
  const double trained_b = estimate::trained_params(question) / 1e9;
  const Message needed_text = needed ? rounded(*needed) : report.text()("never");
  const int digits = digits_against(memory.total().in(byte), room.in(byte));

  report.output("total_gb_per_gpu", memory.total().in(gigabyte), rounded(memory.total(), digits));
  report.output("gpus_needed", needed ? base::Value(*needed) : base::Value(), needed_text);
  report.output("state_gb_per_gpu", memory.state().in(gigabyte), rounded(memory.state(), 3));
  report.output("activations_gb", memory.activations.in(gigabyte), about(rounded(memory.activations)));
  report.output("buffers_gb", memory.buffers.in(gigabyte), about(rounded(memory.buffers)));
  report.output("state_gb", whole.state().in(gigabyte), rounded(whole.state(), 3));
  report.output("trained_params_b", trained_b, report.text()("billions", {{"count", rounded(trained_b)}}));

  show_working(report, question, memory, needed.has_value());

  const bool fits = needed && *needed <= question.gpus;
  const char* const unshareable = memory.activations + memory.buffers >= room ? "activations" : "share_more";
  const char* const verdict = fits ? "fits" : needed ? "more_gpus" : unshareable;
  const words::Args figures = {{"total", rounded(memory.total(), digits)},
                               {"room", rounded(room, digits)},
                               {"weights", rounded(memory.weights)},
                               {"needed", needed_text}};
  report.decide(verdict, fits ? Tone::Good : Tone::Bad, figures);
  report.answer(verdict, figures);
  if (needed && *needed > 1) report.limit("gpus", *needed, figures);
  warn_of_guessed_model(report);
  if (question.model.experts > 0) report.warn("experts");
  if (needed) report.drive("gpus", *needed);
  report.drive("memory_share", memory.total() / chosen_accelerator(inputs).usable_memory);
}

void picture_of_training_memory(const Report& report, Chart& chart) {
  draw_training_memory(chart, report.text(), question_of(report.inputs()), room_of(report.inputs()));
}

}  // namespace

Lab training_memory() {
  return {
      .id = "training-memory",
      .inputs =
          {model_input(),
           params_input(8),
           {.key = "method", .initial = "full", .choices = {{"full"}, {"lora"}, {"lora8"}, {"qlora"}}},
           {.key = "gpus",
            .initial = 8,
            .rule = {.min = 1, .max = 1e7, .whole = true},
            .stops = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024}},
           {.key = "zero_stage", .initial = 1, .rule = {.min = 0, .max = 3, .whole = true}, .stops = {0, 1, 2, 3}},
           as_assumption(accelerator_input()),
           as_assumption(custom_memory_input()),
           {.key = "batch",
            .initial = 1,
            .rule = {.min = 1, .max = 1e6, .whole = true},
            .stops = {1, 2, 4, 8, 16, 32, 64},
            .assumption = true},
           {.key = "sequence",
            .initial = 2048,
            .rule = {.min = 1, .max = 1e8, .whole = true, .unit = "tokens"},
            .stops = {512, 1024, 2048, 4096, 8192, 16384, 32768, 131072},
            .assumption = true},
           {.key = "recomputation",
            .initial = "selective",
            .choices = {{"none"}, {"selective"}, {"full"}},
            .assumption = true},
           {.key = "lora_rank",
            .initial = 16,
            .rule = {.min = 1, .max = 4096, .whole = true},
            .stops = {4, 8, 16, 32, 64, 128, 256},
            .assumption = true,
            .shown = uses_adapter},
           memory_fill_input(),
           optimiser_input()},
      .outputs = {{.key = "total_gb_per_gpu", .unit = "GB"},
                  {.key = "gpus_needed", .unit = "GPUs"},
                  {"state_gb_per_gpu", "GB"},
                  {"activations_gb", "GB"},
                  {"buffers_gb", "GB"},
                  {"state_gb", "GB"},
                  {"trained_params_b", "billion"}},
      .front = {"params_b", "gpus", "zero_stage"},
      .settle = settle_model,
      .evaluate = evaluate,
      .draw = picture_of_training_memory,
  };
}

}  // namespace coldplate::labs::each
