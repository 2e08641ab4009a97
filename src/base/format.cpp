#include "base/format.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "base/strings.hpp"

namespace coldplate::base {
namespace {

std::string printed(const char* format, int precision, double number) {
  std::array<char, 64> buffer{};
  std::snprintf(buffer.data(), buffer.size(), format, precision, number);
  return buffer.data();
}

std::string superscript(int exponent) {
  constexpr std::array<std::string_view, 10> digits{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  if (exponent < 0) return "⁻" + superscript(-exponent);
  return concat({exponent >= 10 ? superscript(exponent / 10) : "", digits[exponent % 10]});
}

std::string without_trailing_zeros(std::string digits) {
  if (digits.find('.') == std::string::npos) return digits;
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.back() == '.') digits.pop_back();
  return digits;
}

std::string with_prefix(double amount, std::string_view symbol, int digits) {
  constexpr std::array<std::string_view, 8> prefixes{"", "k", "M", "G", "T", "P", "E", "Z"};
  // What would round up to 1,000 takes the next prefix.
  const double limit = 1000 - 0.5 * std::pow(10, -std::max(0, digits - 3));
  size_t prefix = 0;
  for (; std::abs(amount) >= limit && prefix + 1 < prefixes.size(); ++prefix) amount /= 1000;
  return concat({rounded(amount, digits), " ", prefixes[prefix], symbol});
}

}  // namespace

std::string rounded(double number, int digits) {
  if (std::isnan(number)) return "NaN";
  if (number < 0) return "−" + rounded(-number, digits);
  if (std::isinf(number)) return "∞";
  if (number == 0) return "0";

  // printf sends an exact half to the even digit, and a reader expects it to go up.
  if (number != std::floor(number)) number *= 1 + 4e-16;
  const std::string scientific = printed("%.*e", digits - 1, number);
  const size_t mark = scientific.find('e');
  const int exponent = static_cast<int>(std::strtol(scientific.c_str() + mark + 1, nullptr, 10));
  if (exponent >= 15 || exponent < -6) {
    return concat({without_trailing_zeros(scientific.substr(0, mark)), " × 10", superscript(exponent)});
  }
  std::string text = without_trailing_zeros(printed("%.*f", std::max(0, digits - 1 - exponent), number));
  for (size_t point = std::min(text.find('.'), text.size()); point > 3; point -= 3) text.insert(point - 3, ",");
  return text;
}

std::string precise(double number) {
  constexpr int most = 8;
  const bool exact = std::strtod(printed("%.*e", most - 1, number).c_str(), nullptr) == number;
  return rounded(number, exact ? most : 6);
}

std::string plain(double number) {
  for (int digits = 15;; ++digits) {
    const std::string text = printed("%.*g", digits, number);
    // A plus sign would be read as a space in a link.
    if (digits == 17 || std::strtod(text.c_str(), nullptr) == number) return replace_all(text, "+", "");
  }
}

std::string percent(double share, int digits) { return rounded(100 * share, digits) + "%"; }

std::string rounded(Bytes size, int digits) { return with_prefix(size.in(byte), "B", digits); }
std::string rounded(Bandwidth rate, int digits) { return with_prefix(rate.in(byte / second), "B/s", digits); }
std::string rounded(FlopRate rate, int digits) { return with_prefix(rate.in(flop / second), "FLOP/s", digits); }
std::string rounded(Power power, int digits) { return with_prefix(power.in(watt), "W", digits); }
std::string rounded(Energy energy, int digits) { return with_prefix(energy.in(watt * hour), "Wh", digits); }

}  // namespace coldplate::base
