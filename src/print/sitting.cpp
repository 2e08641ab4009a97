#include "print/sitting.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

#include "base/format.hpp"
#include "base/strings.hpp"
#include "print/trace.hpp"
#include "scene/section.hpp"

namespace coldplate::print {
namespace {

using chart::Svg;
using chart::svg_number;
using scene::vec2;
using scene::vec3;

std::string hex(scene::Colour colour) {
  std::array<char, 8> text{};
  std::snprintf(text.data(), text.size(), "#%06x", colour & 0xFFFFFF);
  return text.data();
}

// A few flat tones, so that patches are large and the file is small. `normal` is in the camera's axes.
scene::Colour tone_of(const scene::Material& material, vec3 normal, bool line) {
  const float light = glm::dot(normal, glm::normalize(vec3{-0.35F, 0.8F, 0.5F}));
  if (line) return light > 0.05F ? 0xFFFFFF : 0xE6E6E6;
  const scene::Colour lit = scene::blend(material.colour, 0xFFFFFF, 0.1F);
  return scene::blend(lit, 0x0C0E14, light > 0.7F ? 0 : light > 0.25F ? 0.15F : light > -0.15F ? 0.3F : 0.45F);
}

// Across the picture, in its units.
float extent_of(const Sitting& sitting, const scene::Solid& solid) {
  const vec3 size = sitting.scene.meshes[solid.mesh].bounds.size();
  const float middle_side = std::max(std::min(size.x, size.y), std::min(std::max(size.x, size.y), size.z));
  return middle_side * sitting.camera.focal / glm::distance(sitting.camera.eye, solid.bounds.centre());
}

// The least extent that gets an outline, for no part and then for each. Small pieces would be a blot, but a part that
// has only thin ones must still be there for its label to point at.
std::vector<float> least_outlined(const Sitting& sitting, bool labelled) {
  constexpr float usual = 5;
  std::vector<float> least(sitting.scene.parts.size() + 1, labelled ? 0 : usual);
  least.front() = usual;
  for (const scene::Solid& solid : sitting.scene.solids) {
    float& widest = least[solid.role.part + 1];
    widest = std::max(widest, std::min(usual, 0.25F * extent_of(sitting, solid)));
  }
  return least;
}

}  // namespace

void draw_model(Svg& svg, const Sitting& sitting, const Inking& inking) {
  const bool line = inking.line;
  const auto& [model, pose, hull, camera] = sitting;
  const auto tone = [&](const scene::Solid& solid, vec3 normal) {
    const scene::Colour colour = tone_of(model.materials[solid.material], normal * camera.axes, line);
    const scene::Level level = inking.levels.empty() ? scene::Level() : inking.levels[solid.role.unit];
    if (level.hue > 0) return scene::blend(colour, scene::hues[level.hue - 1], (line ? 0.6F : 0.85F) * level.lit / 255);
    if (level.lit > 0) return scene::blend(colour, inking.light, line ? 0.5F : 0.7F);
    const bool selected = inking.selected_part != scene::no_part && solid.role.part == inking.selected_part;
    return selected ? scene::blend(colour, 0xFF8A3C, 0.45F) : colour;
  };
  const std::vector<float> outlined_from = least_outlined(sitting, inking.labelled);
  const auto outlined = [&](const scene::Solid& solid) {
    return extent_of(sitting, solid) > outlined_from[solid.role.part + 1];
  };
  const auto drawn = [&](const scene::Solid& solid) {
    return pose.shows(model.groups[solid.role.group]) &&
           (outlined(solid) || (!line && extent_of(sitting, solid) > 1.2F));
  };

  Raster raster(camera, pose, std::sqrt(inking.pixels / (camera.viewport.x * camera.viewport.y)));
  for (const scene::Solid& solid : model.solids) {
    if (!drawn(solid) || pose.glassy(solid)) continue;
    const scene::Mesh& mesh = model.meshes[solid.mesh];
    const scene::Placement placement = pose.of(solid);
    for (size_t first = 0; first < mesh.indices.size(); first += 3) {
      const auto corner = [&](size_t index) { return placement(mesh.vertices[mesh.indices[first + index]].position); };
      const std::array<vec3, 3> corners{corner(0), corner(1), corner(2)};
      const vec3 normal = glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
      raster.fill(corners, tone(solid, normal), model.groups[solid.role.group].for_scale);
    }
  }
  for (const scene::Cap& cap : scene::section_caps(model, pose)) {
    for (size_t first = 0; first < cap.triangles.size(); first += 3) {
      raster.fill({cap.triangles[first], cap.triangles[first + 1], cap.triangles[first + 2]},
                  line ? 0xB8B8B8 : tone(*cap.solid, camera.axes[1]), true);
    }
  }

  // Each patch is stroked in its own colour, which closes the cracks that simplifying leaves.
  svg.open_group({{"transform", base::concat({"scale(", base::plain(std::round(1e5 / raster.scale()) / 1e5), ")"})},
                  {"stroke-width", 1.4}});
  for (const auto& [colour, path] : trace_patches(raster))
    svg.element("path", {{"fill", hex(colour)}, {"stroke", hex(colour)}, {"d", path}});
  svg.close_group();

  EdgeTracer tracer(model, pose, camera, raster);
  std::string solid_edges;
  std::string glass_edges;
  for (const scene::Solid& solid : model.solids) {
    if (drawn(solid) && outlined(solid)) tracer.trace(solid, pose.glassy(solid) ? glass_edges : solid_edges);
  }
  svg.open_group({{"fill", "none"}, {"stroke-linecap", "round"}});
  svg.element(
      "path",
      {{"stroke", line_ink}, {"stroke-width", line ? 0.6 : 0.45}, {"opacity", line ? 1 : 0.6}, {"d", solid_edges}});
  if (!glass_edges.empty()) svg.element("path", {{"stroke", "#6f93b8"}, {"stroke-width", 0.7}, {"d", glass_edges}});
  svg.close_group();
}

void draw_flows(Svg& svg, const Sitting& sitting) {
  constexpr std::array<const char*, scene::carried_kinds> dashes{"7 4", "0.1 6", "2 5 0.1 5", "14 8", "2 6"};
  for (const scene::Flow& flow : sitting.scene.flows) {
    if (!sitting.pose.shows(sitting.scene, flow)) continue;
    std::string path;
    for (const scene::Spot& spot : flow.path) {
      const vec2 place = sitting.camera.project(sitting.pose.of(spot));
      path += base::concat({path.empty() ? "M" : " ", svg_number(place.x), " ", svg_number(place.y)});
    }
    svg.element("path", {{"fill", "none"},
                         {"stroke", hex(scene::colour_of(flow.carries))},
                         {"stroke-width", 3},
                         {"stroke-linecap", "round"},
                         {"stroke-dasharray", dashes[static_cast<size_t>(flow.carries)]},
                         {"d", path}});
  }
}

}  // namespace coldplate::print
