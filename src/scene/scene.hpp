#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "scene/decal.hpp"
#include "scene/mesh.hpp"

// A model as plain data. Builder makes one; pose() says where its groups are; nothing here knows the screen.
namespace coldplate::scene {

// Top and Front stretch a decal over that face of the solid, before it is turned. Tiled repeats it over every face.
// Corner gives the front its own shape's worth of the decal's top left, since stretched texels blur on a long thin
// face.
enum class Fit : uint8_t { Top, Front, Corner, Tiled };

struct Material {
  const char* name = "";
  Colour colour = 0x808080;
  float roughness = 0.5F;
  float metal = 0;
  // 1 for a lit lamp.
  float glow = 0;
  DecalPainter decal = nullptr;
  Fit fit = Fit::Top;
  float tile_mm = 10;

  bool operator==(const Material&) const = default;
  constexpr Material coloured(Colour other) const {
    Material result = *this;
    result.colour = other;
    return result;
  }
  constexpr Material printed(DecalPainter painter, Fit face = Fit::Top) const {
    Material result = *this;
    result.decal = painter;
    result.fit = face;
    return result;
  }
  constexpr Material tiled(DecalPainter painter, float size_mm) const {
    Material result = printed(painter, Fit::Tiled);
    result.tile_mm = size_mm;
    return result;
  }
};

// x and y: where a vertex lies on its material's decal. z: 1 if the decal covers it, else 0.
vec3 decal_place(const Material& material, const Mesh& mesh, const Vertex& vertex);

inline constexpr int no_part = -1;

// A piece of hardware that can be lit by itself. One that is built in several places has an entry for each.
struct Unit {
  enum class Kind : uint8_t { None, Multiprocessor, Stack, Gpu, Server, Rack, Link, Alarm };

  Kind kind = Kind::None;
  // Among those of its kind, from 0.
  int number = 0;
  // Lights up when a lab fills the exhibit past this share. 0 is never.
  float lights_at = 0;
  // If it lights gradually, from its front to its back: the further share that this takes.
  float lights_over = 0;
};

// What a builder hands on to each solid that it makes.
struct Role {
  int part = no_part;
  int group = 0;
  // Turns glassy in X-ray. Indoors, it is a pane of glass.
  bool shell = false;
  // Left out of the model's stated size, like a hose or a handle.
  bool overhangs = false;
  // It stands in a row of its like, so its sides along x and its underside need not be drawn.
  bool abuts = false;
  int unit = 0;
};

struct Solid {
  uint32_t mesh = 0;
  uint32_t material = 0;
  Placement placement;
  Role role;
  // As assembled.
  Bounds bounds;
};

// Solids that move as one. Occlusion is baked within each, and each costs up to four draw calls.
struct Group {
  // Where it has moved to when fully exploded.
  vec3 travel{0};
  // The stretch of the Exploded slider over which it moves.
  float starts = 0;
  float ends = 1;
  // Turns a second while Signal is on, about `axis` through `pivot`.
  float spin = 0;
  vec3 axis = z_axis;
  vec3 pivot{0};
  // It is there only when the exhibit's count has reached this, and slides in from `arrives_from`. 0 is always.
  int arrives_at = 0;
  vec3 arrives_from{0};
  // The everyday object, which is there only for the size comparison.
  bool for_scale = false;
  // Too thin or too far off for a floor to reflect it, or for its occlusion to be worth a fine grid.
  bool slight = false;
};

struct Spot {
  vec3 point{0};
  int group = 0;
};

struct Part {
  std::string_view id;
  int count = 0;
  // Of one of them.
  vec3 size{0};
  // Where its label may point, best first. The first that is in view is used.
  std::vector<Spot> anchors;
};

// Where a callout may point, on something that lights at this share.
struct Pointer {
  Spot spot;
  float lights_at = 0;
};

enum class Carries : uint8_t { Power, Cool, Warm, Air, Data };
inline constexpr int carried_kinds = 5;
std::string_view name_of(Carries carries);
Colour colour_of(Carries carries);

struct Flow {
  Carries carries = Carries::Power;
  float width = 3;
  std::vector<Spot> path;
};

// Where the next exhibit inwards stands in this one, so that the camera can fly from one to the other.
struct Doorway {
  // Of the inner exhibit's origin and axes. It may only be turned about y.
  Placement placement;
  int group = 0;
};

// A box in the model that is to fill the frame at a zoom of 1, in place of the whole.
struct Closeup {
  Bounds subject;
  // From 0, where it counts for nothing, to 1.
  float nearness = 0;
  // The degrees by which the camera rises on the way, to look down into it.
  float tilt = 0;

  bool operator==(const Closeup&) const = default;
};

// For a scene that is seen from within. Its floor is at y = 0.
struct Indoors {
  // The loop that the eye follows. Empty for any other scene.
  Path route;
  // Rows of lamps run along x at this height: one at `lamp_z`, and the rest `lamp_pitch` apart.
  float lamp_height = 0;
  float lamp_z = 0;
  float lamp_pitch = 1;
};

struct Scene {
  std::vector<Mesh> meshes;
  std::vector<Material> materials;
  std::vector<Solid> solids;
  std::vector<Group> groups{Group{}};
  std::vector<Part> parts;
  // The first stands for none.
  std::vector<Unit> units{Unit{}};
  std::vector<Flow> flows;
  std::vector<Pointer> pointers;
  Doorway doorway;
  // The cables that a question follows from outside to the doorway, as assembled. Empty if it has none.
  Path way_in;
  // Cutaway removes what lies furthest along this axis: 0 for x, 1 for y, 2 for z.
  int cut_axis = 2;
  // What Exploded closes in on, if the whole is too tall to show it well.
  Closeup showpiece;
  Indoors indoors;

  bool is_indoors() const { return !indoors.route.empty(); }
  // As assembled, without the everyday object and what overhangs.
  Bounds body_bounds() const;
  Bounds part_bounds(int part) const;
  Bounds group_bounds(int group) const;
  // no_part if there is none of that id.
  int find_part(std::string_view id) const;
  size_t triangle_count() const;
};

}  // namespace coldplate::scene
