#pragma once

#include "scene/geometry.hpp"

namespace coldplate::scene {

// As x, y, z and w, which is glTF's order.
vec4 quaternion_of(const mat3& rotation);

}  // namespace coldplate::scene
