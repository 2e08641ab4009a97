#pragma once

#include "estimate/training_job.hpp"

// The memory and the time of one step of training, for a model that is split among GPUs. It takes attention to be
// fused, experts to be evenly loaded, and the network to be free of congestion and late GPUs.
namespace coldplate::estimate {

// scripts/fit fits these to tests/data/training_runs.json, and a test repeats the fit.
struct StepConstants {
  // The shares of the peak rate that the large matrix products reach, and that attention does.
  double matrix_efficiency = 0.682;
  double attention_efficiency = 0.186;
  // Memory traffic between the products, for each token, layer and unit of width.
  base::Bytes between_products = 601 * base::byte;
  // What the host takes to hand a layer's work to its GPU. A layer of experts takes twice as long.
  base::Duration launch = 6.01 * base::millisecond;
  // The share of a server's ports that slices reach when they straddle servers, since none can go on until all have.
  double straddling = 0.245;
};

// On the fullest GPU, which is of the first stage or the last.
TrainingMemory split_memory(const TrainingJob& job, const TrainingPlan& plan, const MemoryConstants& constants = {});

// What one GPU spends on each.
struct StepTime {
  base::Duration arithmetic;
  base::Duration redone;
  // Waiting for the host, where a layer's work is too small to keep the GPU busy.
  base::Duration launching;
  // Talking, for each kind of cut.
  base::Duration tensor;
  base::Duration pipeline;
  base::Duration context;
  base::Duration expert;
  // Waiting for other stages.
  base::Duration idle;
  // The part of the copies' exchange of gradients and weights that no arithmetic hides.
  base::Duration gradients;
  base::Duration update;

  // How long its port is busy, hidden or not.
  base::Duration on_network;
  // Of all the copies.
  double tokens = 0;
  // A split that needs more than the job has is worked out as if it had them.
  double gpus = 1;

  base::Duration own_work() const { return arithmetic + redone + launching + update; }
  base::Duration talk_in_copy() const { return tensor + pipeline + context + expert; }
  base::Duration talk() const { return talk_in_copy() + gradients; }
  base::Duration total() const { return own_work() + talk() + idle; }
  // A second.
  double tokens_per_gpu() const { return tokens / gpus / total().in(base::second); }
};
StepTime step_time(const TrainingJob& job, const TrainingPlan& plan, const StepConstants& constants = {});

// The turns that each stage takes in a step. Interleaving needs a micro-batch for every stage.
double turns_in(const TrainingPlan& plan);
// The share of the pipeline's timetable for which a stage has nothing to do.
double bubble_share(const TrainingPlan& plan);

// The model's own arithmetic, over the peak rate of the format in use.
double utilisation(const TrainingJob& job, const StepTime& step);

}  // namespace coldplate::estimate
