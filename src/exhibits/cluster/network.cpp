#include <algorithm>

#include "exhibits/cluster/pieces.hpp"

namespace coldplate::exhibits::cluster {
namespace {

constexpr scene::Colour spine_violet = 0x6E5AA6;
constexpr float tray_height = 100;
// A row's tray runs above the front half of its racks.
constexpr float tray_offset = row_offset + 200;

// A trough of fibres from the origin along +x.
void tray(const Builder& pen, float length, float width) {
  block(pen, {length / 2, 0, 0}, {length, 30, width}, tray_yellow);
  for (const float z : spaced(2, width)) block(pen, {length / 2, 6, z}, {length, tray_height, 24}, tray_yellow);
  pen.count_one();
}

// A chute of fibres, down to the top of a cabinet.
void drop(const Builder& pen, float x, float z) {
  block(pen, {x, rack_size.y + 4, z}, {100, tray_level - rack_size.y - 4, 160}, tray_yellow);
}

// Runs past the ends of the rows, and gathers their fibres.
float collector_x(const Plan& plan) { return plan.row_end(plan.columns - 1) + 330; }

void row_tray(const Builder& pen, const Plan& plan, float z, int number) {
  const Builder trough = pen.unit({Unit::Kind::Link, number});
  tray(trough.at({plan.rows_start, tray_level, z}), collector_x(plan) + 120 - plan.rows_start, 220);
  pen.anchor({collector_x(plan) - 1000, tray_level + (plan.inside ? 0 : 30), z});
}

}  // namespace

void network(const Layers& layers, const Plan& plan) {
  // The rows' own trays are numbered first.
  const Builder trays = layers.trays.part("cable-trays").unit({Unit::Kind::Link, 2 * plan.lines});
  const Builder spines = layers.ground.part("spine-switches");
  const float front = Plan::pod_z(0) + tray_offset;
  const float back = Plan::pod_z(plan.lines - 1) - tray_offset;
  const float middle = (front + back) / 2;
  // They face whoever is looking.
  const float way = plan.inside ? -1 : 1;

  for (int row = 0; row < plan.spine_rows; ++row) {
    const float x = plan.spine_x(row);
    tray(trays.at({x, tray_level + 10, front + 200}).turned(y_axis, 90), front - back + 400, 420);
    for (const float z : spaced((plan.spine_cabinets + row) / plan.spine_rows, rack_size.x, middle)) {
      switch_cabinet(spines.at({x, 0, z}).turned(y_axis, 90 * way), spine_violet);
      if (!plan.coarse) drop(trays, x, z);
    }
    spines.anchor({x + 585 * way, 1500, middle + 100});
    trays.anchor({x, tray_level + 40, front});
  }

  const float collector = collector_x(plan);
  const float bridge = plan.lines > 3 ? Plan::pod_z(3) + tray_offset : back;
  // Inside, it would be a beam across the first sight of the walk, so it crosses that aisle at the far end.
  const float first = plan.inside ? Plan::pod_z(plan.walked_aisle()) + tray_offset : front;
  tray(trays.at({collector, tray_level - 2, first + 122}).turned(y_axis, 90), first - back + 220, 260);
  if (first != front)
    tray(trays.at({collector - plan.row_length, tray_level - 2, front}).turned(y_axis, 90), front - first, 260);
  block(trays, {collector, tray_level - 3, first + 122}, {286, tray_height + 8, 24}, tray_yellow);
  tray(trays.at({collector, tray_level - 4, bridge}), plan.spine_x(plan.spine_rows - 1) - collector, 420);

  const float level = tray_level + (plan.inside ? -80 : tray_height);
  const float spine = plan.spine_x(0);
  // Past the power cabinet that ends the first row.
  const float first_rack = plan.row_end(plan.columns - 1) - 1.5F * rack_size.x;
  trays.way_in({{spine, level, 6000},
                {spine, level, bridge},
                {collector, level, bridge},
                {collector, level, front},
                {first_rack, level, front},
                {first_rack, rack_size.y, front}});
  for (int line = 0; line < plan.lines; ++line) {
    const float z = Plan::pod_z(line) + tray_offset;
    row_tray(trays, plan, z, 2 * line);
    if (plan.racks > 1) row_tray(trays, plan, z - 2 * tray_offset, 2 * line + 1);
    if (z > first) continue;
    // Traffic goes up to the spine from one line, and comes down to the next.
    const float leaf =
        plan.row_end(plan.inside ? plan.columns - 1 : line / 2 % plan.columns) - plan.row_length / 2 - 300;
    std::vector<scene::Spot> path = trays.spots({{leaf, level, z},
                                                 {collector, level, z},
                                                 {collector, level, bridge},
                                                 {spine, level, bridge},
                                                 {spine, level, middle}});
    path.insert(path.begin(), spines.spot({leaf, rack_size.y, z}));
    path.push_back(spines.spot({spine, rack_size.y, middle}));
    if (line % 2 == 1) std::ranges::reverse(path);
    trays.flow(Carries::Data, 0.36F * plan.flow_width, {path});
  }
}

}  // namespace coldplate::exhibits::cluster
