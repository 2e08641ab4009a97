#include <cmath>

#include "exhibits/cluster/pieces.hpp"

namespace coldplate::exhibits::cluster {
namespace {

using scene::Brush;
using scene::Decal;

constexpr Brush black{0x0C0D10};
constexpr Brush green_light{0x5CFF7A};

// `columns` by `rows` boxes, each `filled` of its cell.
void grid(Decal& decal, vec2 corner, vec2 size, int columns, int rows, vec2 filled, Brush brush) {
  const vec2 cell = size / vec2(columns, rows);
  for (int index = 0; index < columns * rows; ++index) {
    decal.box(corner + cell * (vec2(index % columns, index / columns) + (1.0F - filled) / 2.0F), cell * filled, brush);
  }
}

void fan(Decal& decal, vec2 centre, float radius, Brush blade) {
  decal.disc(centre, radius, black);
  const Outline inner = scene::circle(0.25F * radius, 14, centre);
  const Outline outer = scene::circle(0.76F * radius, 14, centre);
  for (size_t index = 0; index < inner.size(); index += 2)
    decal.line(inner[index], outer[index + 1], 0.3F * radius, blade);
  decal.disc(centre, 0.28F * radius, {0xB9BDC4});
}

}  // namespace

void paint_server_front(Decal& decal) {
  decal.set_extent({482, 356});
  for (int index = 0; index < 12; ++index)
    fan(decal, vec2(index % 4, index / 4) * vec2{106, 88} + vec2{82, 52}, 36, {0x555962});
  decal.box({28, 284}, {426, 62}, black);
  grid(decal, {32, 286}, {340, 58}, 4, 2, {0.9F, 0.75F}, {0x8E939B});
  grid(decal, {-219, 110}, {920, 130}, 2, 1, {0.025F, 1}, black);
}

void paint_cabinet_front(Decal& decal) {
  decal.set_extent({600, 2000});
  decal.box({45, 60}, {510, 1860}, black);
  grid(decal, {60, 66}, {480, 1850}, 1, 42, {1, 0.9F}, {0x25272C});
  decal.box({60, 110}, {480, 84}, {0x868B94});
  grid(decal, {80, 114}, {440, 76}, 16, 2, {0.7F, 0.55F}, black);
  decal.box({240, 18}, {120, 28}, {0xE8E8E4});
}

void paint_rack_run(Decal& decal) {
  decal.set_extent(vec2{rack_run_tile});
  grid(decal, {0, 60}, {rack_run_tile, 1880}, 4, 1, {0.88F, 1}, black);
  const vec2 corner{0, first_server_level};
  const vec2 size{rack_run_tile, servers_per_rack * server_pitch};
  grid(decal, corner, size, 4, 4, {0.8F, 0.86F}, {server_trim});
  for (int rack = 0; rack < 4; ++rack)
    grid(decal, {rack * rack_size.x + 80, corner.y}, {440, size.y}, 4, 16, {0.62F, 0.55F}, black);
  grid(decal, corner - vec2{-170, 130}, size, 4, 4, {0.14F, 0.1F}, green_light);
}

void paint_rack_back(Decal& decal) {
  decal.set_extent({540, 1880});
  grid(decal, {50, 210}, {440, 1600}, 1, 4, {1, 0.88F}, {0x8E939B});
  grid(decal, {60, 210}, {420, 1600}, 6, 12, {0.78F, 0.55F}, black);
  grid(decal, {170, 100}, {200, 1500}, 4, 1, {0.2F, 1}, {0xF6C21A});
  decal.box({8, 60}, {30, 1760}, {warm_red});
  decal.box({502, 60}, {30, 1760}, {cool_blue});
}

void paint_switches(Decal& decal) {
  decal.set_extent({600, 2000});
  decal.box({50, 170}, {500, 1750}, black);
  for (int unit = 0; unit < 8; ++unit) {
    const float top = 200.0F + 212 * unit;
    decal.box({60, top}, {480, 100}, {0xB9BDC4});
    grid(decal, {80, top + 8}, {440, 84}, 16, 2, {0.72F, 0.7F}, black);
    grid(decal, {80, top + 66}, {440, 90}, 16, 1, {0.3F, 1}, {0xF6C21A});
    decal.box({70, top + 146}, {460, 22}, {0xF6C21A});
    grid(decal, {80, top - 12}, {440, 12}, 8, 1, {0.3F, 1}, green_light);
  }
  grid(decal, {-160, 170}, {920, 1700}, 2, 1, {0.06F, 1}, {0xE0A90E});
}

void paint_plant_doors(Decal& decal) {
  decal.set_extent({600, 2000});
  grid(decal, {-300, 0}, {1200, 2000}, 2, 1, {0.04F, 1}, {0x000000, 0.5F});
  decal.box({70, 130}, {250, 170}, black);
  decal.box({90, 150}, {210, 130}, {0x58C7E8});
  decal.box({420, 170}, {70, 70}, green_light);
  decal.box({70, 440}, {460, 1440}, black);
  grid(decal, {80, 450}, {440, 1420}, 2, 8, {0.9F, 0.8F}, {0x4D7F68});
  grid(decal, {80, 450}, {440, 1420}, 4, 8, {0.25F, 0.16F}, {0xD9DDE0});
}

void paint_air_handler(Decal& decal) {
  decal.set_extent({2400, 2800});
  decal.box({0, 110}, {2400, 170}, {cool_blue});
  grid(decal, {60, 360}, {2280, 1180}, 3, 1, {0.92F, 1}, {0x9AA1A9});
  grid(decal, {60, 380}, {2280, 1140}, 3, 11, {0.84F, 0.5F}, {0x30343A});
  grid(decal, {60, 1780}, {2280, 760}, 3, 1, {0.95F, 0.95F}, {0x9AA1A9});
  for (const float x : spaced(3, 760, 1200)) fan(decal, {x, 2160}, 330, {0x4C7FC4});
  decal.box({1960, 1590}, {300, 130}, {0x58C7E8});
}

void paint_fan(Decal& decal) { fan(decal, vec2{0.5F}, 0.44F, {0x5B6069}); }

void paint_panels(Decal& decal) {
  constexpr Brush joint{0x30343A, 0.28F};
  decal.box({-0.015F, 0}, {0.03F, 1}, joint);
  decal.box({0, -0.015F}, {1, 0.03F}, joint);
}

void paint_grille(Decal& decal) { grid(decal, vec2{0.07F}, vec2{0.86F}, 6, 3, {0.6F, 0.86F}, {0x0A1C38, 0.72F}); }

void paint_louvres(Decal& decal) { grid(decal, vec2{0}, vec2{1}, 1, 8, {1, 0.5F}, {0x000000, 0.6F}); }

// In metres. Each marking is a white shape with a slightly smaller one of grass on top.
void paint_pitch(Decal& decal) {
  constexpr vec2 size = pitch_size / 1000.0F;
  constexpr vec2 middle = size / 2.0F + pitch_margin / 1000;
  constexpr Brush chalk{0xFFFFFF};
  constexpr Brush grass{0x4E9A48};
  constexpr float line = 0.32F;
  decal.set_extent(2.0F * middle);
  const auto area = [&](float x, vec2 sides) {
    const vec2 corner = middle + vec2{x, 0} - sides / 2.0F;
    decal.box(corner - line / 2, sides + line, chalk);
    decal.box(corner + line / 2, sides - line, grass);
  };
  area(0, size);
  for (const float x : {-41.5F, 0.0F, 41.5F}) {
    decal.disc(middle + vec2{x, 0}, 9.15F + line / 2, chalk);
    decal.disc(middle + vec2{x, 0}, 9.15F - line / 2, grass);
    if (x != 0) {
      area(std::copysign(44.25F, x), {16.5F, 40.3F});
      area(std::copysign(49.75F, x), {5.5F, 18.3F});
    }
    decal.disc(middle + vec2{x, 0}, 0.35F, chalk);
  }
  decal.box(middle - vec2{line, size.y} / 2.0F, {line, size.y}, chalk);
  grid(decal, middle - size / 2.0F, size, 10, 1, {0.5F, 1}, {0xFFFFFF, 0.07F});
}

}  // namespace coldplate::exhibits::cluster
