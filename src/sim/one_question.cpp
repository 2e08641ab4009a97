#include "sim/one_question.hpp"

#include <algorithm>
#include <cmath>

namespace coldplate::sim {
namespace {

using namespace base::units;

// Light in glass, and signals in copper, go at two thirds of the speed of light in a vacuum.
constexpr base::Duration per_metre = second / 2e8;

std::array<double, phase_count> phases_of(const estimate::ServingSpeed& speed) {
  const estimate::DecodeStep& step = speed.step;
  const base::Duration whole = step.total + speed.pause;
  return {step.reading / whole, (step.arithmetic + step.unpacking) / whole, step.exchanging / whole,
          (step.overhead + speed.pause) / whole};
}

}  // namespace

OneQuestion::OneQuestion(const base::Value& chapters, const estimate::ServingQuestion& question,
                         const estimate::GpuWork& work)
    : phases_(phases_of(work.speed)),
      bytes_per_token_((work.speed.step.weights_read + work.speed.step.cache_read) *
                       (question.split == estimate::Split::Layers ? 1 : question.gpus)),
      tokens_(estimate::answer_tokens(question)),
      token_(second / work.speed.likely),
      first_token_(work.speed.first_token) {
  double left = tokens_;
  for (const base::Value& chapter : chapters.items()) {
    const double tokens = std::min(left, chapter["tokens"] == "rest" ? left : chapter["tokens"].number());
    left -= tokens;
    const base::Duration travel = chapter["metres"].number() * per_metre;
    arrival_ = arrival_ + travel;
    timeline_.add(chapter["id"].text(), travel + first_token_ * chapter["prompts"].number() + token_ * tokens,
                  {chapter["slowdown"].number(), chapter["shortest"].number(), chapter["longest"].number()});
  }
}

Progress OneQuestion::at(double time) const {
  Progress progress{.moment = timeline_.at(time)};
  const base::Duration working = std::max(base::Duration(), progress.moment.real - arrival_);
  const double tokens = std::clamp((working - first_token_) / token_, 0.0, tokens_);
  // Sums of times leave dust, which must not hold a finished token back.
  progress.tokens = std::abs(tokens - std::round(tokens)) < 1e-6 ? std::round(tokens) : tokens;
  progress.spent = progress.tokens == tokens_ ? 1 : working / (first_token_ + token_ * tokens_);

  const double into = progress.tokens - std::floor(progress.tokens);
  size_t phase = 0;
  double start = 0;
  for (; phase + 1 < phase_count && into >= start + phases_[phase]; ++phase) start += phases_[phase];
  progress.phase = static_cast<Phase>(phase);
  progress.phase_share = (into - start) / phases_[phase];
  progress.read_for_token = bytes_per_token_ * (phase == 0 ? progress.phase_share : 1);
  progress.read = bytes_per_token_ * std::floor(progress.tokens) + progress.read_for_token;
  return progress;
}

}  // namespace coldplate::sim
