#pragma once

#include "render/gl.hpp"
#include "scene/pose.hpp"

namespace coldplate::render {

// A scene's flows as ribbons that the shader turns to face the eye.
class Ribbons {
 public:
  Ribbons();
  const Batch& posed(const scene::Scene& scene, const scene::Pose& pose);

 private:
  Batch batch_;
};

}  // namespace coldplate::render
