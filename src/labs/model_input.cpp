#include "labs/model_input.hpp"

#include "estimate/models.hpp"

namespace coldplate::labs {

Input model_input() {
  Input input{.key = "model", .initial = "custom", .choices = {{"custom"}}};
  for (const estimate::ModelPreset& preset : estimate::model_presets())
    input.choices.push_back({preset.id, preset.name});
  return input;
}

Input params_input(double initial_billions) {
  return {.key = "params_b",
          .initial = initial_billions,
          .rule = {.min = 1e-6, .max = 1e5, .unit = "billion"},
          .stops = {0.5, 1, 3, 7, 8, 13, 20, 32, 70, 120, 175, 235, 405, 671, 1000, 2000},
          .resets = {"model"}};
}

void settle_model(Inputs& inputs) {
  if (const estimate::ModelPreset* preset = estimate::find_model_preset(inputs.choice("model"))) {
    inputs.set("params_b", preset->total_params / 1e9);
  }
}

}  // namespace coldplate::labs
