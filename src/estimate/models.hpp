#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/quantity.hpp"

namespace coldplate::estimate {

// The share of a GPU that a model can have. In vLLM's logs on H100s, weights and cache take 88 to 92%.
inline constexpr double usual_memory_fill = 0.9;

// As much of a language model as its memory and speed depend on. Every number is whole.
struct ModelShape {
  std::string name;
  // False where the architecture had to be guessed.
  bool exact = true;

  double total_params = 0;
  // The part of the total that only looks at pictures.
  double vision_params = 0;
  // The part of the total that is in routed experts, of which a token visits only a few.
  double expert_params = 0;
  double experts = 0;
  double experts_per_token = 0;

  double layers = 0;
  double hidden_size = 0;
  double heads = 0;
  double vocabulary = 0;
  // The longest context that the config allows for, or 0 if it does not say.
  double max_context = 0;

  double kv_heads = 0;
  // The numbers in one head's key and value together.
  double kv_head_size = 0;
  // With latent attention, the numbers that a layer caches for a token in place of its keys and values. Otherwise 0.
  double latent_size = 0;
  // How many tokens back the windowed layers look.
  double window = 0;
  double windowed_layers = 0;

  // Inputs plus outputs, summed over the layers' matrices but for routed experts: a rank-1 LoRA adapter's parameters.
  double adapter_size = 0;

  bool operator==(const ModelShape&) const = default;
};

// The parameters that `tokens` tokens of text touch between them, if each picks its experts at random.
double active_params(const ModelShape& shape, double tokens = 1);

// What one token adds to the KV cache, over all layers.
base::Bytes cache_per_token(const ModelShape& shape, base::Bytes per_number = 16 * base::bit);
// The tokens of a conversation that the average layer keeps, if windowed layers forget what they cannot see.
double tokens_kept(const ModelShape& shape, double context);
// The share of the cache on each of `gpus` tensor-parallel GPUs. A KV head cannot be split, and nor can a latent.
double cache_share_per_gpu(const ModelShape& shape, double gpus);

struct ModelPreset {
  std::string id;
  std::string name;
  ModelShape shape;
};

// Real models from assets/catalogue/models.json, smallest first, counted from their configs as a file would be.
const std::vector<ModelPreset>& model_presets();
// Null if there is none of that id.
const ModelPreset* find_model_preset(std::string_view id);

// A dense model of any size, in the proportions of the Llama 3 models on either side of it.
ModelShape typical_shape(double parameters);

}  // namespace coldplate::estimate
