#include "estimate/models.hpp"

#include <algorithm>

#include "base/value.hpp"

namespace coldplate::assets {
const base::Value& catalogue();
}

namespace coldplate::estimate {

const std::vector<ModelPreset>& model_presets() {
  static const std::vector<ModelPreset> presets = [] {
    std::vector<ModelPreset> all;
    for (const base::Value& entry : assets::catalogue()["models"].items()) {
      all.push_back({entry["id"].text(), entry["name"].text(), entry["total_params"].number()});
    }
    return all;
  }();
  return presets;
}

const ModelPreset* find_model_preset(std::string_view id) {
  const auto found = std::ranges::find(model_presets(), id, &ModelPreset::id);
  return found == model_presets().end() ? nullptr : &*found;
}

}  // namespace coldplate::estimate
