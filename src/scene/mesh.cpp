#include "scene/mesh.hpp"

#include <algorithm>
#include <cmath>

namespace coldplate::scene {
namespace {

// A point of an outline or a profile. A sharp corner is two of these, one for each edge.
struct Corner {
  vec2 point;
  vec2 normal;
  // Moving by this moves both of the corner's edges outwards by 1.
  vec2 mitre;
  float distance = 0;
  bool starts_edge = true;
};

// A closed run ends with its first point again, so that a pattern can wrap round it.
std::vector<Corner> corners_of(const Outline& points, bool closed) {
  constexpr float smooth_cosine = 0.64F;
  const size_t count = points.size();
  std::vector<Corner> corners;
  float distance = 0;
  for (size_t index = 0; index < count + (closed ? 1 : 0); ++index) {
    const vec2 point = points[index % count];
    vec2 in = point - points[(index + count - 1) % count];
    vec2 out = points[(index + 1) % count] - point;
    if (!closed && index == 0) in = out;
    if (!closed && index + 1 == count) out = in;
    const vec2 normal_in = glm::normalize(vec2{in.y, -in.x});
    const vec2 normal_out = glm::normalize(vec2{out.y, -out.x});
    const float cosine = glm::dot(normal_in, normal_out);
    const vec2 mitre = (normal_in + normal_out) / std::max(1 + cosine, 0.2F);
    if (cosine > smooth_cosine) {
      // The longer edge wins, so that a flat face stays flat up to its bevel.
      const vec2 normal = glm::normalize(normal_in * glm::dot(in, in) + normal_out * glm::dot(out, out));
      corners.push_back({point, normal, mitre, distance});
    } else {
      if (index > 0) corners.push_back({point, normal_in, mitre, distance, false});
      if (index < count) corners.push_back({point, normal_out, mitre, distance});
    }
    distance += glm::length(out);
  }
  return corners;
}

void add_triangle(Mesh& mesh, uint32_t a, uint32_t b, uint32_t c) {
  const auto same = [&](uint32_t i, uint32_t j) { return mesh.vertices[i].position == mesh.vertices[j].position; };
  if (!same(a, b) && !same(b, c) && !same(c, a)) mesh.indices.insert(mesh.indices.end(), {a, b, c});
}

// Joins the ring of vertices just added to the ring before it.
void join_rings(Mesh& mesh, const std::vector<Corner>& round) {
  const auto upper = static_cast<uint32_t>(mesh.vertices.size() - round.size());
  const auto lower = static_cast<uint32_t>(upper - round.size());
  for (uint32_t index = 0; index + 1 < round.size(); ++index) {
    if (!round[index].starts_edge) continue;
    add_triangle(mesh, lower + index, upper + index, upper + index + 1);
    add_triangle(mesh, lower + index, upper + index + 1, lower + index + 1);
  }
}

// Carries a profile round an outline. The profile's x moves each point outwards, or scales it if `turning`.
void sweep(Mesh& mesh, const std::vector<Corner>& round, const std::vector<Corner>& profile, bool turning) {
  for (size_t level = 0; level < profile.size(); ++level) {
    const Corner& up = profile[level];
    for (const Corner& corner : round) {
      const vec2 flat = turning ? corner.point * up.point.x : corner.point + corner.mitre * up.point.x;
      mesh.vertices.push_back({{flat.x, up.point.y, flat.y},
                               {corner.normal.x * up.normal.x, up.normal.y, corner.normal.y * up.normal.x},
                               {corner.distance * (turning ? up.point.x : 1), up.distance}});
    }
    if (level > 0 && profile[level - 1].starts_edge) join_rings(mesh, round);
  }
}

void add_cap(Mesh& mesh, const std::vector<Outline>& loops, const std::vector<uint32_t>& triangles,
             const Placement& placement, float facing) {
  const auto first = static_cast<uint32_t>(mesh.vertices.size());
  for (const Outline& loop : loops) {
    for (const vec2 point : loop) {
      mesh.vertices.push_back({placement({point.x, 0, point.y}), placement.rotation[1] * facing, point});
    }
  }
  for (size_t index = 0; index < triangles.size(); index += 3) {
    const size_t swap = facing > 0 ? 1 : 0;
    add_triangle(mesh, first + triangles[index], first + triangles[index + 1 + swap],
                 first + triangles[index + 2 - swap]);
  }
}

Mesh finished(Mesh mesh) {
  for (const Vertex& vertex : mesh.vertices) mesh.bounds.add(vertex.position);
  return mesh;
}

}  // namespace

Mesh prism_mesh(const Outline& outline, const std::vector<Outline>& holes, float height, float bevel) {
  bevel = std::min(bevel, 0.45F * height);
  std::vector<Corner> profile{{{0, bevel}, {1, 0}}, {{0, height - bevel}, {1, 0}, {}, height}};
  if (bevel > 0) {
    profile.insert(profile.begin(), {{-bevel, 0}, {0, -1}});
    profile.push_back({{-bevel, height}, {0, 1}, {}, height});
  }

  Mesh mesh;
  std::vector<Outline> cap;
  for (size_t index = 0; index <= holes.size(); ++index) {
    Outline loop = index == 0 ? outline : holes[index - 1];
    if ((signed_area(loop) > 0) != (index == 0)) std::ranges::reverse(loop);
    const std::vector<Corner> round = corners_of(loop, true);
    sweep(mesh, round, profile, false);
    cap.emplace_back();
    for (size_t place = 0; place + 1 < round.size(); ++place) {
      if (round[place].starts_edge) cap.back().push_back(round[place].point + round[place].mitre * -bevel);
    }
  }
  const std::vector<uint32_t> triangles = triangulate(cap);
  add_cap(mesh, cap, triangles, {}, -1);
  add_cap(mesh, cap, triangles, {.offset = {0, height, 0}}, 1);
  return finished(std::move(mesh));
}

Mesh turned_mesh(const Outline& profile, int sides, bool ring) {
  Outline points = profile;
  if (!ring && points.front().x > 0) points.insert(points.begin(), {0, points.front().y});
  if (!ring && points.back().x > 0) points.emplace_back(0, points.back().y);
  if (signed_area(points) < 0) std::ranges::reverse(points);
  Mesh mesh;
  sweep(mesh, corners_of(circle(1, sides), true), corners_of(points, ring), true);
  return finished(std::move(mesh));
}

Mesh tube_mesh(const Path& path, float radius, int sides) {
  const std::vector<Outline> section{circle(radius, sides)};
  const std::vector<Corner> round = corners_of(section.front(), true);
  std::vector<Placement> frames;
  Mesh mesh;
  mat3 turn{1};
  float distance = 0;
  for (size_t index = 0; index < path.size(); ++index) {
    const vec3 in = index > 0 ? glm::normalize(path[index] - path[index - 1]) : vec3{0};
    const vec3 out = index + 1 < path.size() ? glm::normalize(path[index + 1] - path[index]) : vec3{0};
    turn = rotation_between(turn[1], glm::normalize(in + out)) * turn;
    frames.push_back({turn, path[index]});
    if (index > 0) distance += glm::distance(path[index], path[index - 1]);
    for (const Corner& corner : round) {
      mesh.vertices.push_back({frames.back()({corner.point.x, 0, corner.point.y}),
                               turn * vec3{corner.normal.x, 0, corner.normal.y},
                               {corner.distance, distance}});
    }
    if (index > 0) join_rings(mesh, round);
  }
  const std::vector<uint32_t> triangles = triangulate(section);
  add_cap(mesh, section, triangles, frames.front(), -1);
  add_cap(mesh, section, triangles, frames.back(), 1);
  return finished(std::move(mesh));
}

}  // namespace coldplate::scene
