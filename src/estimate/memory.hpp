#pragma once

#include "base/quantity.hpp"

namespace coldplate::estimate {

// What mixed-precision training with Adam keeps for each parameter.
inline constexpr base::Bytes training_weight_bytes = 2 * base::byte;
inline constexpr base::Bytes training_gradient_bytes = 2 * base::byte;
// A 32-bit master copy, and Adam's two 32-bit running averages.
inline constexpr base::Bytes training_optimiser_bytes = 12 * base::byte;
inline constexpr base::Bytes training_bytes_per_parameter =
    training_weight_bytes + training_gradient_bytes + training_optimiser_bytes;

struct MemoryQuestion {
  double parameters = 70e9;
  base::Bytes per_weight = 16 * base::bit;
  base::Bytes gpu_memory = 80 * base::gigabyte;
  // Extra memory for serving, as a share of the weights.
  double working_room = 0.2;
  // The share of each GPU that training state may take.
  double train_fill = 0.9;
};

struct MemoryNeed {
  base::Bytes weights;
  base::Bytes to_serve;
  base::Bytes to_train;
  double gpus_to_serve = 0;
  double gpus_to_train = 0;
};

// Counts GPUs by capacity alone. It knows nothing of speed, activations or how layers divide among GPUs.
MemoryNeed memory_need(const MemoryQuestion& question);

}  // namespace coldplate::estimate
