#pragma once

#include <cstdint>

#include "scene/geometry.hpp"

namespace coldplate::scene {

// sRGB, as 0xRRGGBB.
using Colour = uint32_t;
vec3 channels(Colour colour);
Colour blend(Colour from, Colour to, float share);

}  // namespace coldplate::scene
