#include "base/random.hpp"
#include "exhibits/die/pieces.hpp"
#include "exhibits/module/pieces.hpp"

namespace coldplate::exhibits::die {
namespace {

constexpr scene::Colour shadow = 0x10142C;

void cells(scene::Decal& decal, int columns, int rows, vec2 size, scene::Brush brush) {
  decal.set_extent(vec2(columns, rows));
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) decal.box(vec2(column, row) + (1.0F - size) / 2.0F, size, brush);
  }
}

}  // namespace

scene::Colour hue_at(vec3 place) {
  const vec2 share = vec2{place.x, place.z} / die_size + 0.5F;
  return module::die_sheen(die_size * (glm::floor(28 * (0.32F * share.x + 0.68F * share.y)) + 0.5F) / 28.0F);
}

Material etched(scene::Colour hue, float lightness, scene::DecalPainter structure) {
  return {.name = "etched silicon",
          .colour = scene::blend(hue, lightness > 0 ? 0xFFFFFF : shadow, glm::abs(lightness)),
          .roughness = 0.33F,
          .metal = 0.45F,
          .decal = structure};
}

// Logic is placed by software, and looks like a city from the air.
void paint_logic(scene::Decal& decal) {
  decal.set_extent({96, 48});
  base::Random random(4);
  for (int cell = 0; cell < 700; ++cell) {
    decal.box(vec2(random.below(96), random.below(48)), vec2(1 + random.below(6), 1 + random.below(2)),
              {cell % 3 == 0 ? 0xFFFFFF : shadow, 0.24F});
  }
}

void paint_memory_banks(scene::Decal& decal) {
  cells(decal, 4, 4, {0.84F, 0.8F}, {shadow, 0.3F});
  cells(decal, 32, 4, {0.3F, 0.8F}, {0xFFFFFF, 0.25F});
}

void paint_multipliers(scene::Decal& decal) { cells(decal, 8, 4, vec2{0.72F}, {shadow, 0.3F}); }

void paint_lanes(scene::Decal& decal) {
  cells(decal, 8, 1, {0.55F, 0.86F}, {shadow, 0.4F});
  cells(decal, 8, 3, {0.3F, 0.45F}, {0xFFE9B0, 0.75F});
}

}  // namespace coldplate::exhibits::die
