#include "base/format.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>

#include "base/amounts.hpp"
#include "base/strings.hpp"
#include "words/speaker.hpp"

namespace coldplate::base {

using words::say;

std::string plain(double number) {
  for (int digits = 15;; ++digits) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.*g", digits, number);
    // A plus sign would be read as a space in a link.
    if (digits == 17 || std::strtod(text.data(), nullptr) == number) return replace_all(text.data(), "+", "");
  }
}

std::string pointed(std::string digits) {
  std::ranges::replace(digits, '.', say(0.5).ends_with(",5") ? ',' : '.');
  return digits;
}

std::string rounded(double number, int digits) { return say(words::rounded(number, digits)); }
std::string precise(double number) { return say(words::precise(number)); }
std::string percent(double share, int digits) { return say(words::percent(share, digits)); }
std::string rounded(Bytes size, int digits) { return say(amount(size, digits)); }
std::string rounded(Bandwidth rate, int digits) { return say(amount(rate, digits)); }
std::string rounded(FlopRate rate, int digits) { return say(amount(rate, digits)); }
std::string rounded(Power power, int digits) { return say(amount(power, digits)); }
std::string rounded(Energy energy, int digits) { return say(amount(energy, digits)); }

}  // namespace coldplate::base
