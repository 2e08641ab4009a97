#include "estimate/number_formats.hpp"
#include <cmath>

#include <algorithm>
#include <bit>
#include <limits>
#include <vector>

#include "base/random.hpp"
#include "support.hpp"

using namespace coldplate;
using namespace coldplate::estimate;

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

// The decoders here share no method with the product: they widen to the processor's own float, or use a table.
double from_bf16(uint32_t bits) { return std::bit_cast<float>(bits << 16); }

double from_fp16(uint32_t bits) {
  const uint32_t sign = (bits & 0x8000) << 16;
  const uint32_t rest = (bits & 0x7FFF) << 13;
  if ((bits & 0x7C00) == 0x7C00) return std::bit_cast<float>(sign | 0x7F800000 | rest);
  return static_cast<double>(std::bit_cast<float>(sign | rest)) * 0x1p112;
}

double reference(std::string_view format, uint32_t bits) {
  if (format == "bf16") return from_bf16(bits);
  if (format == "fp16") return from_fp16(bits);
  if (format == "fp8-e5m2") return from_fp16(bits << 8);
  if (format == "fp8-e4m3") {
    return (bits & 0x7F) == 0x7F ? not_a_number : from_fp16((bits & 0x80) << 8 | (bits & 0x7F) << 7) * 256;
  }
  if (format == "int8") return static_cast<int8_t>(bits);
  if (format == "int4") return std::array{0, 1, 2, 3, 4, 5, 6, 7, -8, -7, -6, -5, -4, -3, -2, -1}[bits];
  return std::array{0.0, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, -0.0, -0.5, -1.0, -1.5, -2.0, -3.0, -4.0, -6.0}[bits];
}

bool identical(double a, double b) {
  return (std::isnan(a) && std::isnan(b)) || std::bit_cast<uint64_t>(a) == std::bit_cast<uint64_t>(b);
}

double stored_as(std::string_view id, double number) { return decode(bit_format(id), encode(bit_format(id), number)); }

constexpr std::array small_formats{"bf16", "fp16", "fp8-e4m3", "fp8-e5m2", "fp4-e2m1", "int8", "int4"};

}  // namespace

TEST_CASE("Every pattern of 16 bits or fewer decodes as an independent decoder says, and encodes back") {
  for (const char* id : small_formats) {
    const BitFormat& format = bit_format(id);
    std::vector<uint32_t> wrong;
    for (uint32_t bits = 0; bits < 1U << format.bits; ++bits) {
      const double expected = reference(id, bits);
      if (!identical(decode(format, bits), expected)) wrong.push_back(bits);
      if (std::isfinite(expected) && encode(format, expected) != bits) wrong.push_back(bits);
    }
    CAPTURE(id, wrong);
    CHECK(wrong.empty());
  }
}

TEST_CASE("Between every two neighbours of 16 bits or fewer, the nearer wins and a tie goes to the even pattern") {
  for (const char* id : small_formats) {
    const BitFormat& format = bit_format(id);
    std::vector<std::pair<double, uint32_t>> marks;
    for (uint32_t bits = 0; bits < 1U << format.bits; ++bits) {
      const double mark = reference(id, bits);
      if (std::isfinite(mark) && !identical(mark, -0.0)) marks.emplace_back(mark, bits);
    }
    std::ranges::sort(marks);
    CAPTURE(id);
    REQUIRE(highest_rank(format) - lowest_rank(format) + 1 == std::ssize(marks));

    std::vector<double> wrong;
    for (size_t i = 0; i + 1 < marks.size(); ++i) {
      const double low = marks[i].first;
      const double high = marks[i + 1].first;
      const double middle = (low + high) / 2;
      const bool right =
          stored_as(id, std::nextafter(middle, low)) == low && stored_as(id, std::nextafter(middle, high)) == high &&
          stored_as(id, middle) == (marks[i].second % 2 == 0 ? low : high) && gap_at(format, middle) == high - low &&
          value_at_rank(format, lowest_rank(format) + static_cast<int64_t>(i)) == low;
      if (!right) wrong.push_back(middle);
    }
    CAPTURE(wrong);
    CHECK(wrong.empty());
  }
}

TEST_CASE("FP32 and FP64 agree with the processor on random numbers") {
  base::Random random(3);
  std::vector<uint64_t> wrong;
  for (int round = 0; round < 50000; ++round) {
    const uint64_t bits = random.next();
    const auto wide = std::bit_cast<double>(bits);
    const auto narrow_bits = static_cast<uint32_t>(bits);
    const double near_float = std::ldexp(random.between(-1, 1), static_cast<int>(random.below(286)) - 158);
    const bool right = identical(decode(bit_format("fp64"), bits), wide) &&
                       (!std::isfinite(wide) || encode(bit_format("fp64"), wide) == bits) &&
                       identical(decode(bit_format("fp32"), narrow_bits), std::bit_cast<float>(narrow_bits)) &&
                       identical(stored_as("fp32", near_float), static_cast<float>(near_float));
    if (!right) wrong.push_back(bits);
  }
  CAPTURE(wrong);
  CHECK(wrong.empty());
}

TEST_CASE("E4M3 saturates at 448, E2M1 at 6, and whole numbers at their ends") {
  for (const double beyond : {465.0, 1e6, std::numeric_limits<double>::max()}) {
    CHECK(stored_as("fp8-e4m3", beyond) == 448);
    CHECK(stored_as("fp8-e4m3", -beyond) == -448);
    CHECK(stored_as("fp4-e2m1", beyond) == 6);
    CHECK(stored_as("int8", beyond) == 127);
    CHECK(stored_as("int8", -beyond) == -128);
    CHECK(stored_as("int4", -beyond) == -8);
  }
}

TEST_CASE("A format with an infinity overflows from half a gap past its last value") {
  CHECK(stored_as("fp16", 65519.99) == 65504);
  CHECK(stored_as("fp16", 65520) == infinity);
  CHECK(stored_as("fp8-e5m2", 61439) == 57344);
  CHECK(stored_as("fp8-e5m2", -61440) == -infinity);
  CHECK(stored_as("fp32", 1e39) == infinity);
}
