#pragma once

#include <optional>
#include <vector>

#include "estimate/answer_energy.hpp"
#include "labs/lab.hpp"

// The inputs that `answer-cost` and its story share, in the terms of estimate/answer_energy.hpp.
namespace coldplate::labs {

std::vector<Input> answer_inputs();
// What a question is read with: the chat so far, and the operator's instructions.
inline constexpr double usual_prompt_tokens = 200;
inline constexpr double words_in_a_token = 0.75;

// A set-up, worked out.
struct Answered {
  explicit Answered(const Inputs& inputs);

  estimate::Accelerator chip;
  estimate::ServingQuestion question;
  estimate::GpuWork work;
  estimate::Site site;
  // Missing if the chip's power is not published.
  std::optional<estimate::Footprint> footprint;
  // Missing if the catalogue has no rent for the chip.
  std::optional<double> usd;
};

}  // namespace coldplate::labs
