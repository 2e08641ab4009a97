#pragma once

#include <cstdint>
#include <vector>

#include "scene/outline.hpp"

// Every mesh is closed and faces outwards, so that a cut through it can be capped. There are no boolean operations:
// a hole is part of an outline or a profile.
namespace coldplate::scene {

struct Vertex {
  vec3 position;
  vec3 normal;
  // Millimetres along the surface, for tiled patterns.
  vec2 along;

  bool operator==(const Vertex&) const = default;
};

struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<uint32_t> indices;
  Bounds bounds;
};

// Stands on y = 0. A bevel is one facet, shaded as if it were round.
Mesh prism_mesh(const Outline& outline, const std::vector<Outline>& holes, float height, float bevel);

// Turns (radius, y) points, from the bottom up, about the y axis. The ends are closed to the axis, unless `ring`
// joins the last point to the first. Six sides or fewer are shaded flat, like a nut.
Mesh turned_mesh(const Outline& profile, int sides, bool ring);

Mesh tube_mesh(const Path& path, float radius, int sides);

}  // namespace coldplate::scene
