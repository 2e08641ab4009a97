#include "print/drawing.hpp"

#include <algorithm>

#include "base/bad_input.hpp"
#include "base/format.hpp"
#include "base/strings.hpp"
#include "chart/svg.hpp"
#include "chart/text.hpp"
#include "print/sitting.hpp"
#include "state/staging.hpp"
#include "words/speaker.hpp"

namespace coldplate::print {
namespace {

using base::Value;
using chart::Svg;
using chart::svg_number;
using scene::vec2;

void draw_labels(Svg& svg, const Sitting& sitting, const state::ExhibitState& state, const scene::Rect& room,
                 bool named, size_t most) {
  constexpr float radius = state::label_height / 2;
  std::vector<std::string> names;
  std::vector<vec2> sizes;
  for (const std::string& part : state.exhibit->parts) {
    if (names.size() == most) break;
    names.push_back(words::say(state.part_text(part)));
    sizes.emplace_back(2 * radius + (named ? chart::text_width(names.back(), chart::Font::BodyBold) + 12 : 0),
                       2 * radius);
  }
  const scene::Rect area =
      state::label_area(room, sitting.camera, sitting.hull, std::ranges::max(sizes, {}, &vec2::x).x);
  for (const scene::Label& label : scene::lay_out_labels(sitting.scene, sitting.pose, sitting.camera, area, sizes)) {
    const std::string leader = base::concat({"M", svg_number(label.edge.x), " ", svg_number(label.edge.y), " ",
                                             svg_number(label.anchor.x), " ", svg_number(label.anchor.y)});
    const vec2 disc = label.box.corner + radius;
    svg.open_group(
        {{"fill", line_ink}, {"font-size", 14}, {"font-weight", 600}, {"data-part", state.exhibit->parts[label.part]}});
    svg.element("path", {{"stroke", "#fff"}, {"stroke-width", 3.5}, {"d", leader}});
    svg.element("path", {{"stroke", line_ink},
                         {"stroke-width", 1.2},
                         {"stroke-dasharray", label.hidden ? "4 3" : Value()},
                         {"d", leader}});
    svg.element(
        "circle",
        {{"cx", label.anchor.x}, {"cy", label.anchor.y}, {"r", 3.6}, {"stroke", "#fff"}, {"stroke-width", 1.5}});
    svg.element("rect", {{"x", label.box.corner.x},
                         {"y", label.box.corner.y},
                         {"width", label.box.size.x},
                         {"height", 2 * radius},
                         {"rx", radius},
                         {"fill", "#fff"},
                         {"stroke", line_ink}});
    svg.element("text", {{"x", disc.x}, {"y", disc.y + 5}, {"text-anchor", "middle"}}, base::plain(label.part + 1));
    if (named) svg.element("text", {{"x", disc.x + radius - 2}, {"y", disc.y + 5}}, names[label.part]);
    svg.close_group();
  }
}

}  // namespace

std::string drawing(const state::ExhibitState& shown, const DrawingStyle& style) {
  state::ExhibitState state = shown;
  state.inside = false;
  const scene::Rect room{vec2{4}, style.size - 8.0F};
  const bool named = !style.unnamed && state::shows_names(room);
  scene::Scene model = state.make_scene();
  // Paper cannot be zoomed out.
  model.showpiece = {};
  const scene::Hull hull = scene::hull_of(model);
  Sitting sitting{.scene = model, .pose = scene::pose(model, state.look())};
  sitting.hull = scene::posed_hull(sitting.scene, hull, sitting.pose);
  sitting.camera = scene::frame_camera(sitting.hull, {.orbit = state.camera,
                                                      .home = state.camera,
                                                      .viewport = style.size,
                                                      .frame = state::model_frame(room, state.labels, named),
                                                      .focus = state::focus_of(state, sitting.scene, hull),
                                                      .closeup = state::closeup_of(state, sitting.scene, hull)});

  const words::Subject shared = exhibits::shared_text();
  Svg svg(style.size.x, style.size.y,
          shared("drawing", {{"title", state.text()("title")}, {"view", shared("controls." + state.view)}}));
  draw_model(svg, sitting, {.line = style.line, .labelled = state.labels, .selected_part = state.part_index()});
  if (state.signal) draw_flows(svg, sitting);
  if (state.labels) draw_labels(svg, sitting, state, room, named, style.most_labels);
  return svg.finish();
}

base::Result<std::string> drawing(const Value& exhibit_id, const Value& options) {
  const auto exhibit = exhibits::find_exhibit(exhibit_id);
  if (!exhibit) return exhibit.problem();
  state::Remarks remarks;
  DrawingStyle style;
  Value changes = options;
  for (const int axis : {0, 1}) {
    const char* key = axis == 0 ? "width" : "height";
    const auto size = base::read_number(key, options[key], {.min = 100, .max = 8000});
    if (options.has(key) && remarks.accept(size)) style.size[axis] = size->number;
    changes.erase(key);
  }
  const auto name = base::read_choice("style", options["style"], {"colour", "line"});
  if (options.has("style") && remarks.accept(name)) style.line = *name == "line";
  changes.erase("style");

  state::ExhibitState state(**exhibit);
  state.merge(changes, remarks);
  if (!remarks.problems.empty()) return remarks.problems.front();
  return drawing(state, style);
}

}  // namespace coldplate::print
