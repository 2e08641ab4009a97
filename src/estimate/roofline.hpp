#pragma once

#include "base/quantity.hpp"

namespace coldplate::estimate {

// An m × k matrix times a k × n one, with each of the three matrices crossing the memory bus once.
struct MatrixProduct {
  double m = 4096;
  double n = 4096;
  double k = 4096;
  base::Bytes per_number = 2 * base::byte;

  base::Flop work() const { return 2 * m * n * k * base::flop; }
  base::Bytes traffic() const { return (m * k + k * n + m * n) * per_number; }
  // In FLOP per byte.
  double intensity() const { return work().in(base::flop) / traffic().in(base::byte); }
  // The m, not rounded, that gives this intensity with the same n and k. Infinite if none does.
  double rows_for(double wanted_intensity) const;
};

// The roofline model: fetching and arithmetic overlap perfectly, so the slower of the two sets the time.
struct Roofline {
  base::FlopRate peak;
  base::Bandwidth bandwidth;

  // The intensity at which the two take equally long.
  double ridge() const { return peak.in(base::flop / base::second) / bandwidth.in(base::byte / base::second); }
  base::FlopRate attainable(double intensity) const;
  base::Duration fetching_time(const MatrixProduct& job) const { return job.traffic() / bandwidth; }
  base::Duration arithmetic_time(const MatrixProduct& job) const { return job.work() / peak; }
  // A job exactly at the ridge counts as bound by compute.
  bool memory_bound(const MatrixProduct& job) const;
};

}  // namespace coldplate::estimate
