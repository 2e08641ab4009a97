#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "scene/scene.hpp"

// How far each unit of hardware is lit. The renderer looks this up as it draws, so a change rebuilds no mesh.
namespace coldplate::scene {

// The light palette's blue, amber and red. The hardware looks the same in every theme.
inline constexpr Colour holding_light = 0x2468D0;
inline constexpr Colour working_light = 0xE9A820;
inline constexpr Colour alarm_light = 0xC9352B;

// A unit may take one of these in place of the scene's one light: the colours of a pipeline's stages, which repeat, of
// traffic, and of a fault.
inline constexpr std::array<Colour, 6> hues{holding_light, 0x0FA3AC, 0x8660E0, 0x35A257, 0xFFC23A, alarm_light};
inline constexpr uint8_t traffic_hue = 5;
inline constexpr uint8_t fault_hue = 6;
constexpr uint8_t stage_hue(int stage) { return 1 + stage % 4; }

struct Level {
  // Of 255. A gradual unit is lit that far from its front, and any other that brightly.
  uint8_t lit = 0;
  // 255 turns it grey, so that no colour of its own is taken for the light.
  uint8_t greyed = 0;
  // Counting from 1, or 0 for none.
  uint8_t hue = 0;

  bool operator==(const Level&) const = default;
};

// What a lab has done to the model.
struct Lighting {
  // The units that light before this share are lit.
  float share = 0;
  // Past a limit: the others are lit instead, in red.
  bool over = false;
  // If there are any, the racks are dealt among so many stages, and the links glow with this share of traffic.
  int stages = 0;
  float traffic = 0;

  bool lights(float lights_at) const { return lights_at > 0 && (lights_at > share) == over; }
};

// Each stage has a run of racks to itself, so that the copies' gradients travel the least far.
constexpr int stage_of_rack(int rack, int racks, int stages) { return rack * stages / racks; }

// One for each of the scene's units.
std::vector<Level> levels_of(const Scene& scene, Lighting lighting);

}  // namespace coldplate::scene
