#include "exhibits/kit/electronics.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace coldplate::exhibits::kit {

void passive(const Builder& pen, float length, const Material& body) {
  pen.box({.size = length * vec3{1, 0.42F, 0.48F}, .material = solder});
  pen.box({.size = length * vec3{0.58F, 0.45F, 0.52F}, .material = body});
}

void capacitor_row(const Builder& pen, int count, float length) {
  for (const float z : spaced(count, 0.72F * length)) passive(pen.at({0, 0, z}), length);
}

void inductor(const Builder& pen) {
  pen.box({.at = {0, 0.25F, 0},
           .size = {9.5F, 5.75F, 7.5F},
           .material = ferrite.printed(paint_inductor_marking),
           .bevel = 0.4F});
  pen.box({.size = {9.95F, 2.6F, 3.6F}, .material = solder});
}

void chip(const Builder& pen, float side) {
  pen.box({.size = {side, 0.95F, side}, .material = plastic.printed(paint_chip_marking), .bevel = 0.12F});
  // One strip under the package shows as a pad on each side of it.
  for (const float place : spaced(static_cast<int>(side / 0.8F) - 1, 0.8F)) {
    pen.box({.at = {place, 0, 0}, .size = {0.36F, 0.25F, side + 0.9F}, .material = solder});
    pen.box({.at = {0, 0, place}, .size = {side + 0.9F, 0.25F, 0.36F}, .material = solder});
  }
}

void polymer_capacitor(const Builder& pen, scene::Colour colour) {
  pen.box({.at = {0, 0.1F, 0}, .size = {6.8F, 2.2F, 4.3F}, .material = plastic.coloured(colour), .bevel = 0.2F});
  pen.box({.at = {-2.3F, 2.2F, 0}, .size = {1, 0.13F, 3.8F}, .material = paper.coloured(0xB9B9B4)});
  pen.box({.size = {7.5F, 1.3F, 2.5F}, .material = solder});
}

void can_capacitor(const Builder& pen, float radius, float height) {
  pen.box({.size = {2.1F * radius, 1.2F, 2.1F * radius}, .material = plastic, .bevel = 0.3F});
  pen.lathe({.profile = {{radius, 1.2F},
                         {radius, 1.9F},
                         {0.9F * radius, 2.3F},
                         {radius, 2.7F},
                         {radius, height - 0.45F},
                         {radius - 0.45F, height}},
             .material = aluminium});
  Outline polarity = scene::circle(radius - 0.5F, 18);
  polarity.resize(7);
  pen.prism({.at = {0, height, 0}, .outline = polarity, .height = 0.04F, .material = plastic.coloured(0x1D3F8F)});
}

void header(const Builder& pen, int pins) {
  const Material nylon = plastic.coloured(0xE6DFC9);
  const vec2 size{1.5F * pins + 2.5F, 4.6F};
  pen.prism({.outline = scene::rectangle(size),
             .holes = {scene::rectangle(size - 1.5F)},
             .height = 4.2F,
             .material = nylon,
             .bevel = 0.12F});
  for (const float x : spaced(pins, 1.5F)) pen.box({.at = {x, 0, 0}, .size = {0.45F, 3.4F, 0.45F}, .material = gold});
}

void sticker(const Builder& pen, float width) {
  pen.prism({.outline = scene::rectangle({width, width * 11 / 26}, width / 40),
             .height = width / 250,
             .material = paper.printed(paint_sticker)});
}

Builder Floorplan::take(const Builder& pen, vec2 centre, vec2 size) {
  taken_.push_back({centre - size / 2.0F, size});
  return pen.at({centre.x, 0, centre.y});
}

bool Floorplan::is_free(const scene::Rect& area) const {
  const scene::Rect board{1.0F - size_ / 2.0F, size_ - 2.0F};
  return board.contains(area.corner) && board.contains(area.end()) &&
         std::ranges::none_of(taken_, [&](const scene::Rect& other) { return other.overlaps(area); });
}

void Floorplan::scatter(const Builder& pen, int attempts, uint64_t seed) {
  base::Random random(seed);
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const vec2 centre = glm::round(size_ * vec2{random.between(-1, 1), random.between(-1, 1)}) / 2.0F;
    const float length = random.below(4) == 0 ? 1.7F : 1.1F;
    const int count = 2 + static_cast<int>(random.below(5));
    const bool across = random.below(2) == 0;
    const vec2 size = vec2{length, 0.8F * length * count} + 0.7F;
    const vec2 footprint = across ? vec2{size.y, size.x} : size;
    if (!is_free({centre - footprint / 2.0F, footprint})) continue;
    const Builder row = take(pen, centre, footprint).turned(y_axis, across ? 90 : 0);
    for (const float z : spaced(count, 0.8F * length))
      passive(row.at({0, 0, z}), length, random.below(3) == 0 ? plastic : ceramic);
  }
}

}  // namespace coldplate::exhibits::kit
