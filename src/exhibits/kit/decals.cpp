#include "exhibits/kit/decals.hpp"

#include "base/random.hpp"

namespace coldplate::exhibits::kit {

using scene::Brush;
using scene::Decal;
using scene::vec2;

void paint_traces(Decal& decal) {
  constexpr Brush trace{0x5E9A6C, 0.24F};
  constexpr float side = 56;
  decal.set_extent({side, side});
  base::Random random(11);
  const auto anywhere = [&] { return vec2{random.between(0, side), random.between(0, side)}; };
  for (int pour = 0; pour < 9; ++pour) decal.box(anywhere(), anywhere() / 4.0F + 3.0F, {0x5E9A6C, 0.08F});
  for (int bus = 0; bus < 40; ++bus) {
    const vec2 start = anywhere();
    const vec2 along = bus % 2 == 0 ? vec2{1, 0} : vec2{0, 1};
    const vec2 across{along.y, along.x};
    const vec2 first = along * static_cast<float>(random.between(2, 9));
    const vec2 jog = (along - across) * static_cast<float>(random.between(0.8, 3));
    const vec2 last = along * static_cast<float>(random.between(2, 9));
    for (uint32_t wire = 2 + random.below(5); wire > 0; --wire) {
      const vec2 from = start + (across + 0.41F * along) * (0.45F * wire);
      decal.line(from, from + first, 0.17F, trace);
      decal.line(from + first, from + first + jog, 0.17F, trace);
      decal.line(from + first + jog, from + first + jog + last, 0.17F, trace);
      if (wire % 2 == 0) decal.disc(from, 0.22F, {0xB9A36A, 0.6F});
    }
  }
  for (int cluster = 0; cluster < 70; ++cluster) {
    const vec2 start = anywhere();
    for (uint32_t via = random.below(8); via > 0; --via) {
      decal.disc(start + 0.8F * vec2(via >> 1, via & 1), 0.17F, {0xA8B39A, 0.45F});
    }
  }
}

void paint_brushing(Decal& decal) {
  decal.set_extent(vec2{Decal::side});
  base::Random random(5);
  for (int scratch = 0; scratch < 1500; ++scratch) {
    decal.box(vec2{random.below(Decal::side), random.below(Decal::side)}, {random.between(60, 400), 1},
              {scratch % 2 == 0 ? 0xFFE6D6U : 0x5A2A14U, 0.055F});
  }
}

void paint_braid(Decal& decal) {
  decal.set_extent({8, 8});
  for (int row = 0; row < 8; ++row) {
    for (int column = 0; column < 8; ++column) {
      const vec2 corner(column, row);
      const bool over = (row + column) % 4 < 2;
      decal.box(corner, {1, 1}, {0x000000, over ? 0.15F : 0.7F});
      decal.box(corner, over ? vec2{0.2F, 1} : vec2{1, 0.2F}, {0x000000, 0.7F});
    }
  }
}

void paint_contacts(Decal& decal) {
  decal.set_extent({8, 8});
  for (int row = 0; row < 8; ++row) {
    for (int column = 0; column < 8; ++column) decal.disc(vec2(column, row) + 0.5F, 0.29F, {0xDDBB6E});
  }
}

void paint_inductor_marking(Decal& decal) {
  decal.set_extent({9.5F, 7.5F});
  decal.text({2.0F, 1.4F}, 2.7F, "R10", {0x232326, 0.8F});
  decal.text({2.7F, 4.9F}, 1.45F, "2618", {0x232326, 0.65F});
}

void paint_chip_marking(Decal& decal) {
  constexpr Brush laser{0xB4B4B0, 0.5F};
  decal.set_extent({10, 10});
  decal.text({1.6F, 2.4F}, 1.6F, "PS7090", laser);
  decal.text({1.6F, 5.0F}, 1.25F, "2611 K4", laser);
  decal.disc({1.7F, 8.3F}, 0.5F, laser);
}

void paint_sticker(Decal& decal) {
  constexpr Brush ink{0x16161A};
  decal.set_extent({26, 11});
  decal.text({1.6F, 1.2F}, 1.5F, "P/N 700-1400-008", ink);
  decal.text({1.6F, 3.5F}, 1.2F, "S/N 2618 04217  REV C", ink);
  base::Random random(3);
  for (int module = 0; module < 88;) {
    const int bar = 1 + static_cast<int>(random.below(3));
    decal.box({1.6F + 0.25F * module, 5.8F}, {0.25F * bar, 4}, ink);
    module += bar + 1 + static_cast<int>(random.below(2));
  }
}

}  // namespace coldplate::exhibits::kit
