// What shows on the front and back of the casing, and where it sits.
#include "exhibits/kit/electronics.hpp"
#include "exhibits/server/casing.hpp"

namespace coldplate::exhibits::server {

void socket(const Builder& face, vec2 centre, vec2 mouth, const Material& inside) {
  face.box({.at = {centre.x, 0, centre.y}, .size = {mouth.x + 2, 1.6F, mouth.y + 2}, .material = steel});
  face.box({.at = {centre.x, 0, centre.y}, .size = {mouth.x, 1.9F, mouth.y}, .material = inside});
}

void light(const Builder& face, vec3 at, scene::Colour colour) {
  face.box({.at = at, .size = {3.4F, 1.2F, 3.4F}, .material = lamp.coloured(colour)});
}

Builder fan_place(const Builder& pen, int index) {
  const int row = index / 4;
  return wall(pen, {108 * (index % 4) - 171, 310 - 87.5F * row, face_z}, 0);
}

void fan_trim(const Builder& face, Detail detail) {
  const float bevel = detail == Detail::Full ? 1.4F : 0;
  slab(face, {47, 0, -20}, {57, 8.5F, 24}, champagne, bevel);
  slab(face, {47, 0, 26}, {57, 6, 37}, latch, bevel);
  light(face, {52, 0, -31});
}

Builder drive_place(const Builder& pen, int index) {
  return wall(pen, {84 * (index % 4) - 126, index < 4 ? 40 : 18, face_z}, 0);
}

void drive_caddy(const Builder& face, Detail detail) {
  const float bevel = detail == Detail::Full ? 0.8F : 0;
  slab(face, {-40.5F, 0, -10}, {40.5F, 4, 10}, plastic, bevel);
  slab(face, {-38, 4, -7.5F}, {18, 7, 7.5F}, champagne, bevel);
  slab(face, {20, 4, -7.5F}, {31, 7.5F, 7.5F}, latch, bevel);
  light(face, {35.5F, 4, -4});
  if (detail == Detail::Low) return;
  light(face, {35.5F, 4, 4}, 0x58B4FF);
  for (const float x : spaced(7, 7, -10)) slab(face, {x - 2, 7, -4.5F}, {x + 2, 7.2F, 4.5F}, hollow);
}

Builder supply_place(const Builder& pen, int index) {
  return wall(pen, {180 - 72 * index, supply_floor + supply_size.y / 2, -face_z}, 180);
}

void supply_case(const Builder& face, Detail detail) {
  const Builder sheet = face.shell();
  const vec2 half = vec2{supply_size.x, supply_size.y} / 2.0F;
  slab(sheet, {-half.x, -supply_size.z, -half.y}, {half.x, 0, half.y}, zinc, detail == Detail::Full ? 1 : 0);
  slab(sheet, {-32, 0, -21}, {8, 1.5F, 19}, plastic.printed(paint_fan));
  slab(sheet, {11, 0, -21}, {32, 3, 7}, plastic);
  slab(sheet, {20, 0, 12}, {32, 8.55F, 23}, latch);
  light(sheet, {14, 0, 17});
  if (detail == Detail::Low) return;
  slab(sheet, {13, 3, -19}, {30, 3.2F, 5}, hollow);
  for (const vec2 pin : {vec2{18, -13}, vec2{18, -1}, vec2{25, -7}})
    sheet.box({.at = {pin.x, 3, pin.y}, .size = {4, 1.5F, 1.6F}, .material = steel});
  handle(sheet.at({-12, 0, 23}).turned(y_axis, 90).overhanging(), 36, 20, 2.2F, detail);
}

float card_x(int index) { return 44 * (index - 3.5F) + (index < 4 ? -20 : 20); }

Builder port_place(const Builder& pen, int index) { return wall(pen, {card_x(index), port_height, -face_z}, 180); }

void network_port(const Builder& face) {
  slab(face, {-10, 0, -15}, {10, 1, 33}, steel);
  socket(face.at({0, 1, 0}), {0, 2}, {12, 23});
  light(face, {0, 1, 23});
}

}  // namespace coldplate::exhibits::server
