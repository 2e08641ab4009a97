#include "scene/outline.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace coldplate::scene {
namespace {

// Appends an arc that takes the place of `corner`. Each corner may use just under half of each of its edges.
void add_fillet(Path& path, vec3 before, vec3 corner, vec3 after, float radius, int steps) {
  const vec3 back = glm::normalize(before - corner);
  const vec3 ahead = glm::normalize(after - corner);
  const float half_angle = std::acos(glm::clamp(glm::dot(back, ahead), -1.0F, 1.0F)) / 2;
  if (half_angle > 1.55F || radius <= 0) return path.push_back(corner);
  const float room = 0.499F * std::min(glm::distance(before, corner), glm::distance(after, corner));
  const float reach = std::min(radius / std::tan(half_angle), room);
  // A rational quadratic with this weight is exactly a circle.
  const float weight = std::sin(half_angle);
  for (int step = 0; step <= steps; ++step) {
    const float t = static_cast<float>(step) / steps;
    const float u = 1 - t;
    path.push_back(corner + reach * (u * u * back + t * t * ahead) / (u * u + 2 * weight * u * t + t * t));
  }
}

bool segments_cross(vec2 a, vec2 b, vec2 c, vec2 d) {
  return cross_2d(b - a, c - a) * cross_2d(b - a, d - a) < 0 && cross_2d(d - c, a - c) * cross_2d(d - c, b - c) < 0;
}

// Makes a hole part of the ring, by the shortest slit that crosses nothing and shares no end with another slit.
void join_hole(std::vector<uint32_t>& ring, uint32_t first, uint32_t count, const Outline& points) {
  float shortest = far_away;
  size_t ring_end = 0;
  uint32_t hole_end = 0;
  for (size_t place = 0; place < ring.size(); ++place) {
    if (std::ranges::count(ring, ring[place]) > 1) continue;
    for (uint32_t index = 0; index < count; ++index) {
      const vec2 from = points[ring[place]];
      const vec2 to = points[first + index];
      if (glm::distance(from, to) >= shortest) continue;
      bool blocked = false;
      for (size_t edge = 0; edge < ring.size(); ++edge) {
        blocked = blocked || segments_cross(from, to, points[ring[edge]], points[ring[(edge + 1) % ring.size()]]);
      }
      if (blocked) continue;
      shortest = glm::distance(from, to);
      ring_end = place;
      hole_end = index;
    }
  }
  std::vector<uint32_t> detour{ring[ring_end]};
  for (uint32_t step = 0; step <= count; ++step) detour.push_back(first + (hole_end + step) % count);
  ring.insert(ring.begin() + ring_end, detour.begin(), detour.end());
}

bool is_ear(const Outline& points, const std::vector<uint32_t>& ring, vec2 a, vec2 b, vec2 c) {
  return cross_2d(b - a, c - b) > 0 && std::ranges::none_of(ring, [&](uint32_t index) {
           const vec2 p = points[index];
           return p != a && p != b && p != c && cross_2d(b - a, p - a) >= 0 && cross_2d(c - b, p - b) >= 0 &&
                  cross_2d(a - c, p - c) >= 0;
         });
}

}  // namespace

Outline rectangle(vec2 size, float corner_radius, vec2 centre) {
  const vec2 half = size / 2.0F;
  const Outline corners{centre - half, centre + vec2{half.x, -half.y}, centre + half, centre + vec2{-half.x, half.y}};
  return corner_radius > 0 ? rounded(corners, corner_radius) : corners;
}

Outline circle(float radius, int sides, vec2 centre) {
  Outline points;
  for (int side = 0; side < sides; ++side) {
    const float angle = glm::radians(360.0F * side / sides);
    points.push_back(centre + radius * vec2{std::cos(angle), std::sin(angle)});
  }
  return points;
}

Outline rounded(const Outline& outline, float radius) {
  const size_t count = outline.size();
  const auto at = [&](size_t index) { return vec3{outline[index % count], 0}; };
  Path path;
  for (size_t index = 0; index < count; ++index) {
    add_fillet(path, at(index + count - 1), at(index), at(index + 1), radius, radius < 2 ? 3 : 6);
  }
  Outline flat;
  for (const vec3 point : path) flat.emplace_back(point.x, point.y);
  return flat;
}

float signed_area(const Outline& outline) {
  float twice = 0;
  for (size_t index = 0; index < outline.size(); ++index)
    twice += cross_2d(outline[index], outline[(index + 1) % outline.size()]);
  return twice / 2;
}

Path bent(const Path& corners, float radius, int steps_per_bend) {
  Path path{corners.front()};
  for (size_t index = 1; index + 1 < corners.size(); ++index) {
    add_fillet(path, corners[index - 1], corners[index], corners[index + 1], radius, steps_per_bend);
  }
  path.push_back(corners.back());
  return path;
}

Path curve(const Path& controls, int steps) {
  Path path;
  for (int step = 0; step <= steps; ++step) {
    Path points = controls;
    for (size_t count = points.size() - 1; count > 0; --count) {
      for (size_t index = 0; index < count; ++index) {
        points[index] = glm::mix(points[index], points[index + 1], static_cast<float>(step) / steps);
      }
    }
    path.push_back(points.front());
  }
  return path;
}

Path helix(float radius, float height, float turns, int steps_per_turn) {
  const int steps = static_cast<int>(turns * steps_per_turn);
  Path path;
  for (int step = 0; step <= steps; ++step) {
    const float angle = glm::radians(360.0F * step / steps_per_turn);
    path.emplace_back(radius * std::cos(angle), height * step / steps, -radius * std::sin(angle));
  }
  return path;
}

std::vector<uint32_t> triangulate(const std::vector<Outline>& loops) {
  Outline points = loops.front();
  std::vector<uint32_t> ring(points.size());
  std::iota(ring.begin(), ring.end(), 0);
  for (size_t hole = 1; hole < loops.size(); ++hole) {
    const auto first = static_cast<uint32_t>(points.size());
    points.insert(points.end(), loops[hole].begin(), loops[hole].end());
    join_hole(ring, first, loops[hole].size(), points);
  }

  std::vector<uint32_t> triangles;
  size_t tip = 0;
  for (size_t misses = 0; ring.size() >= 3; ++tip) {
    tip %= ring.size();
    const uint32_t before = ring[(tip + ring.size() - 1) % ring.size()];
    const uint32_t after = ring[(tip + 1) % ring.size()];
    // Points in a line leave no true ear; cutting one anyway keeps the surface closed.
    if (!is_ear(points, ring, points[before], points[ring[tip]], points[after]) && ++misses <= ring.size()) continue;
    triangles.insert(triangles.end(), {before, ring[tip], after});
    ring.erase(ring.begin() + tip);
    misses = 0;
  }
  return triangles;
}

}  // namespace coldplate::scene
