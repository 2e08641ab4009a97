#pragma once

#include <cstdint>
#include <vector>

#include "scene/geometry.hpp"

// Flat outlines and paths through space, from which solids are swept.
namespace coldplate::scene {

// A closed loop of (x, z) points, in either direction.
using Outline = std::vector<vec2>;
using Path = std::vector<vec3>;

Outline rectangle(vec2 size, float corner_radius = 0, vec2 centre = {0, 0});
Outline circle(float radius, int sides = 24, vec2 centre = {0, 0});
// Rounds every corner, as far as its edges leave room.
Outline rounded(const Outline& outline, float radius);
// Positive if the points go from +x towards +z.
float signed_area(const Outline& outline);

// Straight runs joined by bends, like a pipe.
Path bent(const Path& corners, float radius, int steps_per_bend = 5);
// A Bézier curve of any degree, like a hose: it leaves its first point towards its second.
Path curve(const Path& controls, int steps = 16);
// Winds up the y axis from the origin.
Path helix(float radius, float height, float turns, int steps_per_turn = 14);

// Triangles of positive area that fill the first loop, less the others. The first has positive area and the others
// negative; the indices count through all of them in order.
std::vector<uint32_t> triangulate(const std::vector<Outline>& loops);

}  // namespace coldplate::scene
