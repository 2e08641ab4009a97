#include "estimate/training_memory.hpp"

#include <algorithm>
#include <limits>

#include "estimate/counting.hpp"
#include "estimate/memory.hpp"

namespace coldplate::estimate {
namespace {

using base::byte;

TrainingMemory on_one_of(const TrainingMemoryQuestion& question, double gpus) {
  const ModelShape& model = question.model;
  const Sharing sharing{question.zero_stage, gpus};
  const double frozen = question.method == TrainingMethod::Full ? 0 : model.total_params;
  const double tokens = question.batch * question.sequence;
  TrainingMemory memory;
  add_state(memory, frozen, model.layers, {.weight = bytes_per_frozen_weight(question)}, sharing);
  add_state(memory, trained_params(question), model.layers, state_widths(question.optimiser), sharing);
  add_activations(memory,
                  {.tokens = tokens,
                   .layers = model.layers,
                   .width = model.hidden_size,
                   .vocabulary = model.vocabulary,
                   .kept = question.recomputation == Recomputation::Full ? Kept::Inputs : Kept::All,
                   .chunked_loss = question.chunked_loss.value_or(chunks_loss(question.method, question.optimiser))});
  // A score before and after the softmax, and its dropout mask.
  if (question.recomputation == Recomputation::None)
    memory.activations = memory.activations + tokens * model.layers * 5 * model.heads * question.sequence * byte;
  return memory;
}

}  // namespace

bool chunks_loss(TrainingMethod method, Optimiser optimiser) {
  return method != TrainingMethod::Full || optimiser >= Optimiser::Adam8;
}

base::Bytes bytes_per_frozen_weight(TrainingMethod method) {
  return method == TrainingMethod::Qlora ? qlora_weight_bytes : training_weight_bytes;
}

base::Bytes bytes_per_frozen_weight(const TrainingMemoryQuestion& question) {
  return question.per_frozen_weight.value_or(bytes_per_frozen_weight(question.method));
}

double trained_params(const TrainingMemoryQuestion& question) {
  if (question.method == TrainingMethod::Full) return question.model.total_params;
  // At about half the model's size an adapter has reached full rank, and a bigger one can learn nothing more.
  return std::min(question.lora_rank * question.model.adapter_size, question.model.total_params / 2);
}

TrainingMemory training_memory(const TrainingMemoryQuestion& question) { return on_one_of(question, question.gpus); }

TrainingMemory unshared_training_memory(const TrainingMemoryQuestion& question) { return on_one_of(question, 1); }

TrainingSplit training_split(const TrainingMemoryQuestion& question) {
  const TrainingMemory among_endless = on_one_of(question, std::numeric_limits<double>::infinity());
  return {.on_each = among_endless.total(),
          .shared = std::max(base::Bytes(), on_one_of(question, 1).total() - among_endless.total())};
}

std::optional<double> gpus_for_training(const TrainingMemoryQuestion& question, base::Bytes room) {
  const auto [on_each, shared] = training_split(question);
  if (on_one_of(question, 1).total() <= room) return 1;
  if (on_each >= room) return std::nullopt;
  return whole_needed(shared / (room - on_each));
}

}  // namespace coldplate::estimate
