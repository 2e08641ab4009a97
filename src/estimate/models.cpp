#include "estimate/models.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/value.hpp"
#include "estimate/catalogue.hpp"
#include "estimate/model_reader.hpp"

namespace coldplate::assets {
const base::Value& catalogue();
}

namespace coldplate::estimate {

double active_params(const ModelShape& shape, double tokens) {
  const double text_params = shape.total_params - shape.vision_params;
  if (shape.experts == 0) return text_params;
  const double idle_share = std::pow(1 - shape.experts_per_token / shape.experts, tokens);
  return text_params - std::round(shape.expert_params * idle_share);
}

base::Bytes cache_per_token(const ModelShape& shape, base::Bytes per_number) {
  return shape.layers * (shape.latent_size > 0 ? shape.latent_size : shape.kv_heads * shape.kv_head_size) * per_number;
}

double tokens_kept(const ModelShape& shape, double context) {
  return context - std::max(0.0, context - shape.window) * shape.windowed_layers / shape.layers;
}

double cache_share_per_gpu(const ModelShape& shape, double gpus) {
  return shape.latent_size > 0 ? 1 : 1 / std::min(gpus, shape.kv_heads);
}

const std::vector<ModelPreset>& model_presets() {
  static const std::vector<ModelPreset> presets = [] {
    std::vector<ModelPreset> all;
    for (const base::Value& entry : assets::catalogue()["models"].items()) {
      all.push_back({entry["id"].text(), entry["name"].text(), read_config(entry["config"])->shape});
    }
    return all;
  }();
  return presets;
}

const ModelPreset* find_model_preset(std::string_view id) { return find_entry(model_presets(), id); }

ModelShape typical_shape(double parameters) {
  constexpr std::array patterns{"llama-3.2-1b", "llama-3.1-8b", "llama-3.1-70b", "llama-3.1-405b"};
  const auto pattern = [&](size_t index) -> const ModelShape& { return find_model_preset(patterns[index])->shape; };
  size_t upper = 1;
  while (upper + 1 < patterns.size() && pattern(upper).total_params < parameters) ++upper;
  const ModelShape& below = pattern(upper - 1);
  const ModelShape& above = pattern(upper);

  const double along = std::log(parameters / below.total_params) / std::log(above.total_params / below.total_params);
  const auto between = [&](double ModelShape::* size, double step) {
    return step * std::max(1.0, std::round(below.*size * std::pow(above.*size / below.*size, along) / step));
  };
  ModelShape shape = below;
  shape.exact = false;
  shape.total_params = parameters;
  shape.max_context = 0;
  shape.layers = between(&ModelShape::layers, 1);
  shape.hidden_size = between(&ModelShape::hidden_size, 64);
  shape.heads = between(&ModelShape::heads, 1);
  shape.kv_head_size = between(&ModelShape::kv_head_size, 8);
  shape.adapter_size = between(&ModelShape::adapter_size, 1);
  return shape;
}

}  // namespace coldplate::estimate
