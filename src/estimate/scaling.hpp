#pragma once

#include <array>
#include <optional>

#include "estimate/training_job.hpp"

// How much longer a run takes than its stated utilisation says, if it is split as well as it can be.
namespace coldplate::estimate {

// A stated utilisation is taken to be for sequences of this length, in BF16, and for the time that GPUs spend on their
// own work.
inline constexpr double usual_training_sequence = 4096;

struct ScalingQuestion {
  ModelShape model;
  Accelerator chip;
  double sequence = usual_training_sequence;
  RateFormat format = RateFormat::Bf16;
  // A model learns no more from a larger step, so more GPUs each get fewer tokens.
  double step_tokens = 1 << 24;
};

// Each answer takes a search, so it keeps them.
class Scaling {
 public:
  explicit Scaling(const ScalingQuestion& question);

  // What the length of the sequences and the format do. Below 1 where they save time.
  double recipe_factor() const { return recipe_factor_; }
  // What talking and idling add on so many GPUs: 1 or more. It is 1 where the model does not fit.
  double scale_factor(double gpus) const;

 private:
  static constexpr int most_doublings = 24;
  // Tokens a second for each GPU: on this many, and at best on any fewer if they never talked or waited.
  struct Speeds {
    double real = 0;
    double unhindered = 0;
  };
  const Speeds& after_doublings(int doublings) const;

  TrainingJob job_;
  base::Bytes room_;
  double step_tokens_;
  double recipe_factor_ = 1;
  mutable std::array<std::optional<Speeds>, most_doublings + 1> known_;
};

}  // namespace coldplate::estimate
