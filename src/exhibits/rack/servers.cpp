#include <algorithm>

#include "exhibits/rack/pieces.hpp"

namespace coldplate::exhibits::rack {
namespace {

constexpr Cabinet size{.height = 2000, .half_depth = 600, .slots = 42, .front = 525, .rear = -265};
constexpr int most_servers = 5;
constexpr int server_slots = 8;
constexpr int switch_slot = 40;
constexpr float server_z = size.front - 4 - server::ear_z;
constexpr float back = server_z - server::face_z;
constexpr float strip_x = 238;
constexpr float strip_face = -540;
constexpr float strip_foot = 180;
constexpr float ribbon_x = 264;
constexpr float ribbon_pitch = 8;

// Servers are numbered from 0, at the bottom.
float server_y(int index) { return slot_y(server_slots * index); }
scene::Colour feed_colour(float side) { return side < 0 ? 0x2456B4 : 0xB42E28; }

// From a port at the back of a server, along its side, and up the corner post to one of the four rows of switch ports.
// Each server's four cables are one layer of that bundle.
Path link_route(int index, int row, float side) {
  const vec3 start{side * server::card_x(4 + row), server_y(index) + server::port_height - 2, back - 29};
  const vec3 end{side * (187.5F - 25 * index), slot_y(switch_slot + (row >> 1)) + 11.5F + 17 * (row % 2),
                 size.front + 26};
  const float x = side * ribbon_x;
  const float level = start.y + ribbon_pitch * row;
  const float rear = back - 50 - ribbon_pitch * row;
  const float riser = side * (aqua_trunk_x + 6 * (row - 1.5F));
  const float front = size.half_depth + 18 - 5.5F * index;
  return {start,
          {start.x, start.y, rear},
          {x, level, rear},
          {x, level, front},
          {riser, level + 90, front},
          {riser, end.y - 20, front},
          {end.x, end.y, front - 30},
          end};
}

// From an outlet to one of a server's six supplies. Half go to each strip, so that either feed may fail.
Path cord_route(int index, int supply) {
  const vec3 end{158.5F - 72 * supply, server_y(index) + 129, back - 30};
  const vec3 start{supply < 3 ? strip_x : -strip_x,
                   slot_y(server_slots * index + 3 + std::min(supply, 5 - supply)) + 22, strip_face - 24};
  return {start, {start.x, start.y, -594}, {end.x, end.y, -594}, end};
}

void wiring(const Builder& pen, int index, bool counted) {
  for (int number = 0; number < 8; ++number) {
    const Builder links = pen.part("links").overhanging().unit({Unit::Kind::Link, 8 * index + number});
    const scene::Colour colour = scene::blend(sheath.colour, 0x000000, 0.07F * (number % 3));
    const Path route = link_route(index, number / 2, number % 2 == 0 ? -1 : 1);
    cable(links, route, 2.9F, colour, 50);
    plug(links.at(route.front() + vec3{0, 0, 26}).turned(y_axis, 180).turned(z_axis, 90), colour);
    plug(links.at(route.back() - vec3{0, 0, 24}), colour);
    if (counted) links.count_one();
    if (number < 2) links.anchor(glm::mix(route[4], route[5], 0.55F));
  }
  // The lowest server's cover comes off, so nothing is plugged into it.
  for (const float x : bezel_ports) {
    const vec3 end{x, server_y(index) + bezel_port_y, server_z + server::face_z + 50};
    if (index > 0) patch(pen.part("cabinet"), size, end, yellow_trunk_x, fibre_yellow);
  }
  const Builder cords = pen.part("power-feed");
  for (int supply = 0; supply < 6; ++supply) {
    const Path route = cord_route(index, supply);
    const Material colour = sheath.coloured(feed_colour(route.front().x));
    cable(cords, route, 5, colour.colour, 50);
    cords.box({route.front() + vec3{0, -10, 10}, {26, 20, 22}, colour});
    cords.box({route.back() + vec3{0, -13, 13}, {19, 26, 28}, colour});
    if (counted) cords.count_one();
    if (supply == 2) cords.anchor((route[1] + route[2]) / 2.0F);
  }
}

Path feed_route(float x) {
  const float z = strip_face + 14;
  return {{x, 26, -880}, {x, 16, -740}, {x, 105, -640}, {x, 105, z}, {x, strip_foot, z}};
}

void power_strip(const Builder& pen, float side) {
  const Builder strip = pen.part("power").at({side * strip_x, 0, strip_face}).turned(y_axis, 180);
  slab(strip.unit(alarm), {-24, strip_foot, -26}, {24, slot_y(switch_slot), 0}, powder_coat, 2);
  for (int slot = 3; slot < switch_slot - 1; ++slot) {
    const Builder outlet = strip.at({0, slot_y(slot) + 8, 0.5F});
    if (slot % server_slots == 0) {
      outlet.box({.size = {34, 22, 1}, .material = lamp.coloured(0x7FD4FF)});
    } else {
      outlet.box(
          {.size = {34, 28, 1}, .material = sheath.coloured(feed_colour(side)).printed(paint_outlet, Fit::Front)});
    }
  }
  strip.count_one();
  strip.anchor({-24, slot_y(30), -13});
  strip.anchor({0, slot_y(30) + 20, 1});

  const Builder feed = pen.part("power-feed").overhanging();
  const Path route = feed_route(side * strip_x);
  feed.tube({.path = scene::bent(route, 60), .radius = 13, .material = plastic});
  feed.at(route.front() + vec3{0, 12, 0})
      .pointing(-z_axis)
      .lathe({.profile = {{24, -10}, {32, 50}, {32, 90}, {38, 92}, {38, 112}, {30, 114}, {30, 150}},
              .material = sheath.coloured(feed_colour(side))});
}

// `pen` stays in the rack, and `box` moves with the server.
void flows(const Builder& pen, const Builder& box, int index) {
  const float y = server_y(index) + 250;
  for (const float x : {-110.0F, 110.0F}) {
    pen.flow(Carries::Air, flow_width, {box.spots({{x, y, 900}, {x, y, -620}, {x, y + 120, -900}})});
  }
  const int supply = index % 2 == 0 ? 1 : 4;
  const Path cord = cord_route(index, supply);
  Path feed = feed_route(cord.front().x);
  feed.emplace_back(cord.front().x, cord.front().y, feed.back().z);
  const vec3 inlet = cord.back();
  pen.flow(Carries::Power, flow_width,
           {pen.spots(feed), pen.spots(cord),
            box.spots({inlet + vec3{0, 0, 40}, {inlet.x, inlet.y, 100}, {inlet.x, y, 100}})});
  const Path link = link_route(index, index % 4, index % 2 == 0 ? 1 : -1);
  pen.flow(
      Carries::Data, 0.7F * flow_width,
      {box.spots({{link.front().x, y, 100}, {link.front().x, link.front().y, 100}}), pen.spots(scene::bent(link, 70))});
}

}  // namespace

void server_rack(const Builder& pen, int servers) {
  cabinet(pen, size);
  doors(pen.part("cooling").group({.travel = {-800, 0, 0}, .ends = 0.8F}).shell(), size);
  trunks(pen.part("cabinet"), size, yellow_trunk_x, slot_y(8), fibre_yellow);
  straps(pen.part("cabinet"), size, slot_y(8));
  // For an empty rack.
  pen.pointer({0, slot_y(switch_slot), size.front});
  Builder lowest = pen;
  for (int index = 0; index < most_servers; ++index) {
    const vec3 origin{0, server_y(index), server_z};
    const int arrives_at = index + 1;
    const auto sliding = [&](vec3 travel) {
      return pen.part("servers")
          .unit(Unit::Kind::Server, index, most_servers)
          .group({.travel = travel, .starts = 0.1F, .arrives_at = arrives_at, .arrives_from = {0, 0, 1300}});
    };
    const Builder box = sliding({0, 0, index == 0 ? 1000 : 0});
    const Builder upper_tray = box.at(origin);
    const bool counted = index < servers;
    if (index == 0) {
      const Builder lower_tray = sliding({0, 0, 1400}).at(origin);
      opened_server(sliding({0, 0, 320}).at(origin), upper_tray, lower_tray);
      chip_caps(upper_tray, lower_tray, counted);
      upper_tray.doorway();
    } else {
      server::compact(upper_tray);
      chip_caps(upper_tray, upper_tray, counted);
    }
    const Builder cover = (index == 0 ? sliding({-640, -70, 800}).at(origin) : upper_tray).at({0, 0, server::face_z});
    bezel(cover.overhanging());
    if (index == 0) lowest = cover;
    if (counted) box.count_one();
    // The lowest cover comes off, so a label points at it only if there is no other.
    if (index > 0) cover.anchor({-63, 222, 24});
    cover.pointer({-130, 250, 24});
    slide_rails(pen, size, server_slots * index + 2, 28);
    wiring(pen.group({.arrives_at = arrives_at}), index, counted);
    flows(pen, box, index);
  }
  lowest.anchor({-63, 222, 24});
  for (const int slot : {switch_slot, switch_slot + 1}) {
    const Builder face = pen.part("switches").at({0, slot_y(slot), size.front});
    network_switch(face);
    face.count_one();
    face.anchor({-12, 20, 2});
  }
  for (const float x : spaced(4, 25)) {
    const vec3 port{x, slot_y(switch_slot + 1) + 28.5F, size.front + 2};
    plug(pen.part("switches").at(port), fibre_yellow);
    patch(pen.part("cabinet"), size, port + 26.0F * z_axis, yellow_trunk_x, fibre_yellow);
  }
  Path link = link_route(0, 0, 1);
  std::ranges::reverse(link);
  pen.way_in({{yellow_trunk_x, size.height + 300, size.half_depth}, {yellow_trunk_x, link.front().y, size.half_depth}});
  pen.way_in(scene::bent(link, 50));
  pen.showpiece({{{-300, 100, size.front + 100}, {200, 420, size.front + 1250}}, 1, 10});
  for (const float side : {1.0F, -1.0F}) power_strip(pen, side);
}

}  // namespace coldplate::exhibits::rack
