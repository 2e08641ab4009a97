#pragma once

#include <string>
#include <vector>

#include "base/value.hpp"
#include "estimate/training_step.hpp"

// Fits MemoryConstants and StepConstants to the published training runs, and tries them on models that they were not
// fitted to.
namespace coldplate::fit {

struct TrainingRun {
  std::string publisher;
  std::string model;
  estimate::TrainingJob job;
  estimate::TrainingPlan plan;
  // Each is 0 where it was not published.
  double peak_gb = 0;
  double tokens_per_gpu = 0;
};
std::vector<TrainingRun> training_runs();

estimate::MemoryConstants fitted_memory(const std::vector<TrainingRun>& runs, const std::string& left_out_model = "");
estimate::StepConstants fitted_step(const std::vector<TrainingRun>& runs, const std::string& left_out_model = "");

// With each model left out in turn, as assets/measurements/training_errors.json has them.
base::Value training_errors(const std::vector<TrainingRun>& runs);

}  // namespace coldplate::fit
