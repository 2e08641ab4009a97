#pragma once

#include "scene/camera.hpp"

// The camera's way from a model into one that stands inside it.
namespace coldplate::scene {

// The camera that sees a model placed in another scene just as `camera` sees it in its own.
Camera placed(const Camera& camera, const Placement& placement);

// Between two cameras. `point` glides in a straight line across the screen while the distance to it changes by
// equal ratios, so that a zoom of a hundred times feels steady.
Camera between(const Camera& from, const Camera& to, vec3 point, float share);

}  // namespace coldplate::scene
