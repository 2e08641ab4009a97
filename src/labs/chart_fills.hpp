#pragma once

#include "labs/chart.hpp"

// Areas that a key tells apart. Each has a texture as well as a colour, so that it survives a grey photocopy.
namespace coldplate::labs {

// Ribs run up and down, and rules across. Hatching is kept for room that cannot be used.
enum class Texture { Plain, Dots, Ribs, Rules };

struct Fill {
  Paint paint;
  Texture texture = Texture::Plain;
};

// What a GPU's memory holds looks the same in every lab.
inline constexpr Fill weights_fill{{.ink = Ink::Blue}};
inline constexpr Fill gradients_fill{{.ink = Ink::Amber}, Texture::Ribs};
inline constexpr Fill optimiser_fill{{.ink = Ink::Violet}, Texture::Rules};
inline constexpr Fill working_fill{{.ink = Ink::Teal}, Texture::Dots};

// A box too small to show its texture is left plain.
void fill_box(Chart& chart, const Box& box, Fill fill, float radius = 0);

}  // namespace coldplate::labs
