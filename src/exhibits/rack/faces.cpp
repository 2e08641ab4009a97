#include "base/random.hpp"
#include "exhibits/rack/pieces.hpp"

namespace coldplate::exhibits::rack {
namespace {

constexpr scene::Brush hole{0x050506};

}  // namespace

// One unit of a mounting post: three square holes, and the line between units.
void paint_post(scene::Decal& decal) {
  decal.set_extent({30, unit});
  for (const float y : spaced(3, 15.875F, unit / 2)) decal.box({10.25F, y - 4.75F}, {9.5F, 9.5F}, hole);
  decal.box({0, 0}, {30, 0.8F}, hole);
}

// Metal foam, which lets air through a bezel. It tiles.
void paint_foam(scene::Decal& decal) {
  base::Random random(7);
  for (int pore = 0; pore < 1500; ++pore) {
    const vec2 centre{random.between(0, 1), random.between(0, 1)};
    decal.disc(centre, 0.009F, {pore % 3 == 0 ? 0xFFF3D0U : 0x3A2C16U, 0.55F});
  }
}

// Two ports, one above the other.
void paint_ports(scene::Decal& decal) {
  decal.set_extent({24, 32});
  for (const float y : {2.0F, 19.0F}) decal.box({1.5F, y}, {21, 11}, hole);
}

void paint_outlet(scene::Decal& decal) {
  decal.set_extent({34, 28});
  decal.box({3, 3}, {28, 22}, {0x000000, 0.6F});
  for (const vec2 pin : {vec2{7, 15}, vec2{21, 15}, vec2{14, 8}}) decal.box(pin, {6, 2.5F}, hole);
}

void paint_power_supply(scene::Decal& decal) {
  decal.set_extent({70, 39});
  decal.disc({21, 19.5F}, 17.5F, hole);
  for (const float radius : {13.0F, 8.5F}) {
    decal.disc({21, 19.5F}, radius, {0x8E9299});
    decal.disc({21, 19.5F}, radius - 1.2F, hole);
  }
  decal.box({3.5F, 18.9F}, {35, 1.2F}, {0x8E9299});
  decal.box({20.4F, 2}, {1.2F, 35}, {0x8E9299});
  decal.disc({21, 19.5F}, 5, {0xC9CCD1});
  for (int vent = 0; vent < 12; ++vent) decal.box({43 + 5 * (vent % 2), 4 + 5.3F * (vent >> 1)}, {4, 4}, hole);
}

}  // namespace coldplate::exhibits::rack
