#include "exhibits/rack/pieces.hpp"

namespace coldplate::exhibits::rack {

void cable(const Builder& pen, const Path& corners, float radius, scene::Colour colour, float bend) {
  pen.tube({.path = scene::bent(corners, bend, bend > 30 ? 4 : 2),
            .radius = radius,
            .material = sheath.coloured(colour),
            .sides = 6});
}

void status_light(const Builder& pen, float x, float y, scene::Colour colour) {
  pen.box({.at = {x, y, 1}, .size = {5, 4, 2}, .material = lamp.coloured(colour)});
}

void front_panel(const Builder& pen, int slots, const Material& material) {
  slab(pen, {-half_panel, 0.8F, -4}, {half_panel, unit * slots - 0.8F, 0}, material);
  for (const float x : {-232.5F, 232.5F}) {
    pen.at({x, unit / 2, 0}).pointing(z_axis).cylinder({.radius = 4.5F, .height = 3, .material = steel, .sides = 8});
  }
}

void blanking_panel(const Builder& pen) {
  front_panel(pen, 1, powder_coat.coloured(0x232529));
  slab(pen, {-210, 14, 0}, {210, 30, 2.5F}, powder_coat.coloured(0x232529));
}

void network_switch(const Builder& pen) {
  front_panel(pen, 1, powder_coat);
  slab(pen.shell(), {-half_body, 1, -600}, {half_body, unit - 1, -4}, bright_zinc);
  slab(pen, {-210, 6, -560}, {210, 9, -10}, solder_mask.coloured(0x14522E));
  slab(pen, {-70, 9, -330}, {70, 36, -190}, aluminium);
  int port = 0;
  for (const float x : spaced(16, 25)) {
    pen.box({.at = {x, 4, 1}, .size = {24, 32, 2}, .material = bright_zinc.printed(paint_ports, Fit::Front)});
    status_light(pen, x, 37.5F, ++port % 5 == 0 ? 0xFFB020 : lamp.colour);
  }
  status_light(pen, 213, 20, 0x4FA8FF);
}

void bezel(const Builder& pen) {
  const Builder face = server::wall(pen.shell(), {0, server::size.y / 2, 0}, 0);
  slab(face, {-224, 0, -170}, {224, 30, 170}, gilt, 6);
  slab(face, {-207, 30, -153}, {207, 31, 153}, gilt.coloured(0xA8935F).tiled(paint_foam, 100));
  for (const float x : {-168.0F, 168.0F}) {
    face.prism({.at = {x, 31, 0}, .outline = scene::rectangle({44, 236}, 21), .height = 1, .material = plastic});
    server::handle(face.at({x, 31, 20}), 140, 20, 8, server::Detail::Full);
    face.cylinder({{x, 32, -88}, 9, 2, lamp.coloured(x < 0 ? lamp.colour : 0x4FA8FF), 0, 10});
  }
  slab(face, {-52, 31, 104}, {52, 34, 132}, plastic);
  slab(face, {-40, 34, 115}, {40, 35, 121}, bright_zinc);
}

void plug(const Builder& pen, scene::Colour colour) {
  slab(pen, {-9, -5, 0}, {9, 5, 16}, steel);
  slab(pen, {-6, -4.5F, 16}, {6, 4.5F, 26}, sheath.coloured(colour));
}

}  // namespace coldplate::exhibits::rack
