#include "exhibits/kit/fasteners.hpp"

namespace coldplate::exhibits::kit {
namespace {

void threaded_rod(const Builder& pen, float radius, float length) {
  const int threads = static_cast<int>(length / (0.5F * radius));
  Outline profile;
  for (int step = 0; step <= 2 * threads; ++step) {
    profile.emplace_back(step % 2 == 0 ? 0.8F * radius : radius, length * step / (2.0F * threads));
  }
  pen.lathe({.profile = profile, .material = steel, .sides = 10});
}

}  // namespace

void screw_head(const Builder& pen, float radius) {
  const float height = 0.62F * radius;
  pen.lathe({.profile = {{0.5F * radius, 0},
                         {radius, 0},
                         {radius, 0.5F * height},
                         {0.9F * radius, 0.82F * height},
                         {0.68F * radius, height},
                         {0.5F * radius, height}},
             .material = steel,
             .sides = 18,
             .ring = true});
  pen.prism({.outline = scene::circle(0.53F * radius, 12),
             .holes = {scene::circle(0.43F * radius, 6)},
             .height = 0.98F * height,
             .material = steel});
  pen.cylinder({.radius = 0.46F * radius, .height = 0.45F * height, .material = plastic, .sides = 6});
}

void hex_nut(const Builder& pen, float radius, float height, const Material& material, float bore) {
  scene::Prism nut{
      .outline = scene::circle(radius, 6), .height = height, .material = material, .bevel = 0.05F * radius};
  if (bore > 0) nut.holes = {scene::circle(bore, 12)};
  pen.prism(nut);
}

void sprung_screw(const Builder& pen, float height, float reach) {
  constexpr float head_radius = 4.3F;
  const float spring_top = height - 0.62F * head_radius - 0.8F;
  threaded_rod(pen.at({0, -reach, 0}), 1.5F, reach - 3);
  pen.cylinder({.at = {0, -3, 0}, .radius = 1.9F, .height = spring_top + 3, .material = black_steel, .sides = 12});
  pen.cylinder({.radius = 4.9F, .height = 0.8F, .material = steel, .bevel = 0.2F});
  pen.at({0, 1.1F, 0})
      .tube({.path = scene::helix(3.4F, spring_top - 1.4F, 5, 16), .radius = 0.58F, .material = chrome, .sides = 8});
  pen.cylinder({.at = {0, spring_top, 0}, .radius = 4.6F, .height = 0.8F, .material = steel, .bevel = 0.2F});
  screw_head(pen.at({0, spring_top + 0.8F, 0}), head_radius);
}

}  // namespace coldplate::exhibits::kit
