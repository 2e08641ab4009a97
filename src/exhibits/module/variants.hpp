#pragma once

#include "exhibits/module/pieces.hpp"

// The other two shapes that the same GPU comes in. The origin of each is the middle of its board's top face.
namespace coldplate::exhibits::module {

// A new group that Exploded lifts by `height`.
Builder rising(const Builder& pen, float height, float starts = 0);
// Builds the GPU's package with a group for each layer, its flows and the doorway to the die.
PackagePens exploding_package(const Builder& pen);

// It lies flat, with its bracket on the left and its edge connector in front.
void pcie_card(const Builder& pen);
// The card's cooler, whose copper plate is this far above the board.
inline constexpr float card_plate_underside = 8.2F;
void card_heat_sink(const Builder& pen);
void card_duct(const Builder& pen);

inline constexpr float superchip_gpu_x = 55;
void superchip(const Builder& pen);
// A cold plate on each processor, one after the other on the same loop.
void superchip_cooling(const Builder& pen);

}  // namespace coldplate::exhibits::module
