#include <algorithm>

#include "exhibits/cluster/pieces.hpp"

namespace coldplate::exhibits::cluster {
namespace {

constexpr scene::Colour spine_violet = 0x7A55D6;
constexpr float tray_height = 110;
// A row's tray runs above the front half of its racks.
constexpr float tray_offset = row_offset + 200;

// A trough of fibres from the origin along +x.
void tray(const Builder& pen, float length, float width) {
  block(pen, {length / 2, 0, 0}, {length, 50, width}, tray_yellow.coloured(0xD99A0B));
  for (const float z : spaced(2, width)) block(pen, {length / 2, -5, z}, {length, tray_height, 50}, tray_yellow);
  block(pen, {length / 2, 50, 0}, {length, 40, width / 3}, tray_yellow);
  pen.count_one();
}

// A chute of fibres, down to the top of a cabinet.
void drop(const Builder& pen, float x, float z) {
  block(pen, {x, rack_size.y, z}, {140, tray_level - rack_size.y, 200}, tray_yellow);
}

void row_tray(const Builder& pen, const Plan& plan, float z) {
  const float trunk = plan.spine_x(plan.spine_rows - 1);
  tray(pen.at({plan.rows_start, tray_level, z}), trunk - plan.rows_start - 300, 260);
  for (int column = 0; column < plan.columns && !plan.coarse; ++column) {
    for (const float x : scene::stepped(300, plan.row_length, 1200)) drop(pen, plan.row_end(column) - x, z);
  }
  pen.anchor({trunk - 1000, tray_level + 90, z});
}

}  // namespace

void network(const Layers& layers, const Plan& plan) {
  const Builder trays = layers.trays.part("cable-trays");
  const Builder spines = layers.ground.part("spine-switches");
  const float front = Plan::pod_z(0) + tray_offset;
  const float back = Plan::pod_z(plan.lines - 1) - tray_offset;
  const float middle = (front + back) / 2;

  for (int row = 0; row < plan.spine_rows; ++row) {
    const float x = plan.spine_x(row);
    tray(trays.at({x, tray_level + 10, front + 200}).turned(y_axis, 90), front - back + 400, 600);
    for (const float z : spaced((plan.spine_cabinets + row) / plan.spine_rows, rack_size.x, middle)) {
      switch_cabinet(spines.at({x, 0, z}).turned(y_axis, 90), spine_violet);
      if (!plan.coarse) drop(trays, x, z);
    }
    spines.anchor({x + 585, 1500, middle + 100});
    trays.anchor({x, tray_level + 100, front});
  }

  constexpr float level = tray_level + tray_height;
  const float spine = plan.spine_x(0);
  for (int line = 0; line < plan.lines; ++line) {
    const float z = Plan::pod_z(line) + tray_offset;
    row_tray(trays, plan, z);
    if (plan.racks > 1) row_tray(trays, plan, z - 2 * tray_offset);
    // Traffic goes up to the spine from one line, and comes down to the next.
    const float leaf = plan.row_end(line / 2 % plan.columns) - plan.row_length / 2 - 300;
    std::vector<scene::Spot> path = trays.spots({{leaf, level, z}, {spine, level, z}, {spine, level, middle}});
    path.insert(path.begin(), spines.spot({leaf, rack_size.y, z}));
    path.push_back(spines.spot({spine, rack_size.y, middle}));
    if (line % 2 == 1) std::ranges::reverse(path);
    trays.flow(Carries::Data, 0.36F * plan.flow_width, {path});
  }
}

}  // namespace coldplate::exhibits::cluster
