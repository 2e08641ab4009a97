#include "estimate/architecture.hpp"

#include <cmath>

namespace coldplate::estimate {
namespace {

struct Tally {
  double params = 0;
  // Inputs plus outputs of the matrices.
  double edges = 0;

  Tally operator+(Tally other) const { return {params + other.params, edges + other.edges}; }
  Tally operator*(double copies) const { return {params * copies, edges * copies}; }
};

Tally matrix(double inputs, double outputs, bool bias = false) {
  return {inputs * outputs + (bias ? outputs : 0), inputs + outputs};
}

Tally tally(const Mlp& mlp, double hidden) {
  if (mlp.width == 0) return {};
  return matrix(hidden, mlp.width, mlp.bias) * (mlp.gated ? 2 : 1) + matrix(mlp.width, hidden, mlp.bias);
}

Tally tally(const Attention& attention, double hidden) {
  const bool bias = attention.input_bias;
  const double queries = attention.heads * attention.head_size;
  const double keys = attention.kv_heads * attention.head_size;
  const double values = attention.kv_heads * attention.value_size;
  Tally all = matrix(attention.heads * attention.value_size, hidden, attention.output_bias);
  if (attention.sinks) all.params += attention.heads;
  if (attention.norm == Attention::Norm::Shared) all.params += 2 * attention.head_size;
  if (attention.norm == Attention::Norm::Whole) all.params += queries + keys;
  if (attention.kv_rank == 0) {
    return all + matrix(hidden, queries, bias) + matrix(hidden, keys, bias) + matrix(hidden, values, bias);
  }

  // Each squeeze has a norm at its waist.
  all.params += attention.query_rank + attention.kv_rank;
  all = all + (attention.query_rank == 0
                   ? matrix(hidden, queries)
                   : matrix(hidden, attention.query_rank, bias) + matrix(attention.query_rank, queries));
  return all + matrix(hidden, attention.kv_rank + attention.rotary_size, bias) +
         matrix(attention.kv_rank, keys - attention.kv_heads * attention.rotary_size + values);
}

// Four square attention matrices and a plain MLP, all with biases, and `norms` LayerNorms.
double vision_layer_params(const VisionTower& tower, double norms) {
  const double hidden = tower.hidden_size;
  const Mlp mlp{.width = tower.mlp_width, .gated = false, .bias = true};
  return (matrix(hidden, hidden, true) * 4 + tally(mlp, hidden)).params + norms * 2 * hidden;
}

// What both towers have: weights for each pixel of a patch, a position for each patch, layers and a last LayerNorm.
double encoder_params(const VisionTower& tower) {
  const double across = std::floor(tower.image_size / tower.patch_size);
  const double pixels = tower.channels * tower.patch_size * tower.patch_size;
  return (pixels + across * across + 2) * tower.hidden_size + tower.layers * vision_layer_params(tower, 2);
}

}  // namespace

ModelShape shape_of(const Architecture& model) {
  const double hidden = model.hidden_size;
  const Attention& attention = model.attention;
  const Experts& experts = model.experts;

  const Tally always_used = tally(attention, hidden) * model.layers +
                            tally(model.mlp, hidden) * (model.layers - experts.layers) +
                            tally(experts.shared, hidden) * experts.layers;
  const double routers = experts.layers * matrix(hidden, experts.count, experts.each.bias).params;
  const double routed = experts.layers * experts.count * tally(experts.each, hidden).params;
  const double norms = (model.layers * model.norms_per_layer + 1) * hidden * (model.norm_bias ? 2 : 1);
  const double embeddings = (model.vocabulary * (model.tied_embeddings ? 1 : 2) + model.learned_positions) * hidden;
  return {
      .total_params = always_used.params + routers + routed + norms + embeddings,
      .expert_params = routed,
      .experts = experts.count,
      .experts_per_token = experts.per_token,
      .layers = model.layers,
      .hidden_size = hidden,
      .heads = attention.heads,
      .vocabulary = model.vocabulary,
      .kv_heads = attention.kv_heads,
      .kv_head_size = attention.head_size + attention.value_size,
      .latent_size = attention.kv_rank + attention.rotary_size,
      .adapter_size = always_used.edges,
  };
}

double siglip_params(const VisionTower& tower, bool pooling_head, double text_size) {
  const double patch_bias = tower.hidden_size;
  // A learned query, and one more layer with a single norm.
  const double head = pooling_head ? tower.hidden_size + vision_layer_params(tower, 1) : 0;
  const double projector_and_norm = tower.hidden_size * (text_size + 1);
  return encoder_params(tower) + patch_bias + head + projector_and_norm;
}

double llama4_vision_params(const VisionTower& tower, const VisionAdapter& adapter, double text_size) {
  const double class_token_and_position = 2 * tower.hidden_size;
  const double first_norm = 2 * tower.hidden_size;
  const Tally joint = matrix(tower.mlp_width, adapter.inner_size) + matrix(adapter.outer_size, adapter.outer_size) +
                      matrix(adapter.output_size, text_size);
  return encoder_params(tower) + class_token_and_position + first_norm + joint.params;
}

}  // namespace coldplate::estimate
