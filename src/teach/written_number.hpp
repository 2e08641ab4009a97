#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace coldplate::teach {

inline constexpr size_t max_written_number_bytes = 400;

// In plain characters, less what stands round the number and its unit: "about 5 kW." and "GPUs = 5!".
std::string without_hedges(std::string_view typed, const std::string& unit);

// Every number that a student's answer could mean, in `unit`, likeliest first: "about 7 cards", "seven",
// "240 kilowatt hours", "10x24=240". Empty where reading it would be a guess: "5 or 6", "10x24", or watts for kWh.
// `language` is the id of the one that it was typed in.
std::vector<double> numbers_meant(std::string_view typed, const std::string& unit, std::string_view language = "");

}  // namespace coldplate::teach
