#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "estimate/serving.hpp"

// Published speeds, from assets/measurements, and how far out the estimate is on them.
namespace coldplate::estimate {

struct ServingRun {
  // How the clock was run. The file's `timings` explains them.
  enum class Timing { Steady, WholeBatch, PromptsFirst, EmptyCache };

  std::string source;
  Timing timing = Timing::Steady;
  Engine engine = Engine::Server;
  std::string model;
  std::string accelerator;
  double gpus = 1;
  Split split = Split::Tensor;
  double bits = 16;
  double kv_bits = 16;
  double prompt_tokens = 0;
  double answer_tokens = 0;
  double users = 1;
  double tokens_per_second = 0;
  std::optional<base::Duration> first_token;
};

const std::vector<ServingRun>& serving_runs();

// Those with this model, chip and split, about this width and about these lengths, and any number of users.
std::vector<ServingRun> runs_like(const ServingQuestion& question, const Accelerator& chip);

// On runs whose whole source was left out of the fit.
struct ServingError {
  double runs = 0;
  double median = 0;
  double ninetieth = 0;
};
// `kind` is a key of assets/measurements/serving_errors.json.
ServingError serving_error(std::string_view kind);
// Of the GPUs' energy for one answer, on runs whose model was left out of the fit.
ServingError energy_error();
// The same, of training. `measure` is "memory_all" or "speed_all".
ServingError training_error(std::string_view measure);
// The kind that best speaks for this question.
std::string_view kind_of_run(const ServingQuestion& question);

}  // namespace coldplate::estimate
