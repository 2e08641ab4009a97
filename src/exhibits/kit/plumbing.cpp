#include "exhibits/kit/plumbing.hpp"

#include "exhibits/kit/fasteners.hpp"

namespace coldplate::exhibits::kit {
namespace {

void coolant_core(const Builder& pen, const Path& path, scene::Colour colour) {
  const Material coolant{
      .name = "coolant", .colour = scene::blend(colour, 0xFFFFFF, 0.12F), .roughness = 0.2F, .glow = 0.12F};
  pen.shell(false).tube({.path = path, .radius = 2.9F, .material = coolant, .sides = 12});
}

Material anodised(scene::Colour colour) {
  return {.name = "anodised band", .colour = colour, .roughness = 0.3F, .metal = 0.35F};
}

}  // namespace

void elbow(const Builder& pen, scene::Colour colour, int sides) {
  const Builder body = pen.shell();
  hex_nut(body, 9.2F, 3.6F);
  body.lathe({.profile = {{6.2F, 3.6F}, {6.2F, 5.2F}, {7.2F, 5.8F}, {7.2F, 19}, {6.8F, 20.1F}, {5.6F, 20.7F}},
              .material = chrome,
              .sides = sides});
  const Builder spout = body.at({0, elbow_mouth.y, 0}).pointing(x_axis);
  spout.cylinder({.at = {0, 4, 0}, .radius = 5.4F, .height = 5, .material = chrome, .sides = sides});
  hex_nut(spout.at({0, 8.6F, 0}), 7.8F, 4.6F);
  spout.cylinder({.at = {0, 13.2F, 0},
                  .radius = 6.7F,
                  .height = 3.8F,
                  .material = anodised(colour),
                  .bevel = 0.3F,
                  .sides = sides});
  spout.cylinder({.at = {0, 17, 0},
                  .radius = 6.4F,
                  .height = elbow_mouth.x - 16,
                  .material = steel,
                  .bevel = 0.4F,
                  .sides = sides});
  coolant_core(pen, scene::bent({{0, 0.05F, 0}, {0, elbow_mouth.y, 0}, elbow_mouth}, 4.5F), colour);
}

void hose(const Builder& pen, const Path& path, scene::Colour colour) {
  pen.shell().tube({.path = path, .radius = hose_radius, .material = braid, .sides = 20});
  coolant_core(pen, path, colour);
}

void coupling(const Builder& pen, scene::Colour colour, int sides) {
  const Builder body = pen.shell();
  body.cylinder({.at = {0, -1, 0}, .radius = 6.4F, .height = 8, .material = steel, .bevel = 0.4F, .sides = sides});
  hex_nut(body.at({0, 7, 0}), 7.8F, 4.4F);
  body.cylinder(
      {.at = {0, 11.4F, 0}, .radius = 7.1F, .height = 9, .material = anodised(colour), .bevel = 0.45F, .sides = sides});
  for (const float y : spaced(3, 1.7F, 22.3F)) {
    body.cylinder({.at = {0, y, 0}, .radius = 7.2F, .height = 1.2F, .material = chrome, .bevel = 0.3F, .sides = sides});
  }
  body.cylinder({.at = {0, 20.4F, 0}, .radius = 6.2F, .height = 6, .material = black_steel, .sides = sides});
  body.cylinder({.at = {0, 26.4F, 0},
                 .radius = 4.7F,
                 .height = coupling_length - 26.4F,
                 .material = chrome,
                 .bevel = 0.5F,
                 .sides = sides,
                 .bore = 3});
  body.cylinder({.at = {0, 31, 0},
                 .radius = 4.9F,
                 .height = 1.1F,
                 .material = plastic,
                 .bevel = 0.3F,
                 .sides = sides,
                 .bore = 4});
  coolant_core(pen, {vec3{0}, {0, coupling_length - 3, 0}}, colour);
}

}  // namespace coldplate::exhibits::kit
