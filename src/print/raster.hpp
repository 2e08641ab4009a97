#pragma once

#include <array>
#include <vector>

#include "scene/camera.hpp"

namespace coldplate::print {

// A depth buffer with a flat colour in each pixel, from which the drawing learns what is hidden.
class Raster {
 public:
  static constexpr scene::Colour empty = 0xFF000000;

  // `scale` is pixels for each unit of the camera's viewport.
  Raster(const scene::Camera& camera, const scene::Pose& pose, float scale);

  // Takes posed corners. Back faces are skipped, and what is cut away unless `whole`.
  void fill(const std::array<scene::vec3, 3>& corners, scene::Colour colour, bool whole = false);
  bool sees(scene::vec3 point) const;

  glm::ivec2 size() const { return size_; }
  float scale() const { return scale_; }
  // `empty` outside the picture.
  scene::Colour colour_at(int x, int y) const;

 private:
  const scene::Camera* camera_;
  const scene::Pose* pose_;
  float scale_;
  glm::ivec2 size_;
  // One over the distance, which is linear across the screen.
  std::vector<float> nearness_;
  std::vector<scene::Colour> colours_;
};

}  // namespace coldplate::print
