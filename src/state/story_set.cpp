#include "state/story_set.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "exhibits/exhibit.hpp"
#include "state/staging.hpp"

namespace coldplate::state {
namespace {

using scene::Bounds;
using scene::vec2;
using scene::vec3;

scene::Unit::Kind kind_named(std::string_view name) {
  constexpr std::array<std::string_view, 6> names{"", "multiprocessor", "stack", "gpu", "server", "rack"};
  return static_cast<scene::Unit::Kind>(std::ranges::find(names, name) - names.begin());
}

vec3 top_of(const Bounds& bounds) { return {bounds.centre().x, bounds.high.y, bounds.centre().z}; }

// The path as far as `share` of its length.
scene::Path part_of(const scene::Path& path, float share) {
  float left = 0;
  for (size_t index = 1; index < path.size(); ++index) left += share * glm::distance(path[index - 1], path[index]);
  scene::Path behind{path.front()};
  for (size_t index = 1; index < path.size() && left > 0; ++index) {
    const float length = glm::distance(path[index - 1], path[index]);
    behind.push_back(left < length ? glm::mix(path[index - 1], path[index], left / length) : path[index]);
    left -= length;
  }
  return behind;
}

}  // namespace

chart::Ink ink_of(const sim::Note& note) {
  if (note.ink == "red") return chart::Ink::Red;
  return note.ink == "blue" ? chart::Ink::Blue : note.ink == "accent" ? chart::Ink::Accent : chart::Ink::Text;
}

StorySet::StorySet(const sim::Set& set) : set_(set), kind_(kind_named(set.units)) {
  const exhibits::Exhibit& exhibit = **exhibits::find_exhibit(set.exhibit);
  count_ = static_cast<float>(set.count > 0 ? set.count : exhibit.count.initial);
  scene_ = exhibit.make_scene({exhibit.variants.front(), count_});
  std::erase_if(scene_.solids, [&](const scene::Solid& solid) {
    return solid.role.part != scene::no_part && std::ranges::count(set.without, scene_.parts[solid.role.part].id) > 0;
  });
  // The story draws its own data, and only ever asks for the flow of heat.
  std::erase_if(scene_.flows, [](const scene::Flow& flow) {
    return flow.carries == scene::Carries::Data || flow.carries == scene::Carries::Power;
  });
  hull_ = scene::posed_hull(scene_, scene::hull_of(scene_), scene::pose(scene_, {.count = count_}));
  parts_.resize(scene_.parts.size());
  for (const scene::Solid& solid : scene_.solids) {
    if (solid.role.part != scene::no_part) parts_[solid.role.part].add(solid.bounds);
    const scene::Unit& unit = scene_.units[solid.role.unit];
    if (unit.kind != kind_ || scene_.groups[solid.role.group].arrives_at > count_) continue;
    units_.resize(std::max<size_t>(units_.size(), unit.number + 1));
    units_[unit.number].add(solid.bounds);
  }
}

int StorySet::stage_of(int rack, const sim::Cue& cue) const {
  return scene::stage_of_rack(rack, static_cast<int>(units_.size()), static_cast<int>(cue.stages.size()));
}

scene::Path StorySet::stage_tops(const sim::Cue& cue) const {
  std::vector<Bounds> stages;
  for (int rack = 0; rack < std::ssize(units_); ++rack) {
    if (rack == 0 || stage_of(rack, cue) != stage_of(rack - 1, cue)) stages.emplace_back();
    stages.back().add(units_[rack]);
  }
  scene::Path tops;
  for (const Bounds& stage : stages) tops.push_back(top_of(stage));
  return tops;
}

void StorySet::mark_sending(const StoryMarks& pen, const sim::Cue& cue) const {
  constexpr int most_arcs = 8;
  const auto racks = static_cast<int>(units_.size());
  const auto stages = static_cast<int>(cue.stages.size());
  const int in_a_stage = std::max(1, racks / stages);
  const int stride = (in_a_stage + most_arcs - 1) / most_arcs;
  if (cue.sending == "batch") {
    for (int rack = 0; rack < in_a_stage; rack += stride)
      pen.arc(scene_.way_in.front(), top_of(units_[rack]), 0.7F * cue.seconds + 0.13F * rack, chart::Ink::Accent);
  } else if (cue.sending == "gradients") {
    for (int rack = 0; rack + stride < racks && rack < most_arcs * in_a_stage; rack += stride) {
      if (stage_of(rack, cue) == stage_of(rack + stride, cue))
        pen.arc(top_of(units_[rack]), top_of(units_[rack + stride]), 1.4F * cue.seconds, chart::Ink::Amber);
    }
  } else if (!cue.sending.empty()) {
    pen.relay(stage_tops(cue), cue.front / stages, cue.sending == "forward" ? chart::Ink::Accent : chart::Ink::Amber);
  }
}

std::vector<Bounds> StorySet::lit_units(const sim::Cue& cue) const {
  return {units_.begin(), units_.begin() + static_cast<int>(std::clamp<double>(cue.lit, 1, units_.size()))};
}

Bounds StorySet::bounds_of(const std::string& name, const sim::Cue& cue) const {
  if (name == "first") return units_.front();
  if (name == "last") return lit_units(cue).back();
  if (name != "lit") return parts_[scene_.find_part(name)];
  Bounds all;
  for (const Bounds& unit : lit_units(cue)) all.add(unit);
  return all;
}

vec3 StorySet::point_of(const std::string& name, const sim::Cue& cue) const {
  if (name == "traveller") return part_of(scene_.way_in, cue.travelled).back();
  if (name == "first")
    return kind_ == scene::Unit::Kind::Server ? units_.front().centre() + scene::z_axis * (units_.front().size().z / 2)
                                              : top_of(units_.front());
  return top_of(bounds_of(name, cue));
}

scene::Look StorySet::look(const sim::Cue& cue) const {
  return {.xray = cue.xray, .signal = cue.heat, .count = count_, .seconds = cue.heat > 0 ? cue.seconds : 0};
}

scene::Camera StorySet::camera(const sim::Cue& cue, vec2 viewport, const scene::Rect& room,
                               const scene::Orbit& turned) const {
  const scene::Orbit own{cue.yaw, cue.pitch, cue.zoom};
  return scene::frame_camera(
      hull_, {.orbit = own.moved(turned.yaw, turned.pitch, turned.zoom),
              .home = own,
              .viewport = viewport,
              .frame = model_frame(room, false, false),
              .focus = cue.nearness * (bounds_of(cue.subject, cue).centre() - scene::bounds_of(hull_).centre()),
              .closeup = {bounds_of(cue.subject, cue), cue.nearness}});
}

scene::Level StorySet::in_training(const scene::Unit& unit, const sim::Cue& cue) const {
  if (unit.kind == scene::Unit::Kind::Link)
    return cue.sending == "gradients" ? scene::Level{.lit = 255, .hue = scene::traffic_hue}
                                      : scene::Level{.greyed = 255};
  if (unit.kind != kind_) return {};
  if (cue.broken && unit.number == 0) return {.lit = 255, .hue = scene::fault_hue};
  const int stage = stage_of(unit.number, cue);
  return {.lit = static_cast<uint8_t>(255 * cue.stages[stage]), .hue = scene::stage_hue(stage)};
}

std::vector<scene::Level> StorySet::levels(const sim::Cue& cue) const {
  std::vector<scene::Level> levels;
  levels.reserve(scene_.units.size());
  for (const scene::Unit& unit : scene_.units) {
    const float dip = cue.flicker * (0.5F + 0.5F * std::sin(5 * cue.seconds + 2.4F * static_cast<float>(unit.number)));
    const bool meant = unit.kind == kind_;
    if (!cue.stages.empty()) {
      levels.push_back(in_training(unit, cue));
      continue;
    }
    levels.push_back({.lit = static_cast<uint8_t>(meant && unit.number < cue.lit ? 255 * cue.level * (1 - dip) : 0),
                      .greyed = static_cast<uint8_t>(meant ? 255 : 0)});
  }
  return levels;
}

void StorySet::mark(chart::Chart& marks, const sim::Cue& cue, const scene::Camera& camera, const scene::Rect& room,
                    vec2 exit) const {
  const StoryMarks pen(marks, camera);
  const bool on_package = kind_ == scene::Unit::Kind::Stack;
  const Bounds source = bounds_of(on_package ? "gpu-die" : "first", cue);
  scene::Path tops;
  for (const Bounds& unit : cue.stages.empty() ? lit_units(cue) : std::vector<Bounds>()) tops.push_back(top_of(unit));

  if (cue.glow > 0) pen.tint(source, {.ink = chart::Ink::Amber, .opacity = 0.85F * cue.glow});
  // Its own colours would make a die that waits look busy.
  if (cue.streaming > 0) pen.tint(source, {.ink = chart::Ink::Surface, .opacity = 0.72F});
  if (cue.heat > 0) pen.heat(top_of(source), bounds_of("chillers", cue), cue.seconds);
  for (size_t index = 0; index < tops.size() && cue.streaming > 0; ++index)
    pen.stream(units_[index], source, cue.seconds);
  if (cue.exchanging > 0 && on_package) pen.ripples(top_of(source), source.size().x, cue.seconds);
  if (cue.exchanging > 0 && !on_package) pen.exchanges(tops, cue.seconds);
  if (!cue.stages.empty()) mark_sending(pen, cue);
  for (const sim::Note& note : cue.notes) pen.leader(point_of(note.about, cue), place_of(note, room), ink_of(note));
  if (cue.travelled >= 0) pen.journey(scene_.way_in, part_of(scene_.way_in, cue.travelled));
  if (!cue.leaving.empty()) pen.departures(top_of(source), exit, cue.leaving);
}

}  // namespace coldplate::state
