#pragma once

#include <string>

#include "base/quantity.hpp"

// Numbers as finished text. words/figures.hpp has the same as messages.
namespace coldplate::base {

// For people, with thousands separated: at least `digits` significant digits, and every digit before the point.
// Beyond 10^15 and below 10^-6 it is written as "6.3 × 10²⁴".
std::string rounded(double number, int digits = 2);
// For the working, where a reader checks the arithmetic: six digits, or up to eight if that is all there are.
std::string precise(double number);
// For programs and links: the shortest digits that read back as the same number.
std::string plain(double number);
// The same with the visitor's decimal mark, for digits that must not be grouped or rounded.
std::string pointed(std::string digits);
// 0.2 as "20%".
std::string percent(double share, int digits = 2);

// Each picks the decimal prefix that leaves 1 to 999 in front: "140 GB", "1.1 TB", "43 kW".
std::string rounded(Bytes size, int digits = 2);
std::string rounded(Bandwidth rate, int digits = 2);
std::string rounded(FlopRate rate, int digits = 2);
std::string rounded(Power power, int digits = 2);
std::string rounded(Energy energy, int digits = 2);

}  // namespace coldplate::base
