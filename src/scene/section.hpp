#pragma once

#include <vector>

#include "scene/pose.hpp"

namespace coldplate::scene {

// The face that a cut leaves on one solid: posed triangles, three points each, facing what was cut away.
struct Cap {
  const Solid* solid = nullptr;
  Path triangles;
};

// Where solids overlap, the smaller one's cap stands slightly proud, so that the two do not flicker.
std::vector<Cap> section_caps(const Scene& scene, const Pose& pose);

}  // namespace coldplate::scene
