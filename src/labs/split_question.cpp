#include "labs/split_question.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "estimate/split_search.hpp"
#include "labs/accelerator_input.hpp"
#include "labs/model_input.hpp"
#include "labs/training_inputs.hpp"

namespace coldplate::labs {
namespace {

using base::Value;

// In the order of estimate::Kept.
constexpr std::array<const char*, 3> recompute_ids{"none", "selective", "full"};
constexpr std::array<const char*, 6> cut_keys{"tensor", "pipeline",   "context_parallel",
                                              "expert", "zero_stage", "recompute"};
constexpr double most_gpus = 1e7;

estimate::TrainingJob job_of(const Inputs& inputs, const estimate::Accelerator& chip) {
  const base::Bandwidth port = estimate::find_entry(estimate::links(), inputs.choice("network"))->one_way;
  return {{model_of(inputs), inputs.number("sequence")},
          {chip, estimate::rate_format(inputs.choice("format")), port},
          inputs.number("gpus"),
          optimiser_of(inputs)};
}

estimate::TrainingPlan plan_of(const Inputs& inputs) {
  return {.tensor = inputs.number("tensor"),
          .pipeline = inputs.number("pipeline"),
          .context = inputs.number("context_parallel"),
          .expert = inputs.number("expert"),
          .zero_stage = static_cast<int>(inputs.number("zero_stage")),
          .kept = static_cast<estimate::Kept>(std::ranges::find(recompute_ids, inputs.choice("recompute")) -
                                              recompute_ids.begin()),
          .micro_batch = inputs.number("micro_batch"),
          .accumulation = inputs.number("accumulation"),
          .interleave = inputs.number("interleave")};
}

Value simplest_inputs(const Inputs& inputs) {
  const estimate::Accelerator chip = chosen_accelerator(inputs);
  return inputs_for(estimate::simplest_plan(job_of(inputs, chip), chip.usable_memory * inputs.number("memory_fill"),
                                            inputs.number("batch_tokens")));
}

template <size_t Index>
Value simplest(const Inputs& inputs) {
  return simplest_inputs(inputs)[cut_keys[Index]];
}

// Once one is the visitor's own, they all are.
bool keeps_cuts(const Inputs& before, const Inputs& /*after*/) {
  const Value usual = simplest_inputs(before);
  return std::ranges::any_of(cut_keys, [&](const char* key) { return before.values()[key] != usual[key]; });
}

// 4 million tokens, as for Llama 2, and on a larger cluster up to Llama 3.1's 16 million.
Value usual_batch(const Inputs& inputs) { return std::clamp(4096 * inputs.number("gpus"), 0x1p22, 0x1p24); }

// Thinner slices take more sequences at once, so that each GPU has as much to do.
Value usual_micro_batch(const Inputs& inputs) { return std::max(1.0, std::floor(inputs.number("tensor") / 8)); }

Value usual_accumulation(const Inputs& inputs) {
  return estimate::accumulation_for(job_of(inputs, chosen_accelerator(inputs)), plan_of(inputs),
                                    inputs.number("batch_tokens"));
}

Input count(std::string_view key, std::vector<double> stops, double most = most_gpus) {
  return {.key = key, .initial = 1, .rule = {.min = 1, .max = most, .whole = true}, .stops = std::move(stops)};
}

Input following(Input input, Value (*follows)(const Inputs&), bool (*outlasts)(const Inputs&, const Inputs&)) {
  input.follows = follows;
  input.outlasts = outlasts;
  return input;
}

Input network_input() {
  Input input{.key = "network", .initial = "ib_ndr", .assumption = true};
  for (const estimate::Link& link : estimate::links()) {
    if (link.kind == estimate::LinkKind::NetworkPort) input.choices.push_back({link.id, words::named(link.name)});
  }
  return input;
}

}  // namespace

std::vector<Input> split_inputs() {
  Input expert = following(count("expert", {1, 2, 4, 8, 16, 32, 64}), simplest<3>, keeps_cuts);
  expert.shown = [](const Inputs& inputs) { return inputs.number("expert") > 1 || model_of(inputs).experts > 0; };
  return {
      model_input(),
      params_input(70),
      {.key = "gpus",
       .initial = 1024,
       .rule = {.min = 1, .max = most_gpus, .whole = true, .unit = "GPUs"},
       .stops = {8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768, 65536}},
      accelerator_input(),
      as_assumption(custom_memory_input()),
      as_assumption(custom_bandwidth_input()),
      as_assumption(custom_tflops_input()),
      {.key = "sequence",
       .initial = 8192,
       .rule = {.min = 1, .max = 1e8, .whole = true, .unit = "tokens"},
       .stops = {2048, 4096, 8192, 16384, 32768, 65536, 131072, 262144}},
      training_format_input(),
      optimiser_input(),
      network_input(),
      memory_fill_input(),
      // Each of the rest stands after all that it follows.
      {.key = "batch_tokens",
       .rule = {.min = 1, .max = 1e10, .whole = true, .unit = "tokens"},
       .stops = {0x1p19, 0x1p20, 0x1p21, 0x1p22, 0x1p23, 0x1p24, 0x1p25, 0x1p26},
       .assumption = true,
       .follows = usual_batch,
       .outlasts = [](const Inputs& before,
                      const Inputs&) { return before.values()["batch_tokens"] != usual_batch(before); }},
      following(count("tensor", {1, 2, 4, 8, 16, 32, 64}), simplest<0>, keeps_cuts),
      following(count("pipeline", {1, 2, 4, 8, 16, 32, 64}), simplest<1>, keeps_cuts),
      following(count("context_parallel", {1, 2, 4, 8, 16, 32}), simplest<2>, keeps_cuts),
      expert,
      following({.key = "zero_stage", .initial = 0, .rule = {.min = 0, .max = 3, .whole = true}, .stops = {0, 1, 2, 3}},
                simplest<4>, keeps_cuts),
      following(
          {.key = "recompute", .initial = "none", .choices = {{"none"}, {"selective"}, {"full"}}, .assumption = true},
          simplest<5>, keeps_cuts),
      following(as_assumption(count("micro_batch", {1, 2, 4, 8, 16, 32, 64})), usual_micro_batch,
                [](const Inputs& before, const Inputs&) {
                  return before.values()["micro_batch"] != usual_micro_batch(before);
                }),
      following(as_assumption(count("accumulation", {1, 2, 4, 8, 16, 32, 64, 128, 256}, 1e10)), usual_accumulation,
                [](const Inputs& before, const Inputs&) {
                  return before.values()["accumulation"] != usual_accumulation(before);
                }),
      as_assumption(count("interleave", {1, 2, 4, 8}, 1000))};
}

Value inputs_for(const estimate::TrainingPlan& plan) {
  return Value::record({{"tensor", plan.tensor},
                        {"pipeline", plan.pipeline},
                        {"context_parallel", plan.context},
                        {"expert", plan.expert},
                        {"zero_stage", plan.zero_stage},
                        {"recompute", recompute_ids[static_cast<size_t>(plan.kept)]},
                        {"micro_batch", plan.micro_batch},
                        {"accumulation", plan.accumulation},
                        {"interleave", plan.interleave}});
}

Value with_simplest_plan(Inputs inputs, Value changes) {
  for (const auto& [key, value] : changes.fields()) inputs.set(key, value);
  for (const Value plan = simplest_inputs(inputs); const auto& [key, value] : plan.fields()) changes.set(key, value);
  return changes;
}

SplitUp::SplitUp(const Inputs& inputs)
    : chip(chosen_accelerator(inputs)),
      job(job_of(inputs, chip)),
      plan(plan_of(inputs)),
      room(chip.usable_memory * inputs.number("memory_fill")),
      fault(estimate::split_fault(job, plan)),
      memory(estimate::split_memory(job, plan)),
      step(estimate::step_time(job, plan)) {}

}  // namespace coldplate::labs
