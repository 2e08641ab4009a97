#include "estimate/shape_id.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/format.hpp"
#include "base/strings.hpp"
#include "estimate/config_file.hpp"
#include "estimate/config_keys.hpp"

namespace coldplate::estimate {
namespace {

using base::Value;

struct Slot {
  std::string_view key;
  double ModelShape::* number;
  double min = 0;
  double max = max_config_size;
};

constexpr double max_params = 1e14;
constexpr double max_cache_bytes_per_token = 1e10;

// In the order of the id.
constexpr std::array<Slot, 16> slots{{{"totalParams", &ModelShape::total_params, 1e3, max_params},
                                      {"visionParams", &ModelShape::vision_params, 0, max_params},
                                      {"expertParams", &ModelShape::expert_params, 0, max_params},
                                      {"experts", &ModelShape::experts},
                                      {"expertsPerToken", &ModelShape::experts_per_token},
                                      {"layers", &ModelShape::layers, 1},
                                      {"hiddenSize", &ModelShape::hidden_size, 1},
                                      {"heads", &ModelShape::heads, 1},
                                      {"vocabulary", &ModelShape::vocabulary, 1},
                                      {"maxContext", &ModelShape::max_context},
                                      {"kvHeads", &ModelShape::kv_heads, 1},
                                      {"kvHeadSize", &ModelShape::kv_head_size, 1},
                                      {"latentSize", &ModelShape::latent_size},
                                      {"window", &ModelShape::window},
                                      {"windowedLayers", &ModelShape::windowed_layers},
                                      {"adapterSize", &ModelShape::adapter_size, 1, max_params}}};

}  // namespace

bool is_plausible(const ModelShape& shape) {
  const auto in_range = [&](const Slot& slot) {
    const double number = shape.*slot.number;
    return number >= slot.min && number <= slot.max && number == std::floor(number);
  };
  const bool has_experts = shape.experts > 0;
  return std::ranges::all_of(slots, in_range) && shape.vision_params + shape.expert_params < shape.total_params &&
         shape.experts_per_token <= shape.experts && has_experts == (shape.experts_per_token > 0) &&
         has_experts == (shape.expert_params > 0) && shape.kv_heads <= shape.heads &&
         shape.windowed_layers <= shape.layers && (shape.window > 0) == (shape.windowed_layers > 0) &&
         cache_per_token(shape) <= max_cache_bytes_per_token * base::byte;
}

std::string link_safe_name(std::string_view name) {
  constexpr size_t max_letters = 40;
  std::string safe;
  for (const char letter : name) {
    const bool plain = (letter >= '0' && letter <= '9') || ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z');
    if (plain || (!safe.empty() && safe.back() != '-')) safe += plain || letter == '.' ? letter : '-';
    if (safe.size() == max_letters) break;
  }
  if (safe.ends_with('-')) safe.pop_back();
  return safe.empty() ? "model" : safe;
}

std::string shape_to_id(const ModelShape& shape) {
  std::string id = base::concat({shape_id_prefix, shape.name});
  for (const Slot& slot : slots) id += "_" + base::plain(shape.*slot.number + 0.0);
  // Ending on a word shows up a link that was cut short.
  return id + (shape.exact ? "_exact" : "_guess");
}

base::Result<ModelShape> shape_from_id(std::string_view id) {
  const std::vector<std::string> words = base::split(id, "_");
  if (words.size() != slots.size() + 3) return refuse_model("bad_shape");
  ModelShape shape{.name = link_safe_name(words[1]), .exact = words.back() == "exact"};
  for (size_t index = 0; index < slots.size(); ++index) shape.*slots[index].number = number_in(words[index + 2]);
  if (!is_plausible(shape) || shape_to_id(shape) != id) return refuse_model("bad_shape");
  return shape;
}

Value shape_to_value(const ModelShape& shape) {
  Value value = Value::record({{"name", shape.name}, {"exact", shape.exact}});
  for (const Slot& slot : slots) value.append(slot.key, shape.*slot.number);
  return value;
}

base::Result<ModelShape> shape_from_value(const Value& value) {
  ModelShape shape{.name = link_safe_name(value["name"].text()), .exact = value["exact"].flag()};
  for (const Slot& slot : slots) shape.*slot.number = value[slot.key].number(-1);
  if (!is_plausible(shape)) return refuse_model("bad_shape");
  return shape;
}

}  // namespace coldplate::estimate
