#pragma once

#include <span>

#include "exhibits/cluster/plan.hpp"
#include "exhibits/kit/materials.hpp"

// The data hall in pieces. Each is drawn where the plan puts it.
namespace coldplate::exhibits::cluster {

using namespace kit;

// The groups that part in Exploded, from the bottom up.
struct Layers {
  Builder ground;
  // The generators' casings.
  Builder covers;
  Builder trays;
  Builder busways;
};

void building(const Layers& layers, const Plan& plan);
void pods(const Layers& layers, const Plan& plan);
void network(const Layers& layers, const Plan& plan);
void cooling(const Layers& layers, const Plan& plan);
void power(const Layers& layers, const Plan& plan);
// Centred on the origin, with its length along x.
void football_pitch(const Builder& pen);

// Stands on the origin, facing +z.
void switch_cabinet(const Builder& pen, scene::Colour colour);

// A hall is hundreds of boxes and pipes, so these are as short to call as can be. A block stands on `at`.
void block(const Builder& pen, vec3 at, vec3 size, const Material& material, float bevel = 0);
void pipe(const Builder& pen, vec3 from, vec3 to, float radius, const Material& material);

// A row of a machine's parts list.
struct Piece {
  vec3 at;
  vec3 size;
  const Material* material;
  // A drum along the longest side of `size`, in place of a block.
  bool round = false;
};
void assemble(const Builder& pen, std::span<const Piece> pieces, float scale = 1);

// These fill one face.
void paint_server_front(scene::Decal& decal);
void paint_cabinet_front(scene::Decal& decal);
void paint_rack_back(scene::Decal& decal);
void paint_switches(scene::Decal& decal);
void paint_plant_doors(scene::Decal& decal);
void paint_air_handler(scene::Decal& decal);
void paint_fan(scene::Decal& decal);
void paint_pitch(scene::Decal& decal);
// These tile.
void paint_rack_run(scene::Decal& decal);
void paint_panels(scene::Decal& decal);
void paint_grille(scene::Decal& decal);
void paint_louvres(scene::Decal& decal);

// The heights of the undersides of a rack's servers.
inline constexpr float first_server_level = 150;
inline constexpr float server_pitch = 400;
inline constexpr vec3 server_size{482, 356, 898};
inline constexpr float rack_run_tile = 4 * rack_size.x;
inline constexpr vec2 pitch_size{105'000, 68'000};
inline constexpr float pitch_margin = 3000;

inline constexpr scene::Colour server_trim = 0xD2C3A0;
inline constexpr Material paint{.name = "paint", .colour = 0xE9EAE8, .roughness = 0.5F};
inline constexpr Material cabinet{.name = "cabinet", .colour = 0x2C2F35, .roughness = 0.45F};
inline constexpr Material concrete{.name = "concrete", .colour = 0xC9C6BE, .roughness = 0.9F};
inline constexpr Material galvanised{.name = "galvanised steel", .colour = 0xB4BAC1, .roughness = 0.5F, .metal = 0.6F};
inline constexpr Material louvres = paint.coloured(0x747B84).tiled(paint_louvres, 1200);
inline constexpr Material tray_yellow = paint.coloured(0xF6C21A);

}  // namespace coldplate::exhibits::cluster
