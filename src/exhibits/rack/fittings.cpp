#include "exhibits/rack/pieces.hpp"

namespace coldplate::exhibits::rack {

void cable(const Builder& pen, const Path& corners, float radius, scene::Colour colour, float bend) {
  pen.tube({.path = scene::bent(corners, bend, 4), .radius = radius, .material = sheath.coloured(colour), .sides = 6});
}

void status_light(const Builder& pen, float x, float y, scene::Colour colour) {
  pen.box({.at = {x, y, 1}, .size = {5, 4, 2}, .material = lamp.coloured(colour)});
}

void front_panel(const Builder& pen, int slots, const Material& material) {
  slab(pen, {-half_panel, 0.8F, -4}, {half_panel, unit * slots - 0.8F, 0}, material, 0.8F);
  for (const float x : {-232.5F, 232.5F}) {
    pen.at({x, unit / 2, 0}).pointing(z_axis).cylinder({.radius = 4.5F, .height = 3, .material = steel, .sides = 8});
  }
}

void blanking_panel(const Builder& pen) {
  front_panel(pen, 1, powder_coat.coloured(0x232529));
  slab(pen, {-210, 14, 0}, {210, 30, 2.5F}, powder_coat.coloured(0x232529), 1);
}

void network_switch(const Builder& pen) {
  front_panel(pen, 1, powder_coat);
  slab(pen.shell(), {-half_body, 1, -600}, {half_body, unit - 1, -4}, zinc, 1);
  slab(pen, {-210, 6, -560}, {210, 9, -10}, solder_mask.coloured(0x14522E));
  slab(pen, {-70, 9, -330}, {70, 36, -190}, aluminium);
  int port = 0;
  for (const float x : spaced(16, 25)) {
    pen.box({.at = {x, 4, 1}, .size = {24, 32, 2}, .material = zinc.printed(paint_ports, Fit::Front)});
    status_light(pen, x, 37.5F, ++port % 5 == 0 ? 0xFFB020 : lamp.colour);
  }
  status_light(pen, 213, 20, 0x4FA8FF);
}

void plug(const Builder& pen, scene::Colour colour) {
  slab(pen, {-9, -5, 0}, {9, 5, 16}, steel);
  slab(pen, {-6, -4.5F, 16}, {6, 4.5F, 26}, sheath.coloured(colour));
}

}  // namespace coldplate::exhibits::rack
