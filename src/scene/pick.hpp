#pragma once

#include "scene/pose.hpp"

namespace coldplate::scene {

struct Hit {
  const Solid* solid = nullptr;
  float distance = far_away;

  int part() const { return solid == nullptr ? no_part : solid->role.part; }
};

// The nearest solid along a ray of unit direction. It passes through glassy shells and whatever is cut away.
Hit first_hit(const Scene& scene, const Pose& pose, const Ray& ray);

// The part that a tap selects: what first_hit finds, or else the glassy shell in front of it.
int pick_part(const Scene& scene, const Pose& pose, const Ray& ray);

}  // namespace coldplate::scene
