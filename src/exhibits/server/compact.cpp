#include "exhibits/server/casing.hpp"

namespace coldplate::exhibits::server {
namespace {

void insides(const Builder& pen) {
  const Material green = solder_mask.coloured(0x1B5A3A);
  slab(pen, {-210, 9, -430}, {210, 12, 300}, green);
  slab(pen, {-212, 160, -400}, {212, 164, 320}, solder_mask);
  for (const float x : spaced(4, column_pitch)) {
    for (const float z : {45.0F, 220.0F}) {
      pen.box({.at = {x, 164, z}, .size = {100, 20, 160}, .material = copper});
      pen.box({.at = {x, 184, z}, .size = {98, 110, 152}, .material = aluminium});
      pen.box({.at = {x, 294, z}, .size = {100, 30, 130}, .material = fascia});
      pen.box({.at = {x, 324, z}, .size = {74, 1.5F, 100}, .material = champagne});
    }
    pen.box({.at = {x, 164, -120}, .size = {84, 100, 90}, .material = aluminium});
  }
  for (const float x : {-105.0F, 105.0F}) {
    pen.box({.at = {x, 12, 170}, .size = {76, 66, 112}, .material = aluminium});
    for (const float side : {-70.0F, 70.0F})
      pen.box({.at = {x + side, 12, 170}, .size = {54, 34, 133}, .material = green});
  }
  for (const float x : spaced(8, 48)) pen.box({.at = {x, 12, -345}, .size = {14, 66, 170}, .material = green});
}

}  // namespace

void compact(const Builder& pen) {
  const Builder sheet = pen.shell();
  chassis(pen, Detail::Low);
  lid(pen, Detail::Low);
  computer_tray_frame(pen, Detail::Low);
  gpu_tray_frame(pen, Detail::Low);
  fan_housing(pen);
  slab(sheet, {-215, 92, face_z - 60}, {215, 353, face_z}, fascia);
  for (int index = 0; index < 8; ++index) {
    if (index < 6) supply_case(supply_place(pen, index), Detail::Low);
    network_port(port_place(sheet, index));
  }
  insides(pen.shell(false));
}

}  // namespace coldplate::exhibits::server
