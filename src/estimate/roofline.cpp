#include "estimate/roofline.hpp"

#include <algorithm>
#include <limits>

#include "estimate/counting.hpp"

namespace coldplate::estimate {

double MatrixProduct::rows_for(double wanted_intensity) const {
  const double work_per_number = wanted_intensity * per_number.in(base::byte);
  const double gain_per_row = 2 * n * k - work_per_number * (k + n);
  return gain_per_row > 0 ? work_per_number * k * n / gain_per_row : std::numeric_limits<double>::infinity();
}

base::FlopRate Roofline::attainable(double intensity) const { return peak * std::min(1.0, intensity / ridge()); }

bool Roofline::memory_bound(const MatrixProduct& job) const { return snapped_to_whole(job.intensity() / ridge()) < 1; }

}  // namespace coldplate::estimate
