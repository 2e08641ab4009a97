#include "estimate/memory.hpp"

#include "estimate/counting.hpp"

namespace coldplate::estimate {

MemoryNeed memory_need(const MemoryQuestion& question) {
  const base::Bytes weights = question.parameters * question.per_weight;
  const base::Bytes to_serve = weights + weights * question.working_room;
  const base::Bytes to_train = question.parameters * training_bytes_per_parameter;
  return {
      .weights = weights,
      .to_serve = to_serve,
      .to_train = to_train,
      .gpus_to_serve = whole_needed(to_serve / question.gpu_memory),
      .gpus_to_train = whole_needed(to_train / (question.gpu_memory * question.train_fill)),
  };
}

}  // namespace coldplate::estimate
