#include "print/raster.hpp"

#include <algorithm>

namespace coldplate::print {

using scene::cross_2d;
using scene::vec2;
using scene::vec3;

Raster::Raster(const scene::Camera& camera, const scene::Pose& pose, float scale)
    : camera_(&camera),
      pose_(&pose),
      scale_(scale),
      size_(camera.viewport * scale),
      nearness_(static_cast<size_t>(size_.x) * size_.y),
      colours_(nearness_.size(), empty) {}

void Raster::fill(const std::array<vec3, 3>& corners, scene::Colour colour, bool whole) {
  std::array<vec2, 3> places{};
  vec3 nearness;
  vec3 beyond_cut{-1};
  for (int index = 0; index < 3; ++index) {
    const vec3 projected = camera_->project(corners[index]);
    places[index] = vec2{projected} * scale_ - 0.5F;
    nearness[index] = 1 / projected.z;
    if (!whole) beyond_cut[index] = glm::dot(pose_->plane, {corners[index], 1}) * nearness[index];
  }
  const float area = cross_2d(places[1] - places[0], places[2] - places[0]);
  if (area >= 0) return;

  const glm::ivec2 low = glm::max(glm::ceil(glm::min(places[0], glm::min(places[1], places[2]))), 0.0F);
  const glm::ivec2 high = glm::min(glm::floor(glm::max(places[0], glm::max(places[1], places[2]))), vec2{size_ - 1});
  const vec3 per_column = vec3{places[1].y - places[2].y, places[2].y - places[0].y, places[0].y - places[1].y} / area;
  for (int y = low.y; y <= high.y; ++y) {
    const vec2 start(low.x, y);
    const vec3 at_start =
        vec3{cross_2d(places[1] - start, places[2] - start), cross_2d(places[2] - start, places[0] - start),
             cross_2d(places[0] - start, places[1] - start)} /
        area;
    for (int x = low.x; x <= high.x; ++x) {
      const vec3 weights = at_start + per_column * static_cast<float>(x - low.x);
      constexpr float seam = -1e-5F;
      if (weights.x < seam || weights.y < seam || weights.z < seam || glm::dot(weights, beyond_cut) > 0) continue;
      const size_t pixel = static_cast<size_t>(y) * size_.x + x;
      const float near = nearness.x + weights.y * (nearness.y - nearness.x) + weights.z * (nearness.z - nearness.x);
      if (near <= nearness_[pixel]) continue;
      nearness_[pixel] = near;
      colours_[pixel] = colour;
    }
  }
}

bool Raster::sees(vec3 point) const {
  const vec3 projected = camera_->project(point);
  const glm::ivec2 pixel = glm::floor(vec2{projected} * scale_ - 0.5F);
  if (pixel.x < 0 || pixel.y < 0 || pixel.x + 1 >= size_.x || pixel.y + 1 >= size_.y) return false;
  // An edge lies between pixels, so it shows if it is level with any of the four round it.
  const float* row = &nearness_[static_cast<size_t>(pixel.y) * size_.x + pixel.x];
  const float furthest = std::min({row[0], row[1], row[size_.x], row[size_.x + 1]});
  const float half_pixel = 0.5F * projected.z / (camera_->focal * scale_);
  return furthest * (projected.z - half_pixel) <= 1;
}

scene::Colour Raster::colour_at(int x, int y) const {
  return x < 0 || y < 0 || x >= size_.x || y >= size_.y ? empty : colours_[static_cast<size_t>(y) * size_.x + x];
}

}  // namespace coldplate::print
