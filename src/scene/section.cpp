#include "scene/section.hpp"

#include <algorithm>
#include <cmath>

namespace coldplate::scene {
namespace {

// In the plane of the cut, with low.y < high.y.
struct Edge {
  vec2 low;
  vec2 high;

  float x_at(float y) const { return glm::mix(low.x, high.x, (y - low.y) / (high.y - low.y)); }
};

// `flatten` takes the mesh to axes in which the cut is z = 0.
std::vector<Edge> slice(const Mesh& mesh, const Placement& flatten) {
  Path points;
  for (const Vertex& vertex : mesh.vertices) points.push_back(flatten(vertex.position));
  std::vector<Edge> edges;
  for (size_t first = 0; first < mesh.indices.size(); first += 3) {
    Outline crossings;
    for (size_t side = 0; side < 3; ++side) {
      vec3 a = points[mesh.indices[first + side]];
      vec3 b = points[mesh.indices[first + (side + 1) % 3]];
      if ((a.z > 0) == (b.z > 0)) continue;
      // Both triangles of an edge must round its crossing the same way.
      if (a.z > 0) std::swap(a, b);
      crossings.emplace_back(a + (b - a) * (a.z / (a.z - b.z)));
    }
    if (crossings.size() != 2 || crossings[0].y == crossings[1].y) continue;
    const size_t lower = crossings[0].y < crossings[1].y ? 0 : 1;
    edges.push_back({crossings[lower], crossings[1 - lower]});
  }
  return edges;
}

// Fills by the even-odd rule, one band between corners at a time. That needs no loops traced and allows holes.
Outline fill(const std::vector<Edge>& edges) {
  std::vector<float> levels;
  for (const Edge& edge : edges) levels.insert(levels.end(), {edge.low.y, edge.high.y});
  std::sort(levels.begin(), levels.end());
  Outline triangles;
  for (size_t band = 0; band + 1 < levels.size(); ++band) {
    const float bottom = levels[band];
    const float top = levels[band + 1];
    if (top == bottom) continue;
    // Each is an edge's x at the bottom and the top of the band.
    Outline sides;
    for (const Edge& edge : edges) {
      if (edge.low.y > bottom || edge.high.y < top) continue;
      const vec2 side{edge.x_at(bottom), edge.x_at(top)};
      sides.insert(std::ranges::find_if(sides, [&](vec2 other) { return other.x + other.y > side.x + side.y; }), side);
    }
    for (size_t index = 0; index + 1 < sides.size(); index += 2) {
      const vec2 left = sides[index];
      const vec2 right = sides[index + 1];
      triangles.insert(
          triangles.end(),
          {{left.x, bottom}, {right.x, bottom}, {right.y, top}, {left.x, bottom}, {right.y, top}, {left.y, top}});
    }
  }
  return triangles;
}

}  // namespace

std::vector<Cap> section_caps(const Scene& scene, const Pose& pose) {
  if (!pose.cuts()) return {};
  const vec3 normal{pose.plane};
  const Placement plane{rotation_between(z_axis, normal), normal * -pose.plane.w};
  const Placement flatten = plane.inverse();
  const float scale = glm::length(scene.body_bounds().size());

  std::vector<Cap> caps;
  for (const Solid& solid : scene.solids) {
    if (const Group& group = scene.groups[solid.role.group]; group.for_scale || !pose.shows(group)) continue;
    const Bounds bounds = solid.bounds.placed(flatten * pose.groups[solid.role.group]);
    if (bounds.low.z > 0 || bounds.high.z < 0) continue;
    const Outline flat = fill(slice(scene.meshes[solid.mesh], flatten * pose.of(solid)));
    if (flat.empty()) continue;

    float area = 0;
    for (size_t index = 0; index < flat.size(); index += 3) {
      area += cross_2d(flat[index + 1] - flat[index], flat[index + 2] - flat[index]) / 2;
    }
    const float proud = 8e-6F * scale * std::log(scale * scale / std::max(area, 1e-6F));
    Cap cap{.solid = &solid};
    // It also spreads by as much, or the step to a neighbour's cap would show as a crack.
    const vec2 spread = 2 * proud / vec2{bounds.size()};
    for (const vec2 point : flat)
      cap.triangles.push_back(plane({point + (point - vec2{bounds.centre()}) * spread, proud}));
    caps.push_back(std::move(cap));
  }
  return caps;
}

}  // namespace coldplate::scene
