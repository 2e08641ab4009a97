#pragma once

#include "chart/svg.hpp"
#include "scene/camera.hpp"
#include "scene/levels.hpp"

// A posed model before a camera, drawn as SVG with its hidden lines removed.
namespace coldplate::print {

struct Sitting {
  const scene::Scene& scene;
  scene::Pose pose;
  scene::Path hull;
  scene::Camera camera;
};

struct Inking {
  // Black lines on pale greys, for a photocopier, with the smallest pieces left out.
  bool line = false;
  // Every part must then be there for its label to point at.
  bool labelled = false;
  int selected_part = scene::no_part;
  // One for each of the scene's units, or none.
  std::vector<scene::Level> levels;
  scene::Colour light = scene::holding_light;
  // Of the picture from which the shapes are traced.
  float pixels = 2.6e6F;
};

void draw_model(chart::Svg& svg, const Sitting& sitting, const Inking& inking);
void draw_flows(chart::Svg& svg, const Sitting& sitting);

inline constexpr const char* line_ink = "#16181d";

}  // namespace coldplate::print
