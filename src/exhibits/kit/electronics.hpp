#pragma once

#include <vector>

#include "exhibits/kit/materials.hpp"

// What sits on a circuit board. Each piece stands on the builder's origin, with its length along x.
namespace coldplate::exhibits::kit {

// A resistor or a ceramic capacitor, half as wide as it is long.
void passive(const Builder& pen, float length, const Material& body = ceramic);
// `count` ceramic capacitors side by side along z.
void capacitor_row(const Builder& pen, int count, float length);
// 9.5 by 7.5 mm, and 6 high.
void inductor(const Builder& pen);
// A flat black package with pads round its edge.
void chip(const Builder& pen, float side);
// 7.3 by 4.3 mm.
void polymer_capacitor(const Builder& pen, scene::Colour colour);
void can_capacitor(const Builder& pen, float radius, float height);
// A plug's socket, open upwards.
void header(const Builder& pen, int pins);
void sticker(const Builder& pen, float width);

// Keeps track of what is taken on a board, so that the gaps can be filled with small parts as on a real one.
class Floorplan {
 public:
  explicit Floorplan(vec2 size) : size_(size) {}

  // Reserves an area, and returns a builder at its middle.
  Builder take(const Builder& pen, vec2 centre, vec2 size);
  // Tries `attempts` places for a short row of passives, and uses those that are free.
  void scatter(const Builder& pen, int attempts, uint64_t seed);

 private:
  bool is_free(const scene::Rect& area) const;

  vec2 size_;
  std::vector<scene::Rect> taken_;
};

}  // namespace coldplate::exhibits::kit
