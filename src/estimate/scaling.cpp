#include "estimate/scaling.hpp"

#include <algorithm>
#include <cmath>

#include "estimate/split_search.hpp"

namespace coldplate::estimate {
namespace {

// Enough to hold the largest models.
constexpr int ample_doublings = 12;

TrainingJob job_of(const ScalingQuestion& question, double sequence, RateFormat format) {
  return {{question.model, sequence}, {question.chip, format, usual_port}, 1 << ample_doublings};
}

// Tokens a second for each GPU, or 0 if it does not fit.
double ample_speed(const TrainingJob& job, base::Bytes room) { return best_split(job, room, 1e13).tokens_per_gpu; }

}  // namespace

Scaling::Scaling(const ScalingQuestion& question)
    : job_(job_of(question, question.sequence, question.format)),
      room_(question.chip.usable_memory * usual_memory_fill),
      step_tokens_(std::max(question.step_tokens, question.sequence)) {
  if (question.sequence == usual_training_sequence && job_.fabric.format == RateFormat::Bf16) return;
  const double own = ample_speed(job_, room_);
  const double usual = ample_speed(job_of(question, usual_training_sequence, RateFormat::Bf16), room_);
  if (own > 0 && usual > 0) recipe_factor_ = usual / own;
}

const Scaling::Speeds& Scaling::after_doublings(int doublings) const {
  std::optional<Speeds>& known = known_[doublings];
  if (known) return *known;
  Speeds speeds = doublings > 0 ? after_doublings(doublings - 1) : Speeds();
  // GPUs that would slow a run down, or that no split has work for, are left idle.
  speeds.real /= 2;
  TrainingJob job = job_;
  job.gpus = std::ldexp(1, doublings);
  if (const std::optional<TrainingPlan> plan = best_split(job, room_, step_tokens_).plan) {
    const StepTime step = step_time(job, *plan);
    speeds.real = std::max(speeds.real, step.tokens_per_gpu());
    speeds.unhindered = std::max(speeds.unhindered, step.tokens_per_gpu() * (step.total() / step.own_work()));
  }
  return known.emplace(speeds);
}

double Scaling::scale_factor(double gpus) const {
  const auto factor = [&](double doublings) {
    const Speeds& speeds = after_doublings(static_cast<int>(doublings));
    return speeds.real > 0 ? speeds.unhindered / speeds.real : 1;
  };
  const double doublings = std::clamp<double>(std::log2(gpus), 0, most_doublings);
  const double below = factor(std::floor(doublings));
  return below * std::pow(factor(std::ceil(doublings)) / below, doublings - std::floor(doublings));
}

}  // namespace coldplate::estimate
