#pragma once

#include <cmath>

namespace coldplate::estimate {

// An exact fit can come out a few binary places off a whole number (1120 / (80 × 0.7) is 20.000000000000004), and
// must not cost or lose a unit for that.
inline double snapped_to_whole(double ratio) {
  const double whole = std::round(ratio);
  return std::abs(ratio - whole) <= 4e-15 * whole ? whole : ratio;
}

// How many containers it takes, given the amount over one container's capacity.
inline double whole_needed(double ratio) { return std::ceil(snapped_to_whole(ratio)); }
// How many items fit, given the capacity over one item's size.
inline double whole_fitting(double ratio) { return std::floor(snapped_to_whole(ratio)); }

}  // namespace coldplate::estimate
