#pragma once

#include "base/quantity.hpp"

// The pieces of what a GPU holds in training, whatever the model is split by.
namespace coldplate::estimate {

// scripts/fit fits these to tests/data/training_runs.json, and a test repeats the fit.
struct MemoryConstants {
  // What a layer's temporary results and the allocator's gaps add to the activations that it keeps.
  double activation_slack = 0.836;
  // For each entry of the vocabulary: the 16-bit logit, its 32-bit copy and its gradient.
  base::Bytes per_logit = 8.7 * base::byte;
};

// Adam with a 32-bit master copy; with 16-bit or 8-bit averages and no such copy; applying each gradient as it comes,
// so that none is kept; and also keeping the averages in the computer's own memory.
enum class Optimiser { Adam, Adam16, Adam8, Stepwise, Paged };

// For each parameter that learns.
struct StateWidths {
  base::Bytes weight;
  base::Bytes gradient;
  base::Bytes optimiser;
};
StateWidths state_widths(Optimiser optimiser);

// On one GPU.
struct TrainingMemory {
  base::Bytes weights;
  base::Bytes gradients;
  base::Bytes optimiser;
  base::Bytes activations;
  // Temporary results, layers that have been gathered from other GPUs, and the allocator's gaps.
  base::Bytes buffers;

  base::Bytes state() const { return weights + gradients + optimiser; }
  base::Bytes total() const { return state() + activations + buffers; }
};

// From stage 1 the optimiser is shared out between the GPUs, from 2 the gradients, and at 3 the weights.
struct Sharing {
  int zero_stage = 0;
  double gpus = 1;

  double among(int from_stage) const { return zero_stage >= from_stage ? gpus : 1; }
};

// `layers` is how many these parameters make up.
void add_state(TrainingMemory& memory, double parameters, double layers, StateWidths widths, Sharing sharing);

// What the forward pass keeps for the backward one: each layer's results, those that are dear to work out again, or
// only its input.
enum class Kept { All, Dear, Inputs };

// The micro-batches that one GPU has under way.
struct UnderWay {
  // Its share of each.
  double tokens = 0;
  double batches = 1;
  double layers = 0;
  double width = 0;
  // 0 on a GPU that has not got the last layer.
  double vocabulary = 0;
  Kept kept = Kept::All;
  // The loss is worked out a piece at a time, so that the logits are held only once.
  bool chunked_loss = false;
};
void add_activations(TrainingMemory& memory, const UnderWay& work, const MemoryConstants& constants = {});

}  // namespace coldplate::estimate
