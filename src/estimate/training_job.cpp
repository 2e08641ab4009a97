#include "estimate/training_job.hpp"

#include <algorithm>
#include <cmath>

#include "estimate/all_reduce.hpp"
#include "estimate/counting.hpp"

namespace coldplate::estimate {
namespace {

bool divides(double part, double whole) { return std::floor(whole / part) * part == whole; }

// On average over a sequence, in which each token sees only those before it.
double entries_seen(const LayerGroup& group, double sequence) {
  const double all = sequence / group.tokens_per_entry;
  const double most = std::min(entries_kept(group, sequence), group.chosen_entries > 0 ? group.chosen_entries : all);
  return most * (1 - most / all / 2);
}

RateFormat nearest_format(const Accelerator& chip, RateFormat wanted) {
  if (wanted == RateFormat::Bf16 || chip.dense(wanted)) return wanted;
  return nearest_format(chip, wanted == RateFormat::Fp4 ? RateFormat::Fp8 : RateFormat::Bf16);
}

double gpus_without_network(const Accelerator& chip) {
  constexpr double cards_in_a_server = 8;
  return chip.is_whole_machine() ? 1 : std::max(cards_in_a_server, fast_link_domain(chip));
}

}  // namespace

Workload::Workload(const ModelShape& model, double sequence_length)
    : sequence(sequence_length),
      layers(model.layers),
      width(model.hidden_size),
      vocabulary(model.vocabulary),
      heads(model.typical ? 0 : model.heads),
      experts(model.experts),
      experts_per_token(model.experts_per_token),
      routed(model.expert_params),
      head(std::min(vocabulary * width, (model.total_params - routed) / 2)),
      tables(std::min(model.table_params + model.vision_params, 0.9 * (model.total_params - routed - head))),
      dense(model.total_params - routed - head - tables),
      visited(dense + (experts > 0 ? routed * experts_per_token / experts : 0)) {
  for (const LayerGroup& group : layer_groups(model)) {
    if (group.entry_size == 0) continue;
    attention =
        attention + 2 * group.layers * group.heads * group.head_size * entries_seen(group, sequence) * base::flop;
    keys_and_values += group.layers * group.entry_size / group.tokens_per_entry;
  }
}

Fabric::Fabric(const Accelerator& chip, RateFormat wanted, base::Bandwidth network)
    : format(nearest_format(chip, wanted)),
      peak(chip.dense(format).value_or(base::FlopRate())),
      bf16_peak(chip.dense(RateFormat::Bf16).value_or(base::FlopRate())),
      memory_rate(chip.bandwidth),
      domain(gpus_without_network(chip)),
      links{ring_efficiency * link_between(chip, 2), ring_efficiency * link_between(chip, 4),
            ring_efficiency * link_between(chip, domain)},
      port(network_efficiency * std::min(network, link_between(chip, domain))) {}

double copies_in(const TrainingJob& job, const TrainingPlan& plan) {
  return std::max(1.0, job.gpus / plan.gpus_per_copy());
}

double accumulation_for(const TrainingJob& job, const TrainingPlan& plan, double step_tokens) {
  return std::max(1.0, whole_fitting(step_tokens / (copies_in(job, plan) * plan.micro_batch * job.work.sequence)));
}

SplitFault split_fault(const TrainingJob& job, const TrainingPlan& plan) {
  const Workload& work = job.work;
  if (!divides(plan.tensor, work.heads)) return SplitFault::Heads;
  // The embedding and the logits can each be a run of their own.
  if (plan.pipeline > work.layers || (plan.pipeline > 1 && plan.pipeline * plan.interleave > work.layers + 2))
    return SplitFault::Layers;
  if (!divides(plan.context, work.sequence)) return SplitFault::Sequence;
  if (!divides(plan.expert, std::max(1.0, work.experts))) return SplitFault::Experts;
  if (!divides(plan.gpus_per_copy(), job.gpus)) return SplitFault::Gpus;
  return divides(plan.expert, job.gpus / plan.tensor / plan.pipeline) ? SplitFault::None : SplitFault::ExpertGpus;
}

}  // namespace coldplate::estimate
