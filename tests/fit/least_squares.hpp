#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "base/value.hpp"

// What the fits share.
namespace coldplate::fit {

template <size_t Count>
struct NormalEquations {
  using Unknowns = std::array<double, Count>;

  std::array<Unknowns, Count> matrix{};
  Unknowns pull{};

  // One estimate over its measurement, and how that changes with each unknown. An error beyond 10% counts by its size
  // and not by its square.
  void add(double ratio, const Unknowns& slopes, double weight) {
    const double error = std::log(ratio);
    for (size_t row = 0; row < Count; ++row) {
      const double slope = weight / std::hypot(0.1, error) * slopes[row] / ratio;
      if (slope == 0) continue;
      pull[row] -= slope * error;
      for (size_t column = 0; column < Count; ++column) matrix[row][column] += slope * slopes[column] / ratio;
    }
  }

  // A step nearer to the least squares of the logarithms. The matrix is positive definite, so it needs no pivoting.
  Unknowns improve(Unknowns best) {
    for (size_t pivot = 0; pivot < Count; ++pivot) {
      for (size_t row = 0; row < Count; ++row) {
        const double factor = row == pivot ? 0 : matrix[row][pivot] / matrix[pivot][pivot];
        for (size_t column = 0; column < Count; ++column) matrix[row][column] -= factor * matrix[pivot][column];
        pull[row] -= factor * pull[pivot];
      }
    }
    for (size_t row = 0; row < Count; ++row)
      best[row] = std::max(best[row] + pull[row] / matrix[row][row], best[row] / 2);
    return best;
  }
};

// To three decimals.
inline double percentile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  const double place = share * static_cast<double>(values.size() - 1);
  const double value = std::lerp(values[static_cast<size_t>(place)], values[static_cast<size_t>(std::ceil(place))],
                                 place - std::floor(place));
  return std::round(1000 * value) / 1000;
}

// Of estimates over measurements.
inline base::Value error_summary(const std::vector<double>& ratios) {
  std::vector<double> errors;
  errors.reserve(ratios.size());
  for (const double ratio : ratios) errors.push_back(std::abs(ratio - 1));
  return base::Value::record({{"runs", ratios.size()},
                              {"median", percentile(errors, 0.5)},
                              {"ninetieth", percentile(errors, 0.9)},
                              {"median_ratio", percentile(ratios, 0.5)}});
}

}  // namespace coldplate::fit
