#pragma once

#include "exhibits/kit/materials.hpp"

// The accelerator module in pieces, which its variants and the server share. The origin is the middle of the
// board's top face, the board's length runs along x, and the GPU is centred on the origin.
namespace coldplate::exhibits::module {

using namespace kit;

inline constexpr vec2 board_size{165, 102};
inline constexpr float board_thickness = 2.4F;
// The cooler's four screws, in each quarter.
inline constexpr vec2 cooler_screw{40, 41};
inline constexpr float standoff_height = 6.5F;

inline constexpr vec2 substrate_size{55, 58};
inline constexpr float substrate_top = 2.5F;
inline constexpr float interposer_top = substrate_top + 0.2F;
// The die and the memory stacks are ground to one height, so that one flat plate touches them all.
inline constexpr float silicon_top = interposer_top + 0.72F;

// A builder for each piece: the module gives each its own part and group, and a server may give them all one.
struct PackagePens {
  Builder substrate;
  Builder interposer;
  Builder die;
  Builder memory;
};
void package(const PackagePens& pens);
// Between the memory and the die, for Signal.
void package_flows(const PackagePens& pens);

struct BoardPens {
  Builder board;
  Builder regulators;
  Builder backplate;
  Builder connectors;
};
void board(const BoardPens& pens);
// Power up from the connectors to the die, and data between the die and the connectors, for Signal.
void board_flows(const BoardPens& pens, const PackagePens& package);

struct ColdPlatePens {
  Builder base;
  Builder cover;
  Builder fittings;
  Builder hoses;
};
void cold_plate(const ColdPlatePens& pens);

void paint_die(scene::Decal& decal);
// The hue that it paints at a place, measured from the die's back left corner.
scene::Colour die_sheen(vec2 place);

}  // namespace coldplate::exhibits::module
