#include "estimate/number_formats.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>

namespace coldplate::estimate {
namespace {

using Top = BitFormat::Top;

BitPattern sign_bit(const BitFormat& format) { return BitPattern{1} << (format.bits - 1); }

// Without its sign, a float's pattern is its rank. This one carries on past the format's end.
int64_t unbounded_rank(const BitFormat& format, double scaled) {
  const double size = std::min(scaled / format.scale, std::numeric_limits<double>::max());
  const int lowest_power = 1 - format.bias();
  const int power = size == 0 ? lowest_power : std::max(std::ilogb(size), lowest_power);
  // A significand that rounds up to 2 carries into the exponent, as it should.
  const auto steps = static_cast<int64_t>(std::nearbyint(std::ldexp(size, format.fraction_bits() - power)));
  return (static_cast<int64_t>(power - lowest_power) << format.fraction_bits()) + steps;
}

}  // namespace

const BitFormat& bit_format(std::string_view id) {
  const auto found = std::ranges::find(bit_formats, id, &BitFormat::id);
  assert(found != bit_formats.end());
  return *found;
}

FloatParts parts_of(const BitFormat& format, BitPattern pattern) {
  const BitPattern one = BitPattern{1} << format.fraction_bits();
  const auto exponent = static_cast<int>((pattern & ~sign_bit(format)) / one);
  const BitPattern steps = pattern % one + (exponent > 0 ? one : 0);
  return {.negative = (pattern & sign_bit(format)) != 0,
          .power = std::max(exponent, 1) - format.bias(),
          .significand = std::ldexp(static_cast<double>(steps), -format.fraction_bits())};
}

double decode(const BitFormat& format, BitPattern pattern) {
  const auto rank = static_cast<int64_t>(pattern & ~sign_bit(format));
  const bool negative = (pattern & sign_bit(format)) != 0;
  if (format.is_whole()) return static_cast<double>(rank + (negative ? lowest_rank(format) : 0));

  double size = std::numeric_limits<double>::quiet_NaN();
  if (rank <= highest_rank(format)) {
    const FloatParts parts = parts_of(format, pattern);
    size = std::ldexp(parts.significand, parts.power) * format.scale;
  } else if (format.top == Top::InfinityAndNan && rank == highest_rank(format) + 1) {
    size = std::numeric_limits<double>::infinity();
  }
  return negative ? -size : size;
}

BitPattern encode(const BitFormat& format, double number) {
  if (format.is_whole()) return static_cast<BitPattern>(nearest_rank(format, number)) % (2 * sign_bit(format));
  const int64_t limit = highest_rank(format) + (format.top == Top::InfinityAndNan ? 1 : 0);
  const auto rank = static_cast<BitPattern>(std::min(unbounded_rank(format, std::abs(number)), limit));
  return std::signbit(number) ? rank | sign_bit(format) : rank;
}

int64_t lowest_rank(const BitFormat& format) { return -highest_rank(format) - (format.is_whole() ? 1 : 0); }

int64_t highest_rank(const BitFormat& format) {
  const auto all_ones = static_cast<int64_t>(sign_bit(format) - 1);
  if (format.top == Top::InfinityAndNan) return all_ones - (int64_t{1} << format.fraction_bits());
  return format.top == Top::OneNan ? all_ones - 1 : all_ones;
}

int64_t nearest_rank(const BitFormat& format, double number) {
  if (format.is_whole()) {
    return static_cast<int64_t>(std::clamp(std::nearbyint(number), static_cast<double>(lowest_rank(format)),
                                           static_cast<double>(highest_rank(format))));
  }
  const int64_t rank = std::min(unbounded_rank(format, std::abs(number)), highest_rank(format));
  return number < 0 ? -rank : rank;
}

double value_at_rank(const BitFormat& format, int64_t rank) {
  if (format.is_whole()) return static_cast<double>(rank);
  return rank < 0 ? -value_at_rank(format, -rank) : decode(format, static_cast<BitPattern>(rank));
}

double gap_at(const BitFormat& format, double number) {
  int64_t below = nearest_rank(format, std::abs(number));
  if (value_at_rank(format, below) > std::abs(number) || below == highest_rank(format)) --below;
  return value_at_rank(format, below + 1) - value_at_rank(format, below);
}

}  // namespace coldplate::estimate
