#pragma once

#include <string>
#include <vector>

#include "base/quantity.hpp"

// Real time, slowed down chapter by chapter until it can be watched. Plain numbers are seconds on the screen.
namespace coldplate::sim {

struct Chapter {
  std::string id;
  double start = 0;
  double end = 0;
  base::Duration real_start;
  // Nothing where the clock stands still.
  base::Duration real;

  // Below 1, time is sped up. 0 where the clock stands still.
  double slowdown() const { return real > base::Duration() ? (end - start) / real.in(base::second) : 0; }
};

// A chapter keeps to its usual slowdown, so that what takes longer is seen to, unless it would then leave its limits.
struct Pacing {
  double slowdown = 1;
  double shortest = 0;
  double longest = 0;
};

struct Moment {
  size_t chapter = 0;
  // Of the chapter, from 0 to 1.
  double share = 0;
  base::Duration real;
};

class Timeline {
 public:
  // With no real time, the clock stands still for the shortest.
  void add(std::string id, base::Duration real, Pacing pacing);

  const std::vector<Chapter>& chapters() const { return chapters_; }
  double seconds() const { return chapters_.empty() ? 0 : chapters_.back().end; }
  // A time beyond either end is held there. There must be a chapter.
  Moment at(double time) const;
  double time_of(const Moment& moment) const;

 private:
  std::vector<Chapter> chapters_;
};

}  // namespace coldplate::sim
