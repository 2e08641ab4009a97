#include <algorithm>

#include "exhibits/kit/fasteners.hpp"
#include "exhibits/kit/plumbing.hpp"
#include "exhibits/module/compact.hpp"
#include "exhibits/server/pieces.hpp"

namespace coldplate::exhibits::server {
namespace {

constexpr float manifold_half = 13;
constexpr float plug_y = 208;
constexpr int fitting_sides = 12;

// One half of the loop: the supply or the return.
struct Line {
  Carries carries;
  scene::Colour colour;
  // In the module's axes.
  vec3 port;
  float manifold_y;
  float manifold_z;
  // -1 on the left, 1 on the right.
  float side;
};

void add_flow(const Builder& pen, const Line& line, Path outwards, float width) {
  if (line.carries == Carries::Cool) std::ranges::reverse(outwards);
  pen.flow(line.carries, width, {pen.spots(outwards)});
}

void coloured_hose(const Builder& pen, const Path& path, const Line& line, float radius) {
  pen.tube({.path = path, .radius = radius, .material = {.name = "hose", .colour = line.colour, .roughness = 0.4F}});
}

// The front row's hoses swing wide of the back row's elbows.
void branch(const Builder& pen, const Line& line, int index) {
  const vec3 origin = accelerator_place(index);
  const vec3 port = origin + scene::rotation(y_axis, 90) * line.port;
  const vec3 mouth = port + vec3{0, elbow_mouth.y, -elbow_mouth.x};
  const bool front = index < 4;
  const vec3 end{origin.x + line.side * (front ? 36 : 14), line.manifold_y,
                 line.manifold_z + manifold_half + coupling_length};
  const float reach = (mouth.z - end.z) / 5;
  Path path = scene::curve({mouth,
                            mouth - z_axis * reach,
                            {end.x, end.y + (front ? 70 : 10), mouth.z - 1.4F * reach},
                            end + vec3{0, 16, 2 * reach},
                            end + z_axis * reach,
                            end},
                           18);
  elbow(pen.at(port).turned(y_axis, 90), line.colour, fitting_sides);
  coloured_hose(pen, path, line, hose_radius);
  coupling(pen.at(end).pointing(-z_axis), line.colour, fitting_sides);
  path.insert(path.begin(), port);
  path.emplace_back(end.x, end.y, line.manifold_z);
  if (front) add_flow(pen, line, path, 13);
}

void manifold(const Builder& pen, const Line& line) {
  const Builder bar = pen.at({0, line.manifold_y, line.manifold_z});
  slab(bar, {-208, -manifold_half, -manifold_half}, {208, manifold_half, manifold_half}, steel, 2);
  slab(bar, {-150, -4, -manifold_half - 0.4F}, {150, manifold_half + 0.4F, 4}, plastic.coloured(line.colour));
  const float x = line.side * 153;
  const vec3 start{x, line.manifold_y, line.manifold_z - manifold_half};
  const vec3 wall_inside{x, plug_y, 2 - face_z};
  Path path = scene::curve({start, start - z_axis * 70.0F, wall_inside + z_axis * 110.0F, wall_inside}, 12);
  coloured_hose(pen, path, line, 10);
  hex_nut(pen.at(start).pointing(-z_axis), 14.5F, 14);
  const Builder plug = wall(pen.overhanging(), {x, wall_inside.y, -face_z}, 180);
  hex_nut(plug, 16, 9);
  plug.cylinder({.at = {0, 9, 0}, .radius = 14, .height = 20, .material = plastic.coloured(line.colour), .bevel = 1});
  plug.cylinder({.at = {0, 29, 0}, .radius = 11, .height = 22, .material = chrome, .bevel = 1, .bore = 7});
  path.push_back(wall_inside - z_axis * 130.0F);
  add_flow(pen, line, path, 18);
}

}  // namespace

void coolant_loop(const Builder& pen) {
  for (const Line& line : {Line{Carries::Cool, cool_blue, module::compact_inlet, 222, -222, -1},
                           Line{Carries::Warm, warm_red, module::compact_outlet, 254, -268, 1}}) {
    for (int index = 0; index < 8; ++index) branch(pen, line, index);
    manifold(pen, line);
    for (const float side : {-1.0F, 1.0F}) {
      slab(pen.at({0, 0, line.manifold_z}), {side * 208, baseboard_top, -15}, {side * 211, line.manifold_y + 15, 15},
           fascia, 0.6F);
    }
  }
}

}  // namespace coldplate::exhibits::server
