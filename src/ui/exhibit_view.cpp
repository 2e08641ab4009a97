#include "ui/exhibit_view.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "scene/pick.hpp"
#include "ui/controls.hpp"
#include "ui/part_labels.hpp"

namespace coldplate::ui {
namespace {

using base::Value;

constexpr double view_change_seconds = 0.9;
constexpr double nudge_seconds = 0.25;
constexpr double spin_degrees_a_second = 18;
constexpr float degrees_a_pixel = 0.4F;
constexpr float tap_slop = 5;
constexpr float max_model_pixel_ratio = 2;

Value command(const char* id, Value value) { return Value::record({{"id", id}, {"value", std::move(value)}}); }

}  // namespace

void ExhibitView::show(const Value& shown) {
  const state::ExhibitState before = std::exchange(state_, state::ExhibitState::from_value(shown["state"]));
  const bool first = scene_.solids.empty();
  const bool new_model = first || !state_.has_same_model(before);
  if (new_model) {
    scene_ = {};
    scene_ = state_.make_scene();
    hull_ = scene::hull_of(scene_);
    renderer_.load(scene_);
  }
  const Rect room_before = std::exchange(room_, rect_of(shown["room"]));
  picture_.selected_part = state_.part_index();
  picture_.lit_colour = state_.exhibit->gauge.colour;
  picture_.filled = static_cast<float>(shown["filled"].number());

  Stance goal{.look = state_.look(),
              .orbit = state_.camera,
              .focus = motion_.goal().focus,
              .frame = state::model_frame(room_, state_.labels, state::shows_names(room_))};
  if (new_model || state_.part != before.part || goal.look != motion_.goal().look)
    goal.focus = state::focus_of(state_, scene_, hull_);
  // A drag has moved the goal already, and comes back from the state rounded.
  const scene::Orbit& orbit = motion_.goal().orbit;
  const scene::Orbit gap{std::remainder(goal.orbit.yaw - orbit.yaw, 360), goal.orbit.pitch - orbit.pitch,
                         goal.orbit.zoom - orbit.zoom};
  if (std::abs(gap.yaw) + std::abs(gap.pitch) + 10 * std::abs(gap.zoom) < 0.02) goal.orbit = orbit;
  if (goal == motion_.goal()) return;

  const bool sliding =
      state_.view == before.view && (state_.explode != before.explode || state_.cut != before.cut) && !state_.tour;
  const bool big = goal.look != motion_.goal().look || state_.tour_step != before.tour_step || std::abs(gap.yaw) > 45;
  const bool jump = new_model || sliding || shown["still"].flag() || room_.size.x != room_before.size.x;
  motion_.head_for(goal, jump ? 0 : big ? view_change_seconds : nudge_seconds);
}

void ExhibitView::adapt_resolution(bool moving, double seconds) {
  constexpr double slow = 1.0 / 25;
  constexpr double quick = 1.0 / 50;
  // Coarse steps, because each new size means new buffers.
  if (moving && seconds > slow) moving_scale_ = std::max(0.5F, moving_scale_ - 0.125F);
  if (moving && seconds > 0 && seconds < quick && drawn_scale_ == 1) moving_scale_ = 1;
  if (!moving && drawn_scale_ < 1) moving_scale_ = std::min(1.0F, moving_scale_ + 0.125F);
  drawn_scale_ = moving ? moving_scale_ : 1;
}

void ExhibitView::draw_model(const Window& window, double seconds, Value& commands) {
  motion_.advance(seconds);
  if (state_.spin && !dragged_) spun_ -= spin_degrees_a_second * seconds;
  if (!state_.spin && spun_ != 0) turn(std::remainder(std::exchange(spun_, 0), 360), 0, 1, commands);
  Stance stance = motion_.now();
  if (stance.look.signal > 0) stance.look.seconds = signal_seconds_ = std::fmod(signal_seconds_ + seconds, 600);
  adapt_resolution(std::exchange(turned_, false) || motion_.moving() || state_.spin, seconds);

  pose_ = scene::pose(scene_, stance.look);
  posed_hull_ = scene::posed_hull(scene_, hull_, pose_);
  picture_.look = stance.look;
  picture_.camera = scene::frame_camera(posed_hull_, {.orbit = stance.orbit.moved(spun_, 0, 1),
                                                      .home = state_.exhibit->home,
                                                      .viewport = window.size(),
                                                      .frame = stance.frame,
                                                      .focus = stance.focus});
  const float scale = drawn_scale_ * std::min(1.0F, max_model_pixel_ratio / window.pixel_ratio());
  picture_.pixels = glm::max(glm::round(vec2{window.pixels()} * scale), 1.0F);
  renderer_.draw(picture_, scene::bounds_of(posed_hull_), window.pixels());
}

void ExhibitView::draw_labels(const Painter& painter, Value& commands) {
  labels_.clear();
  if (!state_.labels && state_.part.empty()) return;
  const std::vector<vec2> sizes = label_sizes(painter, state_, state::shows_names(room_));
  const Rect area = state::label_area(room_, picture_.camera, posed_hull_, std::ranges::max(sizes, {}, &vec2::x).x);
  labels_ = scene::lay_out_labels(scene_, pose_, picture_.camera, area, sizes,
                                  state_.labels ? scene::no_part : state_.part_index());
  const int tapped = ui::draw_labels(painter, state_, labels_);
  if (tapped != scene::no_part) commands.push(command("select", state_.exhibit->parts[tapped]));
}

void ExhibitView::turn(double yaw, double pitch, double zoom, Value& commands) {
  motion_.turn(yaw, pitch, zoom);
  turned_ = true;
  commands.push(command("turn", Value::record({{"yaw", yaw}, {"pitch", pitch}, {"zoom", zoom}})));
}

void ExhibitView::take_gestures(const Window& window, float pinch, Value& commands) {
  if (pinch != 1) turn(0, 0, pinch, commands);
  const Touch touch = touch_area("model", {{0, 0}, window.size()});
  if (touch.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  if (touch.began) last_pointer_ = touch.place;
  const vec2 travel = touch.place - last_pointer_;
  if (touch.held && glm::length(travel) > (dragged_ ? 0 : tap_slop)) {
    dragged_ = true;
    last_pointer_ = touch.place;
    turn(-degrees_a_pixel * travel.x, degrees_a_pixel * travel.y, 1, commands);
  }
  if (touch.clicked && !dragged_) {
    const int part = scene::pick_part(scene_, pose_, picture_.camera.ray_through(touch.place));
    commands.push(command("select", part == scene::no_part ? Value() : state_.exhibit->parts[part]));
  }
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) dragged_ = false;
}

bool ExhibitView::wants_frame() const {
  return motion_.moving() || state_.spin || state_.signal || turned_ || drawn_scale_ < 1;
}

Value ExhibitView::labels() const {
  Value all = Value::list();
  for (const scene::Label& label : labels_) {
    const Rect& box = label.box;
    all.push(Value::record({{"id", state_.exhibit->parts[label.part]},
                            {"box", Value::list({box.corner.x, box.corner.y, box.size.x, box.size.y})},
                            {"hidden", label.hidden}}));
  }
  return all;
}

}  // namespace coldplate::ui
