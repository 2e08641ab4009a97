#pragma once

#include <memory>
#include <optional>

#include "estimate/scaling.hpp"
#include "estimate/training_time.hpp"
#include "labs/lab.hpp"

namespace coldplate::labs {

// The job of `training-time`, on any number of GPUs, with their talking as well as their failures.
class LikelyTime {
 public:
  LikelyTime(const Inputs& inputs, const estimate::TrainingTimeQuestion& question);

  const estimate::TrainingTimeQuestion& question() const { return question_; }
  const estimate::Scaling& scaling() const { return *scaling_; }
  // Nothing if it would never finish.
  std::optional<base::Duration> on(double gpus) const;
  // The power of two past which more GPUs save less than a tenth. Nothing if there is none.
  std::optional<double> most_worthwhile() const;

 private:
  estimate::TrainingTimeQuestion question_;
  std::shared_ptr<const estimate::Scaling> scaling_;
};

}  // namespace coldplate::labs
