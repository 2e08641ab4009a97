#include "exhibits/kit/electronics.hpp"
#include "exhibits/server/pieces.hpp"

namespace coldplate::exhibits::server {

void suitcase(const Builder& pen) {
  constexpr vec2 front{500, 720};
  constexpr float wheel_room = 62;
  constexpr float top = wheel_room + front.y;
  constexpr Material shell{.name = "suitcase", .colour = 0x1F7A86, .roughness = 0.36F};
  for (const float heading : {0.0F, 180.0F}) {
    const Builder half = wall(pen, {0, wheel_room + front.y / 2, 0}, heading);
    half.prism({.outline = scene::rectangle(front - 6.0F, 62), .height = 12, .material = plastic});
    half.prism({.at = {0, 9, 0}, .outline = scene::rectangle(front, 65), .height = 60, .material = shell, .bevel = 3});
    half.prism({.at = {0, 20, 0},
                .outline = scene::rectangle(front - 3.0F, 64),
                .height = 128,
                .material = shell,
                .bevel = 26});
    for (const float x : spaced(7, 58)) {
      half.prism(
          {.at = {x, 136, 0}, .outline = scene::rectangle({30, 590}, 15), .height = 19, .material = shell, .bevel = 6});
    }
  }
  for (const float side : {-1.0F, 1.0F}) {
    for (const float z : {-92.0F, 92.0F}) {
      const Builder castor = pen.at({side * 185, 0, z});
      slab(castor, {-30, 54, -30}, {30, 84, 30}, plastic, 8);
      slab(castor, {-16, 22, -6}, {16, 60, 6}, plastic, 3);
      for (const float heading : {0.0F, 180.0F}) {
        const Builder axle = wall(castor, {0, 26, 0}, heading);
        axle.cylinder({.at = {0, 7, 0}, .radius = 26, .height = 15, .material = plastic, .bevel = 4});
        axle.cylinder({.radius = 14, .height = 23, .material = aluminium, .bevel = 1});
      }
    }
    slab(pen, {side * 78, top - 10, -100}, {side * 100, top + 130, -86}, aluminium, 3);
    slab(pen, {side * 68, top - 10, -110}, {side * 110, top + 8, -76}, plastic, 4);
  }
  slab(pen, {-106, top + 122, -107}, {106, top + 150, -79}, plastic, 8);
  for (const Builder& face : {pen.at({0, top, 36}).turned(y_axis, 90), wall(pen, {front.x / 2, 430, 36}, 90)}) {
    face.tube({.path = scene::bent({{0, -4, -85}, {0, 30, -62}, {0, 30, 62}, {0, -4, 85}}, 30),
               .radius = 10,
               .material = plastic});
    for (const float z : {-85.0F, 85.0F}) slab(face, {-16, -4, z - 18}, {16, 9, z + 18}, plastic, 4);
  }
  sticker(wall(pen, {70, 620, 155}, 0).turned(y_axis, 14), 170);
}

}  // namespace coldplate::exhibits::server
