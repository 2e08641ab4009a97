#include "estimate/training_step.hpp"

#include <algorithm>
#include <cmath>

#include "estimate/all_reduce.hpp"

namespace coldplate::estimate {
namespace {

using namespace base::units;
using base::Bytes;
using base::Duration;

constexpr Bytes number = 2 * byte;

// Stages are balanced by arithmetic, in which the logits count as some layers more.
double layers_with_head(const Workload& work) { return work.layers * (1 + work.head / work.visited); }

double first_stage_layers(const Workload& work, double stages) {
  return std::min(std::ceil(layers_with_head(work) / stages), work.layers);
}

// The GPUs that hold the same parameters, and so have gradients to add up.
double sharers_in(const TrainingJob& job, const TrainingPlan& plan) { return copies_in(job, plan) * plan.context; }

TrainingMemory stage_memory(const TrainingJob& job, const TrainingPlan& plan, const UnderWay& under_way, double ends,
                            const MemoryConstants& constants) {
  const Workload& work = job.work;
  StateWidths widths = state_widths(job.optimiser);
  // The gradients of several micro-batches are added up as precisely as the master copy is kept.
  if (plan.accumulation > 1 && job.optimiser == Optimiser::Adam) widths.gradient = widths.gradient + 4 * byte;
  const double share = under_way.layers / work.layers;
  const double sharers = sharers_in(job, plan);
  TrainingMemory memory;
  add_state(memory, (share * work.dense + ends) / plan.tensor, under_way.layers, widths, {plan.zero_stage, sharers});
  add_state(memory, share * work.routed / plan.tensor / plan.expert, under_way.layers, widths,
            {plan.zero_stage, std::max(1.0, sharers / plan.expert)});
  add_activations(memory, under_way, constants);
  return memory;
}

// A time, and the part of it for which the network is in use.
struct Sending {
  Duration time;
  Duration on_network;
};

// Each of `gpus`, which stand `apart`, ends with a piece from every other. The pieces come to `whole`.
Sending gather(const Fabric& fabric, Bytes whole, double gpus, double apart) {
  if (gpus <= 1) return {};
  const double together = std::clamp(std::floor(fabric.domain / apart), 1.0, gpus);
  const Bytes sent = whole * (1 - 1 / gpus);
  const Duration across = together < gpus ? sent / (together * fabric.port) : Duration();
  return {std::max(sent / fabric.inside(together), across) + (gpus - 1) * step_latency, across};
}

Sending among_slices(const Fabric& fabric, Bytes whole, double slices, double straddling) {
  const Bytes sent = whole * (1 - 1 / slices);
  const Duration across = slices > fabric.domain ? sent / (straddling * fabric.domain * fabric.port) : Duration();
  return {std::max(sent / fabric.inside(slices), across), across};
}

// Each token goes straight to the GPUs of its experts.
Sending to_experts(const Fabric& fabric, Bytes whole, double gpus, double apart) {
  const double together = std::clamp(std::floor(fabric.domain / apart), 1.0, gpus);
  const Duration across = whole * (1 - together / gpus) / fabric.port;
  return {std::max(whole * ((together - 1) / gpus) / fabric.inside(together), across), across};
}

// Forwards and back are three passes' worth of arithmetic.
double passes_redone(Kept kept) { return kept == Kept::Inputs ? 1 : kept == Kept::Dear ? 0.2 : 0; }

void add_arithmetic(StepTime& step, const TrainingJob& job, const TrainingPlan& plan, const StepConstants& constants) {
  const auto& [work, fabric, gpus, optimiser] = job;
  const double slices = plan.tensor * plan.pipeline;
  const double tokens = plan.micro_batch * work.sequence / plan.context;
  const Duration for_a_token = 2 * work.visited * flop / (constants.matrix_efficiency * fabric.peak) +
                               work.attention / (constants.attention_efficiency * fabric.bf16_peak) +
                               work.layers * work.width * constants.between_products / (3 * fabric.memory_rate);
  const Duration one_pass =
      tokens * for_a_token + (work.dense + work.routed / plan.expert) * number / fabric.memory_rate;
  const Duration logits = tokens * 6 * work.head * flop / (constants.matrix_efficiency * fabric.bf16_peak);
  step.arithmetic = plan.accumulation / slices * (3 * one_pass + logits);
  step.redone = plan.accumulation / slices * passes_redone(plan.kept) * one_pass;
}

void add_talk_in_copy(StepTime& step, const TrainingJob& job, const TrainingPlan& plan, double straddling) {
  const auto& [work, fabric, gpus, optimiser] = job;
  const double layers = work.layers / plan.pipeline;
  const double passes = plan.kept == Kept::Inputs ? 3 : 2;
  const Bytes results = plan.micro_batch * work.sequence / plan.context * work.width * number;
  const auto add = [&](Duration& time, Sending each) {
    time = plan.accumulation * each.time;
    step.on_network = step.on_network + plan.accumulation * each.on_network;
  };
  // A layer has two halves, and each gathers its input and scatters its output.
  add(step.tensor, among_slices(fabric, 4 * passes * layers * results, plan.tensor, straddling));
  add(step.expert, to_experts(fabric, 2 * passes * layers * work.experts_per_token * results / plan.tensor, plan.expert,
                              plan.tensor));
  // Keys and values go round in each pass, and their gradients come back.
  const Bytes cached = plan.micro_batch * work.sequence * work.keys_and_values * number / plan.tensor / plan.pipeline;
  add(step.context, gather(fabric, (passes + 1) * cached, plan.context, plan.tensor));
  if (plan.pipeline == 1) return;
  const Bytes handed = 2 * turns_in(plan) / plan.accumulation * results / plan.tensor;
  const Duration across = gpus > fabric.domain ? handed / fabric.port : Duration();
  add(step.pipeline, {std::max(handed / fabric.inside(gpus), across), across});
}

// `busy` is the time of the micro-batches, behind which the next layer's exchange can hide.
void add_copies_exchange(StepTime& step, const TrainingJob& job, const TrainingPlan& plan, Duration busy) {
  const auto& [work, fabric, gpus, optimiser] = job;
  const double slices = plan.tensor * plan.pipeline;
  const double sharers = sharers_in(job, plan);
  const double own = (work.dense + work.head + work.tables) / slices;
  const double routed = work.routed / slices / plan.expert;
  const Sending dense = gather(fabric, own * number, sharers, plan.tensor);
  const Sending experts =
      gather(fabric, routed * number, routed > 0 ? sharers / plan.expert : 1, plan.tensor * plan.expert);
  const Duration once = dense.time + experts.time;
  // The gradients are scattered and the weights gathered. Stage 2 scatters for every micro-batch, and 3 also gathers in
  // both its passes.
  const double in_the_open = plan.zero_stage == 3 ? 2 * std::min(1.0, plan.pipeline / work.layers) : 2;
  const double behind = plan.zero_stage == 3 ? 3 * plan.accumulation : plan.zero_stage == 2 ? plan.accumulation - 1 : 0;
  step.gradients = std::max(in_the_open * once, (behind + (plan.zero_stage == 3 ? 0 : 2)) * once - busy);
  step.on_network = step.on_network + std::max(behind, 2.0) * (dense.on_network + experts.on_network);

  const StateWidths widths = state_widths(optimiser);
  const Sharing sharing{plan.zero_stage, sharers};
  const double updated = own / sharing.among(1) + routed / std::max(1.0, sharing.among(1) / plan.expert);
  step.update = updated * (widths.weight + widths.gradient + 2 * widths.optimiser) / fabric.memory_rate;
}

}  // namespace

TrainingMemory split_memory(const TrainingJob& job, const TrainingPlan& plan, const MemoryConstants& constants) {
  const Workload& work = job.work;
  const double stages = plan.pipeline;
  UnderWay last{.tokens = plan.micro_batch * work.sequence / plan.context / plan.tensor,
                .layers = work.layers,
                .width = work.width,
                .vocabulary = work.vocabulary,
                .kept = plan.kept,
                .chunked_loss = job.optimiser >= Optimiser::Adam8};
  if (stages == 1) return stage_memory(job, plan, last, work.tables + work.head, constants);

  // The first stage starts a micro-batch for every stage before the first comes back.
  UnderWay first = last;
  const double rounds = turns_in(plan) / plan.accumulation;
  first.batches = std::min(plan.accumulation, stages + (rounds > 1 ? (stages - 1) / rounds : 0));
  first.layers = first_stage_layers(work, stages);
  first.vocabulary = 0;
  last.layers = std::max(0.0, work.layers - (stages - 1) * layers_with_head(work) / stages);
  return std::ranges::max(stage_memory(job, plan, first, std::max(work.tables, work.head), constants),
                          stage_memory(job, plan, last, work.head, constants), {}, &TrainingMemory::total);
}

StepTime step_time(const TrainingJob& job, const TrainingPlan& plan, const StepConstants& constants) {
  const Workload& work = job.work;
  StepTime step{.tokens = copies_in(job, plan) * plan.accumulation * plan.micro_batch * work.sequence,
                .gpus = std::max(job.gpus, plan.gpus_per_copy())};
  add_arithmetic(step, job, plan, constants);
  add_talk_in_copy(step, job, plan, constants.straddling);

  const double launches = plan.accumulation * work.layers / plan.pipeline * (work.experts > 0 ? 2 : 1);
  const Duration working = step.arithmetic + step.redone + step.talk_in_copy();
  const Duration handing_over = launches * (1 + passes_redone(plan.kept) / 3) * constants.launch;
  // The host runs ahead during a layer's long pieces of work, and falls behind during its short ones.
  const Duration busy = std::sqrt(1 + (handing_over / working) * (handing_over / working)) * working;
  step.launching = busy - working;
  // Where the layers do not divide, the stages with the most set the pace.
  const double uneven = std::max(1.0, std::ceil(work.layers / plan.pipeline) * plan.pipeline / layers_with_head(work));
  step.idle = busy * (uneven / (1 - bubble_share(plan)) - 1);
  add_copies_exchange(step, job, plan, busy);
  return step;
}

double turns_in(const TrainingPlan& plan) {
  return plan.accumulation * (plan.pipeline > 1 && plan.accumulation >= plan.pipeline ? plan.interleave : 1);
}

double bubble_share(const TrainingPlan& plan) { return (plan.pipeline - 1) / (turns_in(plan) + plan.pipeline - 1); }

double utilisation(const TrainingJob& job, const StepTime& step) {
  return step.tokens_per_gpu() * (job.work.useful_work() / job.fabric.peak).in(second);
}

}  // namespace coldplate::estimate
