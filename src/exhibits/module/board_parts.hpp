#pragma once

#include <array>

#include "exhibits/kit/electronics.hpp"
#include "exhibits/module/pieces.hpp"

// What the boards of all three variants are fitted with.
namespace coldplate::exhibits::module {

inline constexpr float connector_height = 5;
inline constexpr vec2 connector_size{22, 68};
inline constexpr std::array<vec2, 4> quarters{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

// A bank of phases along z. Each is a switching chip and a coil, with capacitors on either side.
// `outwards` is the direction along x that leads away from the GPU.
void regulator_bank(const Builder& pen, int phases, float outwards);
// The post that one of the cooler's screws goes into.
void standoff(const Builder& pen);
// Drawn upside down, so its y runs down from the board.
void mezzanine_connector(const Builder& pen);

}  // namespace coldplate::exhibits::module
