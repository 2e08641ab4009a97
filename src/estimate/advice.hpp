#pragma once

#include <optional>
#include <vector>

#include "estimate/catalogue.hpp"
#include "estimate/models.hpp"

// Ranks the catalogue's accelerators for a job. It knows nothing of price, supply or software.
namespace coldplate::estimate {

enum class Job { Serve, FineTune, Train };

// About four times as fast as people read.
inline constexpr double brisk_tokens_per_second = 20;

struct AdviceQuestion {
  ModelShape model;
  Job job = Job::Serve;
  // For serving. For fine-tuning, anything under 8 bits means QLoRA in place of LoRA.
  base::Bytes per_weight = 16 * base::bit;
  double users = 1;
  // Tokens in a conversation, or in a training sequence.
  double context = 4096;
  base::Power power_at_hand;
  // What a whole machine draws, over what its accelerators draw.
  double machine_factor = 1.8;
};

struct JobSize {
  // The weights, with their gradients and optimiser if they are being trained.
  base::Bytes model;
  // Every user's cache, or one GPU's activations.
  base::Bytes working;
};
JobSize job_size(const AdviceQuestion& question);

enum class Grade { Good, Doubtful, RuledOut };

// How the chips that have to work as one are joined.
enum class Joining { Alone, FastLinks, Network, Pcie };

struct Candidate {
  const Accelerator* chip = nullptr;
  // Nothing if no number of them can hold the job.
  std::optional<double> gpus;
  // Those that share one copy of the model.
  double gpus_per_copy = 1;
  base::Bytes needed_per_gpu;
  // For each user. Only for serving.
  std::optional<double> tokens_per_second;
  // The format that the job would like, and the one in which this chip does the arithmetic.
  RateFormat wanted = RateFormat::Bf16;
  RateFormat used = RateFormat::Bf16;
  base::FlopRate rate;
  Joining joining = Joining::Alone;
  // Nothing if the chip's wattage is not published.
  std::optional<base::Power> draw;

  Grade memory = Grade::Good;
  Grade precision = Grade::Good;
  Grade interconnect = Grade::Good;
  Grade power = Grade::Good;

  bool suits() const;
};

// Every accelerator, best first. Those that suit come first, and among them those known to be within the power at hand,
// then a single GPU, fewer doubts, fewer GPUs, the smaller chip or, for training, the faster one, and last less power.
std::vector<Candidate> rank_hardware(const AdviceQuestion& question);

}  // namespace coldplate::estimate
