#include "estimate/training_load.hpp"

#include <algorithm>

#include "estimate/memory.hpp"

namespace coldplate::estimate {

using base::byte;

StateWidths state_widths(Optimiser optimiser) {
  if (optimiser == Optimiser::Adam) return {training_weight_bytes, training_gradient_bytes, training_optimiser_bytes};
  const double each_average = optimiser == Optimiser::Adam16 ? 2 : optimiser == Optimiser::Paged ? 0 : 1;
  return {training_weight_bytes, optimiser < Optimiser::Stepwise ? training_gradient_bytes : base::Bytes(),
          2 * each_average * byte};
}

void add_state(TrainingMemory& memory, double parameters, double layers, StateWidths widths, Sharing sharing) {
  memory.weights = memory.weights + parameters * widths.weight / sharing.among(3);
  memory.gradients = memory.gradients + parameters * widths.gradient / sharing.among(2);
  memory.optimiser = memory.optimiser + parameters * widths.optimiser / sharing.among(1);
  // The layer that is at work, and the next one on its way.
  const double gathered = parameters * std::min(1.0, 2 / layers) * (1 - 1 / sharing.among(3));
  memory.buffers = memory.buffers + gathered * (widths.weight + widths.gradient);
}

// Korthikanti and others, 2022: 34 bytes for each unit of width, with 16-bit activations and 32-bit logits.
void add_activations(TrainingMemory& memory, const UnderWay& work, const MemoryConstants& constants) {
  constexpr base::Bytes one_logit = 4 * byte;
  const base::Bytes layer = 34 * work.width * byte;
  const double layers = work.layers * work.batches;
  const base::Bytes inputs = work.kept == Kept::Inputs ? 2 * work.width * layers * byte : base::Bytes();
  // One layer at a time is worked out again, and is whole for that while.
  const double whole_layers = work.kept == Kept::All ? layers : work.kept == Kept::Dear ? (layers + 2) / 3 : 1;
  const base::Bytes kept = std::min(layers * layer, inputs + whole_layers * layer);
  memory.activations = memory.activations + work.tokens * (kept + work.vocabulary * one_logit);
  const base::Bytes copies = work.chunked_loss ? base::Bytes() : work.vocabulary * (constants.per_logit - one_logit);
  memory.buffers = memory.buffers + work.tokens * (constants.activation_slack * whole_layers * layer + copies);
}

}  // namespace coldplate::estimate
