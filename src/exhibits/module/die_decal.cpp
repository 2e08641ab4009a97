#include <array>

#include "base/random.hpp"
#include "exhibits/module/pieces.hpp"

namespace coldplate::exhibits::module {
namespace {

constexpr vec2 extent{25.3F, 32.2F};

// Fine, regular wiring splits light like a compact disc, so the hue drifts across the die.
scene::Colour sheen(vec2 place) {
  constexpr std::array<scene::Colour, 6> hues{0x4F7BE0, 0x45B8C9, 0x8FD08A, 0xF0C45E, 0xE58A8F, 0x9A6BDB};
  const float along = 4.99F * (0.68F * place.y / extent.y + 0.32F * place.x / extent.x);
  const auto index = static_cast<size_t>(along);
  return scene::blend(hues[index], hues[index + 1], along - index);
}

void block(scene::Decal& decal, vec2 corner, vec2 size, float lightness) {
  const scene::Colour hue = sheen(corner + size / 2.0F);
  decal.box(corner, size,
            {lightness > 0 ? scene::blend(hue, 0xFFFFFF, lightness) : scene::blend(hue, 0x10142C, -lightness)});
}

void multiprocessor(scene::Decal& decal, vec2 corner, base::Random& random) {
  block(decal, corner, {2.3F, 1.12F}, -0.22F);
  for (const float x : {0.08F, 0.64F, 1.2F, 1.76F}) {
    block(decal, corner + vec2{x, 0.08F}, {0.46F, 0.56F}, static_cast<float>(random.between(0.05, 0.3)));
  }
  block(decal, corner + vec2{0.08F, 0.74F}, {2.14F, 0.28F}, 0.02F);
}

}  // namespace

scene::Colour die_sheen(vec2 place) { return sheen(place); }

// Eight clusters of eighteen multiprocessors, the cache across the middle, and memory controllers down both sides.
void paint_die(scene::Decal& decal) {
  decal.set_extent(extent);
  base::Random random(9);
  for (int band = 0; band < 32; ++band) block(decal, {0, extent.y * band / 32}, {extent.x, extent.y / 32}, -0.62F);
  for (const float top : {1.9F, 19.2F}) {
    for (const float left : spaced(4, 5.15F, 10.28F)) {
      for (const float y : spaced(9, 1.24F, top + 4.96F)) {
        for (const float x : {left, left + 2.42F}) multiprocessor(decal, {x, y}, random);
      }
    }
  }
  for (const float left : {2.55F, 12.95F}) {
    for (const float y : spaced(4, 1.3F, 15.55F)) {
      for (const float x : spaced(8, 1.23F, left + 4.3F)) block(decal, {x, y}, {1.1F, 1.14F}, 0.32F);
    }
  }
  for (const float x : {0.5F, 23.2F}) {
    for (const float y : spaced(6, 5.1F, 13.75F)) {
      block(decal, {x, y}, {1.6F, 4.7F}, -0.25F);
      for (const float lane : spaced(8, 0.56F, y + 2.2F)) block(decal, {x + 0.2F, lane}, {1.2F, 0.3F}, 0.2F);
    }
  }
  for (const float y : {0.45F, 30.7F}) {
    for (const float x : spaced(9, 2.25F, 11.65F)) block(decal, {x, y}, {2, 1.05F}, 0.1F);
  }
}

}  // namespace coldplate::exhibits::module
