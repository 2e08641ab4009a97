#pragma once

#include <array>

#include "base/value.hpp"
#include "estimate/answer_energy.hpp"
#include "sim/timeline.hpp"

// What the hardware is doing at each moment of one answer, from the estimates alone.
namespace coldplate::sim {

// The parts of one token's time. Within each layer they take turns, and here each is gathered into one stretch.
enum class Phase { Reading, Arithmetic, Exchanging, Other };
inline constexpr size_t phase_count = 4;

struct Progress {
  Moment moment;
  // With the part of the one being made.
  double tokens = 0;
  Phase phase = Phase::Reading;
  double phase_share = 0;
  // From memory while writing, by all the GPUs and for all who share them.
  base::Bytes read;
  base::Bytes read_for_token;
  // Of the answer's footprint.
  double spent = 0;
};

class OneQuestion {
 public:
  // `chapters` is that list of assets/content/stories/one-question.json.
  OneQuestion(const base::Value& chapters, const estimate::ServingQuestion& question, const estimate::GpuWork& work);

  const Timeline& timeline() const { return timeline_; }
  // They add up to 1.
  const std::array<double, phase_count>& phases() const { return phases_; }
  base::Bytes bytes_per_token() const { return bytes_per_token_; }
  Progress at(double time) const;

 private:
  Timeline timeline_;
  std::array<double, phase_count> phases_{};
  base::Bytes bytes_per_token_;
  double tokens_;
  base::Duration token_;
  // When the GPUs start on the question, and on the answer.
  base::Duration arrival_;
  base::Duration first_token_;
};

}  // namespace coldplate::sim
