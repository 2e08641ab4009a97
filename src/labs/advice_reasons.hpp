#pragma once

#include <array>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "estimate/advice.hpp"

namespace coldplate::labs {

// What one of the four tests made of a candidate.
struct Reason {
  // "memory", "precision", "interconnect" or "power".
  std::string_view test;
  estimate::Grade grade = estimate::Grade::Good;
  // A word or a figure, for the picture.
  std::string brief;
  std::string sentence;
};

std::array<Reason, 4> reasons_for(const base::Text& text, const estimate::AdviceQuestion& question,
                                  const estimate::Candidate& candidate);
// All four sentences, each after the name of its test.
std::string all_reasons(const base::Text& text, const std::array<Reason, 4>& reasons);
// "2 × H200 SXM"
std::string describe(const estimate::Candidate& candidate);

}  // namespace coldplate::labs
