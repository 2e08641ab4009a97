#include <algorithm>
#include <array>
#include <cmath>

#include "estimate/counting.hpp"
#include "labs/accelerator_input.hpp"
#include "labs/home_setup.hpp"
#include "labs/model_input.hpp"
#include "labs/pictures/machine_picture.hpp"
#include "labs/report.hpp"
#include "labs/two_figures.hpp"

namespace coldplate::labs::each {
namespace {

using namespace base::units;
using base::Bytes;
using base::Value;
using estimate::Fit;
using estimate::MachineKind;
using estimate::Offload;

constexpr double usual_system_memory_gb = 32;
// The rise in perplexity past which the loss is worth a warning.
constexpr double noticeable_loss = 0.1;

bool has_card(const Inputs& inputs) { return !chosen_accelerator(inputs).is_whole_machine(); }
bool has_own_system_memory(const Inputs& inputs) {
  return chosen_accelerator(inputs).kind != MachineKind::UnifiedMemory;
}
bool has_gpu(const Inputs& inputs) { return chosen_accelerator(inputs).kind != MachineKind::Processor; }

Value usual_system_memory(const Inputs& inputs) {
  return has_card(inputs) ? usual_system_memory_gb : chosen_accelerator(inputs).labelled_memory.in(gigabyte);
}

bool is_same_computer(const Inputs& before, const Inputs& after) {
  return before.choice("accelerator") == after.choice("accelerator") || (has_card(before) && has_card(after));
}

Value quant_for_model(const Inputs& inputs) { return is_quantised(model_of(inputs)) ? as_released : usual_quant; }

bool is_stored_alike(const Inputs& before, const Inputs& after) {
  return before.choice("model") == after.choice("model") ||
         (!is_quantised(model_of(before)) && !is_quantised(model_of(after)));
}

void add_outputs(Report& report, const HomeSetup& setup, const Offload& run) {
  const words::Subject text = report.text();
  const estimate::ModelShape& model = setup.question.model;
  const auto rate = [&](const char* key, double tokens) {
    report.output(key, tokens, text("rate", {{"tokens", two_figures(tokens)}}));
  };
  const auto size = [&](const char* key, Bytes bytes) { report.output(key, bytes.in(gigabyte), rounded(bytes)); };
  rate("tokens_per_s", run.likely);
  size("download_gb", run.weights);
  report.output("gpu_share", run.gpu_share, percent(run.gpu_share));
  size("kv_gb", run.cache);
  size("spilt_gb", run.spilt());
  const double layers = estimate::whole_fitting(model.layers * (1 - run.layers_spilt));
  report.output("gpu_layers", layers, text("some_of", {{"some", layers}, {"all", model.layers}}));
  const double expert_layers = model.expert_layers > 0 ? model.expert_layers : model.layers;
  const double moved = estimate::whole_needed(expert_layers * run.experts_spilt);
  report.output("spilt_expert_layers", moved,
                model.experts > 0 ? text("some_of", {{"some", moved}, {"all", expert_layers}}) : text("no_experts"));
  rate("tokens_per_s_low", run.low);
  rate("tokens_per_s_high", run.high);
  report.output("least_token_ms", run.least.in(millisecond), two_figures(run.least));
  if (setup.quant != nullptr) {
    report.output("perplexity_rise", setup.quant->perplexity_rise, percent(setup.quant->perplexity_rise));
  } else {
    report.output("perplexity_rise", {}, text("not_measured"));
  }
  const std::vector<Suggestion> good = models_that_run_well(setup);
  report.output("largest_model", good.empty() ? Value() : good.front().preset->id,
                good.empty() ? text("none") : good.front().preset->name);
}

void show_working(Report& report, const HomeSetup& setup, const Offload& run) {
  const estimate::Accelerator& chip = setup.machine.chip;
  const auto rate = [](const estimate::Tier& tier) { return tier.bandwidth.in(gigabyte / second); };
  const Bytes experts_spilt = run.experts * run.experts_spilt;
  const estimate::ModelShape& model = setup.question.model;
  const words::Args numbers = report.with_inputs(
      {{"bits", setup.question.per_weight.in(bit)},
       {"download_gb", run.weights.in(gigabyte)},
       {"kv_gb", run.cache.in(gigabyte)},
       {"needed_gb", run.needed().in(gigabyte)},
       {"gpus", setup.machine.gpus},
       {"gpu_gb", chip.usable_memory.in(gigabyte)},
       {"gpu_room_gb", run.gpu.room.in(gigabyte)},
       {"system_gb", setup.machine.system_memory.in(gigabyte)*gibibyte.in(gigabyte)},
       {"system_taken_gb", setup.machine.system_memory.in(gigabyte)*gibibyte.in(gigabyte)-run.system.room.in(gigabyte)},
       {"system_room_gb", run.system.room.in(gigabyte)},
       {"spilt_gb", run.spilt().in(gigabyte)},
       {"drive_gb", run.drive.held.in(gigabyte)},
       {"experts_gb", experts_spilt.in(gigabyte)},
       {"picked", model.experts_per_token},
       {"experts", model.experts},
       {"experts_read_gb", run.spilt_experts_read.in(gigabyte)},
       {"layers_spilt", run.layers_spilt},
       {"layers_read_gb", run.layers_read.in(gigabyte)},
       {"outside_read_gb", (run.system.read + run.drive.read).in(gigabyte)},
       {"gpu_read_gb", run.gpu.read.in(gigabyte)},
       {"system_read_gb", run.system.read.in(gigabyte)},
       {"drive_read_gb", run.drive.read.in(gigabyte)},
       {"gpu_rate", rate(run.gpu)},
       {"system_rate", rate(run.system)},
       {"drive_rate", rate(run.drive)},
       {"efficiency", estimate::system_memory_efficiency},
       {"all_in_gpu_ms", run.all_in_gpu.in(millisecond)},
       {"lost_ms", (run.all_in_gpu - run.gpu.read / run.gpu.bandwidth).in(millisecond)},
       {"gpu_ms", run.gpu.time.in(millisecond)},
       {"system_ms", run.system.time.in(millisecond)},
       {"drive_ms", run.drive.time.in(millisecond)},
       {"least_ms", run.least.in(millisecond)},
       {"likely", run.likely}});
  const bool spills = run.spilt() > Bytes();
  const bool swaps = run.fit == Fit::TooBig;
  for (const auto& [key, applies] : {std::pair{"download", true},
                                     {"needed", true},
                                     {"gpu_room", setup.has_gpu()},
                                     {"spilt", setup.has_gpu()},
                                     {"system_room", spills},
                                     {"drive", swaps},
                                     {model.experts > 0 ? "expert_reading" : "reading", spills},
                                     {swaps ? "least_with_drive" : "least", true},
                                     {spills ? "gpu_time" : "all_in_gpu", setup.has_gpu()},
                                     {"system_time", spills},
                                     {"drive_time", swaps},
                                     {"speed", true}}) {
    if (applies) report.step(key, numbers);
  }
}

void warn(Report& report, const HomeSetup& setup, const Offload& run) {
  const estimate::ModelShape& model = setup.question.model;
  const estimate::HomeMachine& machine = setup.machine;
  warn_of_guessed_model(report);
  if (machine.chip.kind == MachineKind::UnifiedMemory) {
    if (std::ranges::count(machine.chip.memory_options, machine.system_memory) == 0)
      report.warn("not_sold",
                  {{"name", words::named(machine.chip.name)}, {"size", machine.system_memory.in(gigabyte)}});
    if (run.fit == Fit::Offloaded) report.warn("unified_spill");
  }
  if (setup.quant != nullptr && is_quantised(model) && setup.quant->per_weight > estimate::stored_width(model)) {
    report.warn("wider_than_released", {{"bits", rounded(estimate::stored_width(model).in(bit))}});
  } else if (setup.quant != nullptr && setup.quant->perplexity_rise > noticeable_loss) {
    report.warn("coarse", {{"name", setup.quant->id}, {"loss", percent(setup.quant->perplexity_rise)}});
  }
  if (run.fit != Fit::Fits && run.cache > 0.25 * run.weights) report.warn("long_chat", {{"size", rounded(run.cache)}});
  if (model.max_context > 0 && setup.question.context > model.max_context)
    report.warn("long_context", {{"max_context", model.max_context}});
}

void evaluate(const Inputs& inputs, Report& report) {
  constexpr std::array verdicts{"fits", "offloaded", "too-big"};
  const HomeSetup setup(inputs);
  const Offload run = setup.run();
  add_outputs(report, setup, run);
  show_working(report, setup, run);
  warn(report, setup, run);

  const words::Args numbers = {
      {"speed", two_figures(run.likely)},
      {"pace", report.text()(runs_well(run) ? "pace.good" : "pace.slow")},
      {"download", rounded(run.weights)},
      {"spilt", rounded(run.spilt())},
      {"excess", rounded(run.drive.held)},
      {"spare", rounded(setup.has_gpu() ? run.gpu.room - run.gpu.held : run.system.room - run.system.held)}};
  const char* const verdict = verdicts[static_cast<size_t>(run.fit)];
  report.decide(verdict, run.fit == Fit::TooBig ? Tone::Bad : runs_well(run) ? Tone::Good : Tone::Neutral, numbers);
  if (run.fit == Fit::Fits && !setup.has_gpu()) {
    report.answer("no_card", numbers);
  } else {
    report.answer(run.fit == Fit::Offloaded && run.experts_spilt > 0 && run.layers_spilt == 0 ? "experts" : verdict,
                  numbers);
  }
  if (const double most = is_custom_model(inputs) ? largest_size(setup, Fit::Fits) / 1e9 : 0; most > 0)
    report.limit("params_b", most, {{"billions", most}});
  // A typed size that only spills has that mark to go by.
  if (runs_well(run) || (is_custom_model(inputs) && run.fit == Fit::Offloaded)) return;
  if (const std::optional<Remedy> remedy = nearest_that_fits(inputs))
    report.offer(remedy->key, remedy->changes, remedy->args);
}

// What people own comes first.
Input machine_input() {
  Input input = accelerator_input();
  input.initial = usual_card;
  std::vector<Choice> choices;
  for (const MachineKind kind : {MachineKind::DesktopCard, MachineKind::UnifiedMemory, MachineKind::Processor,
                                 MachineKind::WorkstationCard, MachineKind::DataCentre}) {
    for (const estimate::Accelerator& chip : estimate::accelerators()) {
      if (chip.kind == kind) choices.push_back(choice_of(chip));
    }
  }
  choices.push_back(input.choices.back());
  input.choices = choices;
  return input;
}

Input quant_input() {
  const words::Subject text("labs/my-machine");
  Input input{.key = "quant", .choices = {{std::string(as_released)}}, .follows = quant_for_model};
  input.outlasts = is_stored_alike;
  for (const estimate::Quantisation& quant : estimate::quantisations()) {
    input.choices.push_back(
        {quant.id, text("quant", {{"name", quant.id}, {"bits", rounded(quant.per_weight.in(bit))}})});
  }
  return input;
}

Input starting_at(Input input, double initial) {
  input.initial = initial;
  return input;
}

Input shown_if(Input input, bool (*shown)(const Inputs&)) {
  input.shown = shown;
  return input;
}

void picture_of_my_machine(const Report& report, Chart& chart) { draw_machine(report, chart); }

}  // namespace

Lab my_machine() {
  return {
      .id = "my-machine",
      .inputs = {machine_input(),
                 starting_at(custom_memory_input(), 16),
                 starting_at(custom_bandwidth_input(), 500),
                 model_input(),
                 shown_if(params_input(32), is_custom_model),
                 quant_input(),
                 {.key = "gpus",
                  .initial = 1,
                  .rule = {.min = 1, .max = 16, .whole = true},
                  .stops = {1, 2, 3, 4},
                  .shown = has_card},
                 {.key = "system_memory_gb",
                  .rule = {.min = 1, .max = 1e5, .unit = "GB"},
                  .stops = {8, 16, 18, 24, 32, 36, 48, 64, 96, 128, 192, 256, 512},
                  .follows = usual_system_memory,
                  .outlasts = is_same_computer},
                 {.key = "context",
                  .initial = 4096,
                  .rule = {.min = 1, .max = 1e8, .whole = true, .unit = "tokens"},
                  .stops = {512, 1024, 2048, 4096, 8192, 16384, 32768, 65536, 131072}},
                 {.key = "view",
                  .initial = "speed",
                  .choices = {{"speed"}, {"quality"}, {"models"}, {"memory"}},
                  .assumption = true},
                 {.key = "system_bandwidth_gb_s",
                  .initial = estimate::typical_processor().bandwidth.in(gigabyte / second),
                  .rule = {.min = 1, .max = 1e5, .unit = "GB/s"},
                  .stops = {25.6, 51.2, 76.8, 89.6, 102.4, 204.8, 460.8},
                  .assumption = true,
                  .shown = has_own_system_memory},
                 {.key = "drive_gb_s",
                  .initial = 3,
                  .rule = {.min = 0.01, .max = 1000, .unit = "GB/s"},
                  .stops = {0.15, 0.5, 3, 7, 14},
                  .assumption = true},
                 {.key = "kv_bits",
                  .initial = 16,
                  .rule = {.min = 1, .max = 32, .unit = "bits"},
                  .stops = {4, 8, 16},
                  .assumption = true},
                 shown_if(memory_fill_input(), has_gpu)},
      .outputs = {{"tokens_per_s", "tokens/s"},
                  {"download_gb", "GB"},
                  {"gpu_share", "share"},
                  {"kv_gb", "GB"},
                  {"spilt_gb", "GB"},
                  {"gpu_layers", ""},
                  {"spilt_expert_layers", ""},
                  {"tokens_per_s_low", "tokens/s"},
                  {"tokens_per_s_high", "tokens/s"},
                  {"least_token_ms", "ms"},
                  {"perplexity_rise", "share"},
                  {"largest_model", ""}},
      .front = {"accelerator", "model", "params_b", "quant"},
      .settle = settle_model,
      .evaluate = evaluate,
      .draw = picture_of_my_machine,
      .measures_device = [](const Inputs& inputs) { return inputs.choice("view") == "memory"; },
  };
}

}  // namespace coldplate::labs::each
