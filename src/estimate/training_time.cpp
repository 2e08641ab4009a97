#include "estimate/training_time.hpp"

#include <cmath>

namespace coldplate::estimate {

TrainingTime training_time(const TrainingTimeQuestion& question) {
  constexpr double hopeless_slowdown = 1e6;
  TrainingTime result{.work = training_work_per_parameter_and_token * question.parameters * question.tokens};
  result.gpu_time = result.work / (question.peak * question.utilisation);
  result.ideal = result.gpu_time / question.gpus;

  const Reliability& reliability = question.reliability;
  // From one checkpoint to the next: first with no failure, and then on average.
  base::Duration stretch = reliability.checkpoint_interval + reliability.checkpoint_pause;
  const base::Duration mean = base::year / (question.gpus * reliability.failures_per_gpu_year);
  if (std::isfinite(mean.in(base::second))) {
    result.between_failures = mean;
    stretch = mean * std::exp(reliability.restart / mean) * std::expm1(stretch / mean);
  }
  const double slowdown = stretch / reliability.checkpoint_interval;
  if (slowdown < hopeless_slowdown) result.with_failures = result.ideal * slowdown;
  return result;
}

base::Energy training_energy(base::Duration gpu_time, base::Power per_gpu, double pue) {
  return per_gpu * gpu_time * pue;
}

double tonnes_of_co2(base::Energy energy, double grams_per_kwh) {
  return grams_per_kwh * energy.in(base::kilowatt_hour) / 1e6;
}

}  // namespace coldplate::estimate
