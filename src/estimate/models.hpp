#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace coldplate::estimate {

struct ModelPreset {
  std::string id;
  std::string name;
  double total_params = 0;
};

// Real models from assets/catalogue/models.json, smallest first.
const std::vector<ModelPreset>& model_presets();
// Null if there is none of that id.
const ModelPreset* find_model_preset(std::string_view id);

}  // namespace coldplate::estimate
