#include "exhibits/crossings.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace coldplate::testing {
namespace {

using scene::Bounds;
using scene::vec3;
using Triangle = std::array<vec3, 3>;

bool overlap(const Bounds& a, const Bounds& b, float by) {
  for (int axis = 0; axis < 3; ++axis) {
    if (a.low[axis] + by > b.high[axis] || b.low[axis] + by > a.high[axis]) return false;
  }
  return true;
}

std::vector<Triangle> triangles_near(const scene::Mesh& mesh, const scene::Placement& placement, const Bounds& region) {
  std::vector<Triangle> near;
  for (size_t first = 0; first < mesh.indices.size(); first += 3) {
    Triangle triangle;
    Bounds bounds;
    for (size_t index = 0; index < 3; ++index)
      bounds.add(triangle[index] = placement(mesh.vertices[mesh.indices[first + index]].position));
    if (overlap(bounds, region, 0)) near.push_back(triangle);
  }
  return near;
}

// An edge that goes clean through a face, clear of that face's rim, is more than a touch.
std::optional<vec3> piercing(const std::vector<Triangle>& edges, const std::vector<Triangle>& faces, float tolerance) {
  for (const Triangle& face : faces) {
    const vec3 normal = glm::normalize(glm::cross(face[1] - face[0], face[2] - face[0]));
    for (const Triangle& other : edges) {
      for (size_t edge = 0; edge < 3; ++edge) {
        const float from = glm::dot(other[edge] - face[0], normal);
        const float to = glm::dot(other[(edge + 1) % 3] - face[0], normal);
        if (!(from > tolerance && to < -tolerance)) continue;
        const vec3 point = glm::mix(other[edge], other[(edge + 1) % 3], from / (from - to));
        const auto clear_of = [&](size_t side) {
          return glm::dot(glm::cross(glm::normalize(face[(side + 1) % 3] - face[side]), point - face[side]), normal) >
                 tolerance;
        };
        if (clear_of(0) && clear_of(1) && clear_of(2)) return point;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::map<std::pair<int, int>, vec3> find_crossings(const scene::Scene& scene, const scene::Pose& pose,
                                                   float tolerance) {
  std::vector<std::pair<Bounds, const scene::Solid*>> placed;
  for (const scene::Solid& solid : scene.solids) {
    if (pose.shows(scene.groups[solid.role.group]))
      placed.emplace_back(solid.bounds.placed(pose.groups[solid.role.group]), &solid);
  }
  std::ranges::sort(placed, {}, [](const auto& entry) { return entry.first.low.x; });

  std::map<std::pair<int, int>, vec3> found;
  for (auto a = placed.begin(); a != placed.end(); ++a) {
    for (auto b = a + 1; b != placed.end() && b->first.low.x < a->first.high.x; ++b) {
      const std::pair<int, int> parts = std::minmax(a->second->role.part, b->second->role.part);
      if (parts.first == parts.second || !overlap(a->first, b->first, tolerance) || found.contains(parts)) continue;
      const std::vector<Triangle> first = triangles_near(scene.meshes[a->second->mesh], pose.of(*a->second), b->first);
      if (first.empty()) continue;
      const std::vector<Triangle> second = triangles_near(scene.meshes[b->second->mesh], pose.of(*b->second), a->first);
      std::optional<vec3> place = piercing(first, second, tolerance);
      if (!place) place = piercing(second, first, tolerance);
      if (place) found[parts] = *place;
    }
  }
  return found;
}

}  // namespace coldplate::testing
