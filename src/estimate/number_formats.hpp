#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// The ways of writing a number in bits, down to the last bit. There is no arithmetic.
namespace coldplate::estimate {

struct BitFormat {
  // What the patterns with the highest exponent mean.
  enum class Top { InfinityAndNan, OneNan, Numbers };

  std::string_view id;
  int bits = 0;
  // None for a whole number, which is in two's complement.
  int exponent_bits = 0;
  Top top = Top::InfinityAndNan;
  // What a float's value is multiplied by, where a block of numbers shares a scale.
  double scale = 1;

  bool is_whole() const { return exponent_bits == 0; }
  int fraction_bits() const { return bits - 1 - exponent_bits; }
  int bias() const { return (1 << exponent_bits) / 2 - 1; }
};

inline constexpr std::array<BitFormat, 9> bit_formats{{{"fp64", 64, 11},
                                                       {"fp32", 32, 8},
                                                       {"bf16", 16, 8},
                                                       {"fp16", 16, 5},
                                                       {"fp8-e4m3", 8, 4, BitFormat::Top::OneNan},
                                                       {"fp8-e5m2", 8, 5},
                                                       {"fp4-e2m1", 4, 2, BitFormat::Top::Numbers},
                                                       {"int8", 8, 0, BitFormat::Top::Numbers},
                                                       {"int4", 4, 0, BitFormat::Top::Numbers}}};

// The id must be one of those above.
const BitFormat& bit_format(std::string_view id);

// The low `bits` bits, with the sign as the highest of them.
using BitPattern = uint64_t;

// Infinite or NaN where the pattern means that.
double decode(const BitFormat& format, BitPattern pattern);
// Rounds a finite number to nearest, ties to even. Past the end of its range a format goes to infinity if it has
// one, and saturates if not.
BitPattern encode(const BitFormat& format, double number);

// A finite float is ±significand × 2^power. The significand is below 1 for zero and the subnormals.
struct FloatParts {
  bool negative = false;
  int power = 0;
  double significand = 0;
};
FloatParts parts_of(const BitFormat& format, BitPattern pattern);

// A format's finite values are marks on a number line, ranked in order, with zero at rank 0.
int64_t lowest_rank(const BitFormat& format);
int64_t highest_rank(const BitFormat& format);
int64_t nearest_rank(const BitFormat& format, double number);
double value_at_rank(const BitFormat& format, int64_t rank);
// The distance between the two marks on either side of a number: outwards from it if it is on a mark, and the last
// two if it is beyond them all.
double gap_at(const BitFormat& format, double number);

}  // namespace coldplate::estimate
