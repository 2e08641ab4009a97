#include "estimate/advice_sizing.hpp"

#include <algorithm>

#include "estimate/counting.hpp"
#include "estimate/serving_layout.hpp"
#include "estimate/training_step.hpp"

namespace coldplate::estimate {
namespace {

using namespace base::units;

constexpr int widest_split = 1024;

// The fewest copies of a layout at which each user gets `speed`. Nothing if one user alone would not.
std::optional<double> copies_needed(ServingQuestion& layout, const Accelerator& chip, double speed) {
  layout.copies = 1;
  const double each_holds = serving_memory(layout, chip).max_users;
  if (each_holds == 0) return std::nullopt;
  const auto is_enough = [&](double copies) {
    layout.copies = copies;
    return speed == 0 || serving_speed(layout, chip).likely >= speed;
  };
  double too_few = whole_needed(layout.users / each_holds);
  if (is_enough(too_few)) return too_few;
  double enough = layout.users;
  if (!is_enough(enough)) return std::nullopt;
  while (enough - too_few > 1) {
    // The answer is seldom far above what memory asks for.
    const double between = std::min(2 * too_few, whole_fitting((too_few + enough) / 2));
    (is_enough(between) ? enough : too_few) = between;
  }
  return enough;
}

// Takes this layout if it means buying fewer, or as many and answering faster.
void consider(ServingQuestion& layout, double speed, Candidate& candidate) {
  const Accelerator& chip = *candidate.chip;
  const std::optional<double> copies = copies_needed(layout, chip, speed);
  if (!copies) return;
  const double needed = *copies * layout.gpus;
  const double bought = obtainable(chip, needed, layout.gpus);
  if (bought > candidate.gpus.value_or(bought)) return;
  const double fewest = bought == candidate.gpus ? std::min(needed, candidate.gpus_needed) : needed;
  // Whatever comes in the set is put to work.
  layout.copies = std::min(whole_fitting(bought / layout.gpus), whole_needed(layout.users));
  const double likely = serving_speed(layout, chip).likely;
  candidate.gpus_needed = fewest;
  if (bought == candidate.gpus && likely <= candidate.tokens_per_second) return;
  candidate.gpus = bought;
  candidate.gpus_per_copy = layout.gpus;
  candidate.copies = layout.copies;
  candidate.split = layout.split;
  candidate.needed_per_gpu = serving_memory(layout, chip).needed;
  candidate.tokens_per_second = likely;
}

}  // namespace

double obtainable(const Accelerator& chip, double needed, double together) {
  const double set = chip.cloud_only            ? chip.rented_in
                     : together <= chip.sold_in ? chip.sold_in
                                                : std::max(chip.sold_in, fast_link_domain(chip));
  return set * whole_needed(needed / set);
}

ServingQuestion serving_of(const AdviceQuestion& question) {
  return {.model = question.model,
          .per_weight = question.per_weight,
          .cache_per_token = cache_per_token(question.model),
          .context = question.context,
          .users = question.users};
}

void size_to_serve(const AdviceQuestion& question, Candidate& candidate) {
  const Accelerator& chip = *candidate.chip;
  ServingQuestion layout = serving_of(question);
  // A desktop's engine is for one user, and any card can run a server's.
  layout.engine = candidate.engine =
      question.users > 1 && !chip.is_whole_machine() ? Engine::Server : usual_engine(chip);
  const double speed = chip.clusterable ? question.tokens_per_second : 0;
  for (int gpus = 1; gpus <= widest_split && gpus <= candidate.gpus.value_or(gpus); gpus *= 2) {
    layout.gpus = gpus;
    const bool shares_layers = can_split(layout.model, Split::Tensor, gpus);
    for (const Split split : {shares_layers ? Split::Tensor : Split::Layers, Split::Expert}) {
      if ((gpus == 1 && split == Split::Expert) || !can_split(layout.model, split, gpus)) continue;
      layout.split = split;
      consider(layout, speed, candidate);
      candidate.has_room = candidate.has_room || serving_memory(layout, chip).max_users > 0;
    }
  }
}

TrainingMemoryQuestion training_of(const AdviceQuestion& question) {
  // At 4 bits and under, the scales add half a bit, as in QLoRA.
  const base::Bytes with_scales = std::min(question.per_weight + 0.5 * bit, qlora_weight_bytes);
  return {.model = question.model,
          .method = question.job == Job::Train ? TrainingMethod::Full : TrainingMethod::Lora,
          .zero_stage = 3,
          .sequence = question.context,
          .recomputation = Recomputation::Full,
          .per_frozen_weight = std::max(question.per_weight, with_scales)};
}

void size_to_train(const AdviceQuestion& question, Candidate& candidate) {
  const Accelerator& chip = *candidate.chip;
  TrainingMemoryQuestion training = training_of(question);
  if (const std::optional<double> needed = gpus_for_training(training, chip.usable_memory * usual_memory_fill)) {
    candidate.has_room = true;
    candidate.gpus_needed = *needed;
    candidate.gpus = candidate.gpus_per_copy = training.gpus = obtainable(chip, *needed, *needed);
    const TrainingJob job{{question.model, question.context}, {chip, RateFormat::Bf16, usual_port}, training.gpus};
    const StepTime step = step_time(job, {.zero_stage = 3, .kept = Kept::Inputs});
    // An adapter has next to nothing to update.
    const base::Duration time = step.total() - (question.job == Job::Train ? base::Duration() : step.update);
    candidate.trained_per_second = step.tokens / time.in(second);
  }
  candidate.needed_per_gpu = training_memory(training).total();
}

}  // namespace coldplate::estimate
