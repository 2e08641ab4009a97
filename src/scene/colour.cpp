#include "scene/colour.hpp"

namespace coldplate::scene {

vec3 channels(Colour colour) { return vec3(colour >> 16, (colour >> 8) & 0xFF, colour & 0xFF) / 255.0F; }

Colour blend(Colour from, Colour to, float share) {
  const glm::uvec3 mixed = glm::mix(channels(from), channels(to), glm::clamp(share, 0.0F, 1.0F)) * 255.0F + 0.5F;
  return mixed.r << 16 | mixed.g << 8 | mixed.b;
}

}  // namespace coldplate::scene
