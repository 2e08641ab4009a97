#include "exhibits/kit/electronics.hpp"
#include "exhibits/kit/fasteners.hpp"
#include "exhibits/module/board_parts.hpp"

namespace coldplate::exhibits::module {
namespace {

constexpr float phase_pitch = 8.3F;
constexpr vec2 corner_screw{76.5F, 45};
constexpr float connector_x = 54;
constexpr float backplate_thickness = 2.6F;

template <typename Draw>
void in_each_quarter(vec2 place, Draw draw) {
  for (const vec2 side : {vec2{1, 1}, vec2{-1, 1}, vec2{1, -1}, vec2{-1, -1}}) draw(place * side);
}

void regulators(const Builder& pen, Floorplan& plan) {
  for (const float side : {-1.0F, 1.0F}) {
    plan.take(pen, {side * 40.5F, 0}, {24, 67});
    regulator_bank(pen.at({side * 38, 0, 0}), 8, side);
    capacitor_row(pen.at({side * 29.2F, 0, 0}), 48, 1.7F);
    capacitor_row(pen.at({side * 51.2F, 0, 0}), 56, 1.6F);

    plan.take(pen, {side * 62.7F, 0}, {22, 75.5F});
    regulator_bank(pen.at({side * 60, 0, 0}), 9, side);
    capacitor_row(pen.at({side * 72.8F, 0, 0}), 62, 1.6F);

    plan.take(pen, {0, side * 39.5F}, {50.5F, 20.5F});
    regulator_bank(pen.at({0, 0, side * 37.3F}).turned(y_axis, 90), 6, -side);

    int index = 0;
    for (const float z : spaced(13, 5.6F)) {
      polymer_capacitor(plan.take(pen, {side * 77.9F, z}, {7.8F, 4.8F}), ++index % 5 == 2 ? 0xD9A132 : 0x202124);
    }
  }
  for (const vec2 place : {vec2{-60, 24.9F}, vec2{60, 24.9F}, vec2{-60, -24.9F}, vec2{60, -24.9F}})
    pen.anchor({place.x, 6, place.y});
}

void mounting(const Builder& pen, Floorplan& plan) {
  in_each_quarter(cooler_screw, [&](vec2 place) { standoff(plan.take(pen, place, {10.5F, 10.5F})); });
  in_each_quarter(corner_screw, [&](vec2 place) {
    const Builder screw = plan.take(pen, place, {9.5F, 9.5F});
    screw.cylinder({.radius = 4.7F, .height = 0.08F, .material = gold, .sides = 28});
    screw_head(screw, 3.2F);
  });
}

void housekeeping(const Builder& pen, Floorplan& plan) {
  for (const vec2 place : {vec2{57.5F, 44}, vec2{66, 44}, vec2{-57.5F, -44}, vec2{-66, -44}}) {
    can_capacitor(plan.take(pen, place, {7.8F, 7.8F}), 3.4F, 7.6F);
  }
  chip(plan.take(pen, {30, 45.5F}, {6.5F, 6.5F}), 5);
  chip(plan.take(pen, {-30, -45.5F}, {6.5F, 6.5F}), 5);
  chip(plan.take(pen, {-49.5F, 44}, {6.5F, 6.5F}), 5);
  chip(plan.take(pen, {49.8F, -43.5F}, {7.5F, 7.5F}), 6);
  header(plan.take(pen, {62.5F, -46.5F}, {15.5F, 5.5F}), 8);
  sticker(plan.take(pen, {-62, 45}, {17.5F, 8}), 17);
  const Builder lamps = plan.take(pen, {49.5F, 48.3F}, {6, 2});
  for (const float x : spaced(3, 1.9F)) {
    lamps.box({.at = {x, 0, 0}, .size = {1, 0.6F, 1.5F}, .material = x > 1 ? lamp.coloured(0xFFB13B) : lamp});
  }
}

void backplate(const Builder& pen) {
  const Builder under = pen.at({0, -board_thickness - backplate_thickness, 0});
  const auto window = [](float x) { return scene::rectangle(connector_size + 4.0F, 2.5F, {x, 0}); };
  under.prism({.outline = scene::rectangle(board_size - 1.0F, 4),
               .holes = {window(-connector_x), scene::rectangle({44, 46}, 3), window(connector_x)},
               .height = backplate_thickness,
               .material = aluminium,
               .bevel = 0.4F});
  const Builder outside = under.turned(x_axis, 180);
  in_each_quarter(cooler_screw, [&](vec2 place) { screw_head(outside.at({place.x * 0.85F, 0, place.y}), 3.2F); });
  in_each_quarter(corner_screw, [&](vec2 place) {
    outside.lathe({.at = {place.x, 0, place.y},
                   .profile = {{3.4F, 0}, {3.4F, 1}, {2, 1.2F}, {2, 3.4F}, {1.2F, 4.4F}},
                   .material = steel,
                   .sides = 16});
  });
  sticker(outside.at({0, 0, 36}), 30);
}

}  // namespace

void regulator_bank(const Builder& pen, int phases, float outwards) {
  const int capacitors = static_cast<int>(phases * phase_pitch / 1.45F);
  for (const float z : spaced(phases, phase_pitch)) {
    inductor(pen.at({0, 0, z}));
    chip(pen.at({outwards * 8.6F, 0, z}), 5.4F);
    pen.count_one();
  }
  capacitor_row(pen.at({outwards * -6.4F, 0, 0}), capacitors, 2);
}

void standoff(const Builder& pen) {
  pen.cylinder({.radius = 5.3F, .height = 0.08F, .material = gold, .sides = 28, .bore = 2});
  hex_nut(pen, 3.9F, 3.4F, steel, 1.6F);
  pen.cylinder({.at = {0, 3.4F, 0},
                .radius = 2.7F,
                .height = standoff_height - 3.4F,
                .material = steel,
                .bevel = 0.3F,
                .bore = 1.6F});
}

void mezzanine_connector(const Builder& pen) {
  const Material housing = plastic.coloured(0x2A2B2F);
  pen.box({.size = {connector_size.x - 1, 2.6F, connector_size.y - 1}, .material = housing.tiled(paint_contacts, 11)});
  pen.prism({.outline = scene::rectangle(connector_size, 1.2F),
             .holes = {scene::rectangle(connector_size - 2.6F)},
             .height = connector_height,
             .material = housing,
             .bevel = 0.25F});
  for (const float x : spaced(8, 2.3F)) {
    pen.box({.at = {x, 2.6F, 0}, .size = {0.8F, 1.7F, 62}, .material = housing});
    for (const float z : spaced(22, 2.8F)) pen.box({.at = {x, 2.6F, z}, .size = {1.15F, 1.9F, 1.7F}, .material = gold});
  }
  pen.count_one();
  for (const float z : {-34.0F, 34.0F}) pen.anchor({0, 3.5F, z});
  pen.anchor({0, 4, 0});
}

void board(const BoardPens& pens) {
  pens.board.prism({.at = {0, -board_thickness, 0},
                    .outline = scene::rectangle(board_size, 4),
                    .height = board_thickness,
                    .material = circuit_board,
                    .bevel = 0.15F});
  Floorplan plan(board_size);
  const Builder socket = plan.take(pens.board, {0, 0}, substrate_size + 1.0F);
  socket.box({.at = {0, -0.1F, 0},
              .size = {substrate_size.x - 2, 0.14F, substrate_size.y - 2},
              .material = solder_mask.tiled(paint_contacts, 9)});
  regulators(pens.regulators, plan);
  mounting(pens.board, plan);
  housekeeping(pens.board, plan);
  plan.scatter(pens.board, 5000, 1);

  const Builder underside = pens.board.at({0, -board_thickness, 0}).turned(x_axis, 180);
  for (const float x : spaced(11, 3.6F)) capacitor_row(underside.at({x, 0, 0}), 22, 2.6F);
  backplate(pens.backplate);
  for (const float x : {connector_x, -connector_x})
    mezzanine_connector(pens.connectors.at({x, -board_thickness, 0}).turned(x_axis, 180));
}

void board_flows(const BoardPens& pens, const PackagePens& package) {
  constexpr float below = -board_thickness - connector_height;
  for (const float side : {-1.0F, 1.0F}) {
    for (const float z : {-24.9F, -8.3F, 8.3F, 24.9F}) {
      pens.board.flow(Carries::Power, 3.6F,
                      {pens.connectors.spots({{side * 62, below, z}}),
                       pens.board.spots(scene::bent(
                           {{side * 69, 0, z}, {side * 69, 7, z}, {side * 31, 7, z}, {side * 24, 0.5F, z * 0.6F}}, 3)),
                       package.substrate.spots({{side * 12, substrate_top, z * 0.5F}}),
                       package.die.spots({{side * 3, silicon_top, z * 0.5F}})});
    }
    pens.board.flow(
        Carries::Data, 2.6F,
        {package.die.spots({{side * 2, silicon_top, 14}}), package.substrate.spots({{side * 4, substrate_top, 24}}),
         pens.board.spots(scene::bent({{side * 6, 0.3F, 27}, {side * 27, 0.3F, 33}, {side * 49, 0.3F, 33}}, 4)),
         pens.connectors.spots({{side * 50, below, 31}, {side * 50, below - 6, 31}})});
  }
}

}  // namespace coldplate::exhibits::module
