#include "labs/likely_time.hpp"

#include "labs/accelerator_input.hpp"

namespace coldplate::labs {
namespace {

// The last is kept, so that the slider of GPUs repeats no search.
std::shared_ptr<const estimate::Scaling> scaling_for(const Inputs& inputs) {
  static base::Value asked;
  static std::shared_ptr<const estimate::Scaling> last;
  base::Value job = base::Value::list({});
  for (const char* key : {"params_b", "accelerator", "custom_tflops", "sequence", "format", "batch_tokens"})
    job.push(inputs.values()[key]);
  if (job == asked) return last;
  last = std::make_shared<const estimate::Scaling>(estimate::ScalingQuestion{
      estimate::typical_shape(inputs.number("params_b") * 1e9), chosen_accelerator(inputs), inputs.number("sequence"),
      estimate::rate_format(inputs.choice("format")), inputs.number("batch_tokens")});
  asked = job;
  return last;
}

}  // namespace

LikelyTime::LikelyTime(const Inputs& inputs, const estimate::TrainingTimeQuestion& question)
    : question_(question), scaling_(scaling_for(inputs)) {}

std::optional<base::Duration> LikelyTime::on(double gpus) const {
  estimate::TrainingTimeQuestion there = question_;
  there.gpus = gpus;
  const std::optional<base::Duration> time = estimate::training_time(there).with_failures;
  if (!time) return std::nullopt;
  return *time * (scaling_->recipe_factor() * scaling_->scale_factor(gpus));
}

std::optional<double> LikelyTime::most_worthwhile() const {
  // Fewer may gain little only because they have too little memory.
  constexpr int fewest = 4096;
  for (int gpus = fewest; gpus < 1e6; gpus *= 2) {
    const std::optional<base::Duration> now = on(gpus);
    const std::optional<base::Duration> next = on(2 * gpus);
    if (!now || !next || *next > 0.9 * *now) return gpus > fewest ? std::optional<double>(gpus) : std::nullopt;
  }
  return std::nullopt;
}

}  // namespace coldplate::labs
