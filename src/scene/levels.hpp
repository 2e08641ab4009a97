#pragma once

#include <cstdint>
#include <vector>

#include "scene/scene.hpp"

// How far each unit of hardware is lit. The renderer looks this up as it draws, so a change rebuilds no mesh.
namespace coldplate::scene {

// The light palette's blue, amber and red. The hardware looks the same in every theme.
inline constexpr Colour holding_light = 0x2468D0;
inline constexpr Colour working_light = 0xE9A820;
inline constexpr Colour alarm_light = 0xC9352B;

struct Level {
  // Of 255. A gradual unit is lit that far from its front, and any other that brightly.
  uint8_t lit = 0;
  // 255 turns it grey, so that no colour of its own is taken for the light.
  uint8_t greyed = 0;

  bool operator==(const Level&) const = default;
};

// What a lab has done to the model.
struct Lighting {
  // The units that light before this share are lit.
  float share = 0;
  // Past a limit: the others are lit instead, in red.
  bool over = false;

  bool lights(float lights_at) const { return lights_at > 0 && (lights_at > share) == over; }
};

// One for each of the scene's units.
std::vector<Level> levels_of(const Scene& scene, Lighting lighting);

}  // namespace coldplate::scene
