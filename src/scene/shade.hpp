#pragma once

#include <vector>

#include "scene/pose.hpp"
#include "scene/volume.hpp"

namespace coldplate::scene {

// The soft shade that groups cast on each other and on the ground, under a wide light overhead. It is coarse
// enough to work out again on every frame in which the pose changes.
class Shade {
 public:
  explicit Shade(const Scene& scene);

  // The light that reaches each cell of a box round `model`. The lowest layer is the ground.
  Volume cast(const Scene& scene, const Pose& pose, const Bounds& model) const;

 private:
  struct Blocker {
    Spot spot;
    // In square millimetres, as seen from above.
    float area = 0;
    bool shell = false;
  };

  std::vector<Blocker> blockers_;
  float cell_ = 1;
};

}  // namespace coldplate::scene
