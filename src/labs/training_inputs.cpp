#include "labs/training_inputs.hpp"

#include <algorithm>
#include <array>

namespace coldplate::labs {
namespace {

// In the order of estimate::Optimiser.
constexpr std::array<const char*, 5> ids{"adam", "adam-16", "adam-8", "stepwise", "paged"};

}  // namespace

Input optimiser_input() {
  Input input{.key = "optimiser", .initial = ids.front(), .assumption = true};
  for (const char* id : ids) input.choices.push_back({id});
  return input;
}

estimate::Optimiser optimiser_of(const Inputs& inputs) {
  return static_cast<estimate::Optimiser>(std::ranges::find(ids, inputs.choice("optimiser")) - ids.begin());
}

Input training_format_input() {
  return {.key = "format",
          .initial = "bf16",
          .choices = {{"bf16", "BF16"}, {"fp8", "FP8"}, {"fp4", "FP4"}},
          .assumption = true};
}

}  // namespace coldplate::labs
