#include "exhibits/server/pieces.hpp"

namespace coldplate::exhibits::server {
namespace {

void air(const Pens& pens) {
  for (const int fan : {0, 2, 5, 7}) {
    const Builder face = fan_place(pens.fan_wall, fan);
    const vec3 hub = face.spot(vec3{0}).point;
    const float y = fan < 4 ? 290 : 245;
    pens.chassis.flow(Carries::Air, 24,
                      {face.spots({{0, 150, 0}, {0, fan_wall_back - face_z, 0}}),
                       pens.gpu_tray.spots({{hub.x, y, 280}, {hub.x, y, -570}})});
  }
}

void power(const Pens& pens) {
  constexpr float supply_y = supply_floor + supply_size.y / 2;
  for (const float side : {-1.0F, 1.0F}) {
    const float x = side * 180;
    pens.chassis.flow(Carries::Power, 17,
                      {pens.supplies.spots({{x, supply_y, -540}, {x, supply_y, -175}}),
                       pens.chassis.spots({{x, supply_y, -140}, {side * 205, supply_y + 8, -120}}),
                       pens.gpu_tray.spots(scene::bent({{side * 208, baseboard_top, -100},
                                                        {side * 208, baseboard_top + 4, front_row_z},
                                                        {side * 50, baseboard_top + 4, front_row_z}},
                                                       30))});
  }
}

void data(const Pens& pens) {
  constexpr float y = baseboard_top + 36;
  // From a GPU, through a switch chip, to one in the other row.
  for (const int from : {0, 2}) {
    const float start = accelerator_place(from).x;
    const float end = accelerator_place(from + 1).x;
    pens.chassis.flow(
        Carries::Data, 14,
        {pens.gpu_tray.spots(scene::bent(
            {{start, y, front_row_z}, {start, y, switch_z - 20}, {end, y, switch_z - 20}, {end, y, back_row_z}}, 40))});
  }
  // Down to a network card, and out.
  for (const int card : {1, 6}) {
    const float x = card_x(card);
    pens.chassis.flow(
        Carries::Data, 14,
        {pens.gpu_tray.spots(scene::bent({{x, y, back_row_z}, {x, y, -250}, {x, gpu_tray_floor, -250}}, 25)),
         pens.computer_tray.spots(scene::bent({{x, 88, -250}, {x, port_height, -270}, {x, port_height, -580}}, 25))});
  }
}

// From a network card, by way of a processor, up to the first GPU.
void way_in(const Builder& pen) {
  const vec3 gpu = accelerator_place(0);
  const float x = card_x(6);
  pen.way_in(scene::bent({{x, port_height, -700},
                          {x, port_height, -250},
                          {x, motherboard_top + 50, 40},
                          {gpu.x + 70, motherboard_top + 50, 110},
                          {gpu.x + 70, gpu.y + 150, 160},
                          gpu + vec3{0, 150, 0}},
                         40));
}

}  // namespace

void flows(const Pens& pens) {
  way_in(pens.chassis);
  air(pens);
  power(pens);
  data(pens);
}

}  // namespace coldplate::exhibits::server
