#include "sim/timeline.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace coldplate::sim {
namespace {

// 1, 2, 5, 10, 20 and so on, and downwards too.
double rung(int index) {
  constexpr std::array<double, 3> steps{1, 2, 5};
  const int decade = static_cast<int>(std::floor(index / 3.0));
  return steps[index - 3 * decade] * std::pow(10, decade);
}

double slowdown_for(double real, const Pacing& pacing) {
  const double usual = real * pacing.slowdown;
  if (usual >= pacing.shortest && usual <= pacing.longest) return pacing.slowdown;
  const double limit = std::clamp(usual, pacing.shortest, pacing.longest) / real;
  int index = 3 * static_cast<int>(std::floor(std::log10(limit)));
  while (rung(index) < limit) ++index;
  return rung(usual < pacing.shortest || rung(index) == limit ? index : index - 1);
}

}  // namespace

void Timeline::add(std::string id, base::Duration real, Pacing pacing) {
  const double length = real.in(base::second);
  const double start = seconds();
  const base::Duration real_start =
      chapters_.empty() ? base::Duration() : chapters_.back().real_start + chapters_.back().real;
  chapters_.push_back({std::move(id), start,
                       start + (length > 0 ? length * slowdown_for(length, pacing) : pacing.shortest), real_start,
                       real});
}

double Timeline::time_of(const Moment& moment) const {
  const Chapter& chapter = chapters_[moment.chapter];
  return chapter.start + moment.share * (chapter.end - chapter.start);
}

Moment Timeline::at(double time) const {
  size_t index = 0;
  while (index + 1 < chapters_.size() && time >= chapters_[index].end) ++index;
  const Chapter& chapter = chapters_[index];
  const double share = std::clamp((time - chapter.start) / (chapter.end - chapter.start), 0.0, 1.0);
  return {index, share, chapter.real_start + chapter.real * share};
}

}  // namespace coldplate::sim
