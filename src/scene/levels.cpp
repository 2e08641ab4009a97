#include "scene/levels.hpp"

#include <algorithm>
#include <cmath>

namespace coldplate::scene {
namespace {

Level in_training(const Unit& unit, int racks, Lighting lighting) {
  if (unit.kind == Unit::Kind::Rack)
    return {.lit = 255, .hue = stage_hue(stage_of_rack(unit.number, racks, lighting.stages))};
  if (unit.kind != Unit::Kind::Link) return {};
  // A root, since even a tenth of a step on the network is a great deal.
  const auto lit = static_cast<uint8_t>(255 * std::min(1.0F, std::sqrt(2 * lighting.traffic)));
  return {.lit = lit, .greyed = static_cast<uint8_t>(255 - lit), .hue = traffic_hue};
}

}  // namespace

std::vector<Level> levels_of(const Scene& scene, Lighting lighting) {
  const auto racks = static_cast<int>(std::ranges::count(scene.units, Unit::Kind::Rack, &Unit::kind));
  std::vector<Level> levels;
  levels.reserve(scene.units.size());
  for (const Unit& unit : scene.units) {
    if (lighting.stages > 0 && racks > 0) {
      levels.push_back(in_training(unit, racks, lighting));
      continue;
    }
    const float reached =
        unit.lights_over > 0 ? std::min(1.0F, (lighting.share - unit.lights_at) / unit.lights_over) : 1;
    const bool waits = unit.lights_at > 0 && lighting.share > 0 && !lighting.over;
    levels.push_back({.lit = static_cast<uint8_t>(lighting.lights(unit.lights_at) ? 255 * reached : 0),
                      .greyed = static_cast<uint8_t>(waits ? 255 : 0)});
  }
  return levels;
}

}  // namespace coldplate::scene
