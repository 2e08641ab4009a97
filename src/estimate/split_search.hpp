#pragma once

#include <optional>

#include "estimate/training_step.hpp"

namespace coldplate::estimate {

// The first plan that fits in `room`, as cuts are brought in one at a time: copies, a shared optimiser, experts,
// slices, stages and context, and last of all shared weights and recomputation. If none does, the one that comes
// nearest.
TrainingPlan simplest_plan(const TrainingJob& job, base::Bytes room, double step_tokens);

struct BestSplit {
  // Missing if nothing fits, or if there are too many GPUs for so few tokens.
  std::optional<TrainingPlan> plan;
  double tokens_per_gpu = 0;
  // The ways to cut the model among these GPUs. Each was tried with every schedule that might beat the best so far.
  int cuts = 0;
};

// The fastest plan that fits in `room`, and whose step has at most `step_tokens`. It tries every number of slices and
// stages that divides, and powers of two for the rest.
BestSplit best_split(const TrainingJob& job, base::Bytes room, double step_tokens);

}  // namespace coldplate::estimate
