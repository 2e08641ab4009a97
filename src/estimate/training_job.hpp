#pragma once

#include <array>

#include "estimate/catalogue.hpp"
#include "estimate/models.hpp"
#include "estimate/training_load.hpp"

// What is to be trained and on what, as plain numbers, so that thousands of ways to split it can be tried.
namespace coldplate::estimate {

struct Workload {
  Workload(const ModelShape& model, double sequence_length);

  double sequence;
  double layers;
  double width;
  double vocabulary;
  // 0 if any number of slices will do.
  double heads;
  double experts;
  double experts_per_token;
  // The parameters of the routed experts, of the matrix that makes the logits, of the tables and towers that come
  // before the layers, and of the rest of the layers.
  double routed;
  double head;
  double tables;
  double dense;
  // Those of the layers that one token passes through.
  double visited;
  // For one token, over all the layers: attention's forward arithmetic, and the numbers in its keys and values.
  base::Flop attention;
  double keys_and_values = 0;

  // For one token, forwards and back, with nothing redone.
  base::Flop useful_work() const { return 6 * (visited + head) * base::flop + 3 * attention; }
};

struct Fabric {
  // `network` is the port that each GPU has to other servers.
  Fabric(const Accelerator& chip, RateFormat wanted, base::Bandwidth network);

  // What a ring among `gpus` of one domain reaches.
  base::Bandwidth inside(double gpus) const { return links[gpus <= 2 ? 0 : gpus <= 4 ? 1 : 2]; }

  // The wanted one, or the nearest wider one that the chip has.
  RateFormat format;
  base::FlopRate peak;
  base::FlopRate bf16_peak;
  base::Bandwidth memory_rate;
  // The GPUs that can talk without the network.
  double domain;
  std::array<base::Bandwidth, 3> links;
  base::Bandwidth port;
};

// 400 Gb/s.
inline constexpr base::Bandwidth usual_port = 50 * base::gigabyte / base::second;

struct TrainingJob {
  Workload work;
  Fabric fabric;
  double gpus = 1;
  Optimiser optimiser = Optimiser::Adam;
};

struct TrainingPlan {
  // The GPUs that share each layer, the stages that the layers are cut into, and the GPUs that share each sequence.
  double tensor = 1;
  double pipeline = 1;
  double context = 1;
  // The GPUs that a layer's experts are dealt among. They are counted already.
  double expert = 1;
  int zero_stage = 0;
  Kept kept = Kept::All;
  // Sequences at once, and such micro-batches for each copy in a step.
  double micro_batch = 1;
  double accumulation = 1;
  // The times that a micro-batch goes round the pipeline, taking a few of each stage's layers at a time.
  double interleave = 1;

  double gpus_per_copy() const { return tensor * pipeline * context; }
  bool operator==(const TrainingPlan&) const = default;
};

// At least 1, even for a split that cannot be made.
double copies_in(const TrainingJob& job, const TrainingPlan& plan);
// The micro-batches, and at least 1, that keep a step within so many tokens.
double accumulation_for(const TrainingJob& job, const TrainingPlan& plan, double step_tokens);

// What does not divide as the plan asks.
enum class SplitFault { None, Heads, Layers, Sequence, Experts, Gpus, ExpertGpus };
SplitFault split_fault(const TrainingJob& job, const TrainingPlan& plan);

}  // namespace coldplate::estimate
