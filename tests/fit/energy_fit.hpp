#pragma once

#include <string>
#include <vector>

#include "base/value.hpp"
#include "estimate/answer_energy.hpp"

// Fits DrawConstants to the measured energies, and tries them on models that they were not fitted to.
namespace coldplate::fit {

struct EnergyRun {
  std::string task;
  std::string model;
  // Only runs on 2025's software are fitted to.
  bool recent = false;
  const estimate::Accelerator* chip = nullptr;
  estimate::ServingQuestion question;
  base::Energy energy;
  base::Power each_gpu;
};
std::vector<EnergyRun> energy_runs();

// The shares are fitted to the measured power alone, so that they make up for no error in the time. The host's time is
// then fitted to the energy.
estimate::DrawConstants fitted_draw(const std::vector<EnergyRun>& runs, const std::string& left_out_model = "");

// With each model left out in turn, as assets/measurements/energy_errors.json has them.
base::Value energy_errors(const std::vector<EnergyRun>& runs);

}  // namespace coldplate::fit
