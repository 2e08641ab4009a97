#pragma once

#include "exhibits/server/casing.hpp"

// The rack's origin is the middle of its underside, and its front faces +z.
namespace coldplate::exhibits::rack {

using namespace kit;
using server::champagne;
using server::paint_vent;
using server::slab;
using server::zinc;

inline constexpr float unit = 44.45F;
inline constexpr float half_panel = 241.3F;
// Of what fits between the rails.
inline constexpr float half_body = 222;
inline constexpr float flow_width = 56;
inline constexpr float half_width = 300;

// The height of the underside of a slot, counting from 0.
constexpr float slot_y(int slot) { return 70 + unit * slot; }

struct Cabinet {
  float height;
  float half_depth;
  int slots;
  // The planes of the front and the rear mounting posts.
  float front;
  float rear;
};

inline constexpr Material powder_coat{.name = "powder coat", .colour = 0x3F444E, .roughness = 0.32F, .metal = 0.3F};
// Upright metal reflects only the floor, so these are less metallic than the server's own, to stand out from the frame.
inline constexpr Material gilt{.name = "anodised front", .colour = 0xE2CFA2, .roughness = 0.3F, .metal = 0.7F};
inline constexpr Material bright_zinc{.name = "plated steel", .colour = 0xDDE1E7, .roughness = 0.4F, .metal = 0.4F};
inline constexpr Material sheath{.name = "cable", .colour = 0x1FC2C0, .roughness = 0.5F};
inline constexpr scene::Colour fibre_yellow = 0xF2C21B;

// fittings.cpp
void cable(const Builder& pen, const Path& corners, float radius, scene::Colour colour, float bend = 30);
// These take a pen at the middle of the bottom edge of a front panel, with the panel's face at z = 0.
void status_light(const Builder& pen, float x, float y, scene::Colour colour = lamp.colour);
void front_panel(const Builder& pen, int slots, const Material& material);
void blanking_panel(const Builder& pen);
void network_switch(const Builder& pen);
// The cover that hides a server's fans.
void bezel(const Builder& pen);
// A plug that stands 26 mm out of a port, along +z.
void plug(const Builder& pen, scene::Colour colour);

// faces.cpp
void paint_post(scene::Decal& decal);
void paint_foam(scene::Decal& decal);
void paint_ports(scene::Decal& decal);
void paint_outlet(scene::Decal& decal);
void paint_power_supply(scene::Decal& decal);

// cabinet.cpp
void cabinet(const Builder& pen, const Cabinet& size);
void doors(const Builder& pen, const Cabinet& size);
void slide_rails(const Builder& pen, const Cabinet& size, int slot, float height);
// Fibres from the switch in `slot`, up through the roof and into the duct.
void uplinks(const Builder& pen, const Cabinet& size, int slot);

// trays.cpp. Each takes a pen at the middle of the bottom edge of its front.
inline constexpr float tray_depth = 780;
inline constexpr float tray_gpu_z = -610;
// Only a tray that is opened needs its small parts, and `lid` is where its lid goes.
void compute_tray(const Builder& pen, const Builder& lid, bool opened);
void switch_tray(const Builder& pen);
void power_shelf(const Builder& pen);

// opened_server.cpp. Each pen stands at the server's origin.
// The compact server in three pieces that slide apart, with enough inside to be looked at.
void opened_server(const Builder& chassis, const Builder& upper_tray, const Builder& lower_tray);
// The top of each GPU's and CPU's heat sink, which makes them parts of the rack in any server.
void chip_caps(const Builder& upper_tray, const Builder& lower_tray, bool counted);

// All five servers are built, and the first `servers` are counted.
void server_rack(const Builder& pen, int servers);
void nvl72_rack(const Builder& pen);

}  // namespace coldplate::exhibits::rack
