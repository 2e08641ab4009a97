#include "exhibits/server/casing.hpp"

namespace coldplate::exhibits::server {

void paint_vent(scene::Decal& decal) {
  decal.set_extent({4, 4});
  for (int row = 0; row < 4; ++row) {
    for (int column = 0; column < 4; ++column) decal.disc({column + 0.5F * (row % 2), row}, 0.43F, {0x08080A});
  }
}

void paint_fan(scene::Decal& decal) {
  constexpr vec2 middle{42, 42};
  decal.set_extent(2.0F * middle);
  decal.disc(middle, 39, {0x08080A});
  const auto towards = [](float angle) { return vec2{glm::cos(angle), glm::sin(angle)}; };
  for (int blade = 0; blade < 7; ++blade)
    decal.line(middle + 14.0F * towards(0.9F * blade), middle + 31.0F * towards(0.9F * blade + 0.5F), 12, {0x34363C});
  for (int step = 0; step < 96; ++step) {
    const float radius = 19 + 9 * (step % 3);
    decal.line(middle + radius * towards(0.2F * step / 3), middle + radius * towards(0.2F * step / 3 + 0.2F), 1.5F,
               {0xC3C6CB});
  }
  decal.line({10, 10}, {74, 74}, 1.6F, {0xC3C6CB});
  decal.line({74, 10}, {10, 74}, 1.6F, {0xC3C6CB});
  decal.disc(middle, 10, {0xC9AE7C});
}

void paint_warning(scene::Decal& decal) {
  constexpr scene::Brush ink{0x16161A};
  decal.set_extent({104, 44});
  decal.line({6, 36}, {36, 36}, 2.4F, ink);
  for (const float x : {6.0F, 36.0F}) decal.line({x, 36}, {21, 8}, 2.4F, ink);
  decal.box({19.8F, 17}, {2.4F, 10}, ink);
  decal.disc({21, 31}, 1.5F, ink);
  decal.text({44, 9}, 12, "130 KG", ink);
  decal.text({44, 28}, 7, "USE A LIFT", ink);
}

// The map that is stuck on every server's lid.
void paint_service_guide(scene::Decal& decal) {
  constexpr scene::Brush ink{0x22252B};
  decal.set_extent({200, 260});
  decal.box({0, 0}, {200, 34}, ink);
  decal.text({13, 10}, 14, "SERVICE GUIDE", {0xF1EEE4});
  for (int index = 0; index < 8; ++index) {
    const vec2 corner{14 + 44 * (index % 4), index < 4 ? 78 : 136};
    const char number = static_cast<char>('1' + index);
    decal.box(corner, {40, 54}, {0xCDB27C});
    decal.text(corner + vec2{15, 18}, 18, {&number, 1}, ink);
    decal.box({corner.x + 6, index < 4 ? 46 : 196}, {28, index < 4 ? 26 : 10}, {0x7C8794});
    decal.box({14 + 92 * (index % 2), 218 + 8 * (index / 2)}, {80 - 7 * (index % 3), 3}, {0x22252B, 0.6F});
  }
}

}  // namespace coldplate::exhibits::server
