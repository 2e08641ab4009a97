#pragma once

#include <optional>

#include "estimate/serving.hpp"

// The electricity, water, carbon and rent of one answer from a server that is kept busy. It leaves out training, making
// the hardware, the network and the user's own device.
namespace coldplate::estimate {

// scripts/fit fits these to tests/data/energy_runs.json, and a test repeats the fit.
struct DrawConstants {
  // What a GPU draws, in shares of its rated power: for running a model at all,
  double awake = 0.449;
  // and on top, while its memory is read at the rated speed,
  double reading = 0.34;
  // and while it does arithmetic.
  double arithmetic = 0.593;
  // The GPUs wait, awake, while the server's processor streams each token out.
  base::Duration host_per_token = 0.062 * base::millisecond;
};

// Four in five measured energies fall between these multiples of the estimate.
inline constexpr double thrifty_factor = 0.7;
inline constexpr double wasteful_factor = 1.4;

// The shares of its time that a GPU spends on each, over a whole answer.
struct Activity {
  double reading = 0;
  double arithmetic = 0;
};
Activity gpu_activity(const ServingQuestion& question, const Accelerator& chip, const ServingSpeed& speed);

// Never above 1.
double share_of_rated_power(Activity activity, const DrawConstants& constants = {});

// The question, split as operators do: by expert if it can be, else by tensor, and by layers as a last resort or where
// the chips have no fast links.
ServingQuestion with_usual_split(ServingQuestion question, const Accelerator& chip);

// The fewest GPUs, as a power of two, that hold the model and its users' conversations, or else come nearest.
double fewest_gpus(ServingQuestion question, const Accelerator& chip);

struct GpuWork {
  ServingSpeed speed;
  // From the question's arrival to the last token.
  base::Duration time;
  // What the GPUs spend waiting for the host, over everyone's answers.
  base::Duration waiting;
  // One user's part of all the GPUs' time, with the waiting.
  base::Duration gpu_time;
  // While they work.
  double share_of_rated = 0;
  // Missing if the chip's power is not published.
  std::optional<base::Energy> energy;
};
GpuWork gpu_work(const ServingQuestion& question, const Accelerator& chip, const DrawConstants& constants = {});

struct Site {
  // The whole building's power over its computers'.
  double pue = 1.1;
  // For each kWh that the computers use.
  double cooling_litres_per_kwh = 0;
  // These two are for each kWh that the whole building uses.
  double grams_co2_per_kwh = 0;
  std::optional<double> grid_litres_per_kwh;
};

struct Footprint {
  base::Energy gpus;
  // The servers' processors and memory.
  base::Energy hosts;
  // Machines that wait for a rush or a failure.
  base::Energy spares;
  // Cooling, and losses in the wiring.
  base::Energy building;
  double cooling_ml = 0;
  std::optional<double> grid_ml;
  double grams_co2 = 0;

  base::Energy computers() const { return gpus + hosts + spares; }
  base::Energy whole() const { return computers() + building; }
};

// Hosts and spares are in the proportions that Google measured.
Footprint footprint(base::Energy gpus, const Site& site);

}  // namespace coldplate::estimate
