#include "scene/quaternion.hpp"

#include <glm/gtc/quaternion.hpp>

namespace coldplate::scene {

vec4 quaternion_of(const mat3& rotation) {
  const glm::quat turn = glm::normalize(glm::quat_cast(rotation));
  return {turn.x, turn.y, turn.z, turn.w};
}

}  // namespace coldplate::scene
