#include "scene/flight.hpp"

#include <cmath>

namespace coldplate::scene {
namespace {

Orbit orbit_of(const Camera& camera) {
  const vec3 back = camera.axes[2];
  return {glm::degrees(std::atan2(back.x, back.z)),
          glm::degrees(std::atan2(back.y, glm::length(vec2{back.x, back.z})))};
}

}  // namespace

Camera placed(const Camera& camera, const Placement& placement) {
  Camera result = camera;
  result.eye = placement(camera.eye);
  result.axes = placement.rotation * camera.axes;
  return result;
}

Camera between(const Camera& from, const Camera& to, vec3 point, float share) {
  const auto by_ratio = [&](float a, float b) { return a * std::pow(b / a, share); };
  const vec3 start = from.project(point);
  const vec3 end = to.project(point);
  const float distance = by_ratio(start.z, end.z);

  Camera camera = from;
  camera.axes = axes_of(orbit_of(from).towards(orbit_of(to), share));
  camera.focal = by_ratio(from.focal, to.focal);
  camera.centre = glm::mix(from.centre, to.centre, share);
  const vec2 offset = (glm::mix(vec2{start}, vec2{end}, share) - camera.centre) * distance / camera.focal;
  camera.eye = point - camera.axes * vec3{offset.x, -offset.y, -distance};
  camera.near = distance * glm::mix(from.near / start.z, to.near / end.z, share);
  camera.far = distance + from.far - start.z;
  return camera;
}

}  // namespace coldplate::scene
