#include "scene/pick.hpp"

#include <algorithm>

namespace coldplate::scene {
namespace {

Ray moved(const Ray& ray, const Placement& placement) {
  return {placement(ray.origin), placement.rotation * ray.direction};
}

bool passes_through(const Ray& ray, const Bounds& bounds, float from, float to) {
  for (int axis = 0; axis < 3 && from <= to; ++axis) {
    const float a = (bounds.low[axis] - ray.origin[axis]) / ray.direction[axis];
    const float b = (bounds.high[axis] - ray.origin[axis]) / ray.direction[axis];
    from = std::max(from, std::min(a, b));
    to = std::min(to, std::max(a, b));
  }
  return from <= to;
}

// Where the ray first is inside the mesh, at `from` or later.
float entry(const Ray& ray, const Mesh& mesh, float from) {
  float nearest = far_away;
  bool leaving = false;
  for (size_t index = 0; index < mesh.indices.size(); index += 3) {
    const vec3 corner = mesh.vertices[mesh.indices[index]].position;
    const vec3 side_u = mesh.vertices[mesh.indices[index + 1]].position - corner;
    const vec3 side_v = mesh.vertices[mesh.indices[index + 2]].position - corner;
    const vec3 normal = glm::cross(side_u, side_v);
    const float facing = -glm::dot(ray.direction, normal);
    if (facing == 0) continue;
    const vec3 swept = glm::cross(ray.origin - corner, ray.direction);
    const float u = glm::dot(side_v, swept) / facing;
    const float v = -glm::dot(side_u, swept) / facing;
    const float distance = glm::dot(ray.origin - corner, normal) / facing;
    if (u < 0 || v < 0 || u + v > 1 || distance < from || distance >= nearest) continue;
    nearest = distance;
    leaving = facing < 0;
  }
  // A ray that meets the back of a face first came in through the cap of a cut.
  return leaving ? from : nearest;
}

Hit nearest_hit(const Scene& scene, const Pose& pose, const Ray& ray, bool glassy) {
  std::vector<Ray> rays;
  rays.reserve(pose.groups.size());
  for (const Placement& group : pose.groups) rays.push_back(moved(ray, group.inverse()));

  float from = 0;
  Hit hit;
  if (pose.cuts()) {
    const float approach = -glm::dot(vec3{pose.plane}, ray.direction);
    const float crossing = glm::dot(pose.plane, vec4{ray.origin, 1}) / approach;
    if (pose.cuts_away(ray.origin)) {
      if (approach <= 0) return {};
      from = crossing;
    } else if (approach < 0) {
      hit.distance = crossing;
    }
  }
  for (const Solid& solid : scene.solids) {
    const Ray& in_group = rays[solid.role.group];
    if (pose.glassy(solid) != glassy || !pose.shows(scene.groups[solid.role.group])) continue;
    if (!passes_through(in_group, solid.bounds, from, hit.distance)) continue;
    const float distance = entry(moved(in_group, solid.placement.inverse()), scene.meshes[solid.mesh], from);
    // Where solids overlap in a cut, the smaller one's cap is the one that shows.
    const bool smaller =
        hit.solid != nullptr && glm::length(solid.bounds.size()) < glm::length(hit.solid->bounds.size());
    if (distance < hit.distance || (distance == hit.distance && smaller)) hit = {&solid, distance};
  }
  return hit.solid == nullptr ? Hit{} : hit;
}

}  // namespace

Hit first_hit(const Scene& scene, const Pose& pose, const Ray& ray) { return nearest_hit(scene, pose, ray, false); }

int pick_part(const Scene& scene, const Pose& pose, const Ray& ray) {
  const int inside = first_hit(scene, pose, ray).part();
  return inside != no_part ? inside : nearest_hit(scene, pose, ray, true).part();
}

}  // namespace coldplate::scene
