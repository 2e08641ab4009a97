#pragma once

#include <optional>

#include "base/quantity.hpp"
#include "estimate/models.hpp"
#include "estimate/training_load.hpp"

// What each GPU holds in data-parallel training with ZeRO. estimate/training_step.hpp cuts the layers too.
namespace coldplate::estimate {

enum class TrainingMethod { Full, Lora, Qlora };
// Which of the forward pass's results are thrown away and worked out again: none, the attention scores, or all but
// each layer's input.
enum class Recomputation { None, Selective, Full };

// NF4: 4 bits, and a 32-bit scale for every 64 weights.
inline constexpr base::Bytes qlora_weight_bytes = 4.5 * base::bit;

struct TrainingMemoryQuestion {
  ModelShape model;
  TrainingMethod method = TrainingMethod::Full;
  double lora_rank = 16;
  double gpus = 1;
  // From stage 1 the optimiser is shared out between the GPUs, from 2 the gradients, and at 3 the weights.
  int zero_stage = 0;
  // Sequences on each GPU at once, and the tokens in each.
  double batch = 1;
  double sequence = 2048;
  Recomputation recomputation = Recomputation::Selective;
  // In place of the method's own width.
  std::optional<base::Bytes> per_frozen_weight;
  Optimiser optimiser = Optimiser::Adam;
  // Whether the loss is worked out a piece at a time. If not given, it is as chunks_loss says.
  std::optional<bool> chunked_loss;
};

// Tools that go to the length of an adapter or an 8-bit optimiser do.
bool chunks_loss(TrainingMethod method, Optimiser optimiser);

base::Bytes bytes_per_frozen_weight(TrainingMethod method);
base::Bytes bytes_per_frozen_weight(const TrainingMemoryQuestion& question);
double trained_params(const TrainingMemoryQuestion& question);
TrainingMemory training_memory(const TrainingMemoryQuestion& question);
// As if one GPU had to hold it all.
TrainingMemory unshared_training_memory(const TrainingMemoryQuestion& question);

// The part of one GPU's load that stays however many GPUs there are, and the part that they divide between them.
struct TrainingSplit {
  base::Bytes on_each;
  base::Bytes shared;
};
TrainingSplit training_split(const TrainingMemoryQuestion& question);
// The fewest GPUs with `room` each, whatever question.gpus is. Nothing if no number of them would do.
std::optional<double> gpus_for_training(const TrainingMemoryQuestion& question, base::Bytes room);

}  // namespace coldplate::estimate
