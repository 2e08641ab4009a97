#include <algorithm>

#include "exhibits/kit/fasteners.hpp"
#include "exhibits/kit/plumbing.hpp"
#include "exhibits/module/board_parts.hpp"
#include "exhibits/module/variants.hpp"

namespace coldplate::exhibits::module {
namespace {

constexpr float base_top = 10;
constexpr float fin_top = 15;
constexpr float cover_top = 19;
// From the middle of a plate: one port is behind, towards the other plate, and one in front, away from it.
constexpr vec2 port{15, 16};
constexpr scene::Colour half_warm = 0x8E44B8;

void plate(const Builder& base, const Builder& cover, float outwards) {
  const Outline outside = scene::rectangle({62, 58}, 6);
  const Builder floor = base.shell();
  floor.box({.at = {0, silicon_top, 0}, .size = {49, 7 - silicon_top, 36}, .material = machined_copper, .bevel = 0.4F});
  floor.prism({.at = {0, 7, 0},
               .outline = scene::rectangle({66, 62}, 7),
               .height = base_top - 7,
               .material = machined_copper,
               .bevel = 0.5F});
  for (const float x : spaced(29, 1.7F))
    base.box({.at = {x, base_top, 0}, .size = {0.75F, fin_top - base_top, 26}, .material = copper});

  const Builder lid = cover.shell();
  lid.prism({.at = {0, base_top, 0},
             .outline = outside,
             .holes = {scene::rectangle({53, 48}, 3)},
             .height = fin_top - base_top,
             .material = machined_copper});
  lid.prism({.at = {0, fin_top, 0},
             .outline = outside,
             .height = cover_top - fin_top,
             .material = machined_copper,
             .bevel = 0.9F});
  for (const vec2 side : quarters) {
    const Outline arm{side * vec2{31.2F, 15}, side * vec2{49, 41},    side * vec2{40, 50},
                      side * vec2{17, 29.2F}, side * vec2{28, 29.2F}, side * vec2{31.2F, 26}};
    lid.prism({.at = {0, base_top, 0},
               .outline = scene::rounded(arm, 6),
               .height = 3,
               .material = black_steel,
               .bevel = 0.3F});
    sprung_screw(cover.at({side.x * cooler_screw.x, 13, side.y * cooler_screw.y}), 15, 11);
    screw_head(lid.at({side.x * 26.8F, cover_top, side.y * 24.8F}), 2);
  }
  sticker(lid.at({outwards * -11, cover_top, 16}), 23);
  cover.count_one();
  cover.anchor({outwards * -12, cover_top, 4});
}

}  // namespace

void superchip_cooling(const Builder& pen) {
  const Builder bases = rising(pen, 70).part("cold-plate");
  const Builder covers = rising(pen, 92).part("cold-plate");
  const Builder hoses = covers.part("coolant");
  constexpr float level = cover_top + elbow_mouth.y;
  constexpr float bridge_end = superchip_gpu_x - port.x - elbow_mouth.x;
  hose(hoses, {{bridge_end, level, -port.y}, {-bridge_end, level, -port.y}}, half_warm);
  hoses.count_one();

  // The GPU, on the right, gets the coolant first.
  for (const float side : {1.0F, -1.0F}) {
    const bool gpu = side > 0;
    const scene::Colour colour = gpu ? cool_blue : warm_red;
    const vec3 middle{side * superchip_gpu_x, 0, 0};
    const vec3 outer = middle + vec3{side * port.x, cover_top, port.y};
    const vec3 inner = middle + vec3{side * -port.x, cover_top, -port.y};
    plate(bases.at(middle), covers.at(middle), side);
    elbow(hoses.at(outer).turned(y_axis, gpu ? 0 : 180), colour);
    elbow(hoses.at(inner).turned(y_axis, gpu ? 180 : 0), half_warm);

    const vec3 mouth = outer + vec3{side * elbow_mouth.x, elbow_mouth.y, 0};
    const vec3 end{side * 130, 24, -44};
    Path path = scene::curve({mouth, mouth + vec3{side * 34, 0, 0}, end + vec3{0, 0, 42}, end}, 22);
    hose(hoses.overhanging(), path, colour);
    coupling(hoses.overhanging().at(end).turned(x_axis, -90), colour);
    hoses.count_one();
    hoses.anchor(path[10] + vec3{0, hose_radius, 0});

    path.insert(path.begin(), {outer, outer + vec3{0, elbow_mouth.y, 0}});
    path.push_back(end - z_axis * coupling_length);
    if (gpu) std::ranges::reverse(path);
    hoses.flow(gpu ? Carries::Cool : Carries::Warm, 5, {hoses.spots(path)});
    for (const float x : spaced(3, 17, middle.x)) {
      const vec3 from = gpu ? outer : inner;
      const vec3 to = gpu ? inner : outer;
      const Path channel{{from.x, 14, from.z}, {x, 14, from.z}, {x, 14, to.z}, {to.x, 14, to.z}};
      bases.flow(gpu ? Carries::Cool : Carries::Warm, 3.6F,
                 {covers.spots({from}), bases.spots(channel), covers.spots({to})});
    }
  }
  constexpr float inner_x = superchip_gpu_x - port.x;
  hoses.flow(Carries::Warm, 5,
             {hoses.spots(scene::bent({{inner_x, cover_top, -port.y},
                                       {inner_x, level, -port.y},
                                       {-inner_x, level, -port.y},
                                       {-inner_x, cover_top, -port.y}},
                                      4))});
}

}  // namespace coldplate::exhibits::module
