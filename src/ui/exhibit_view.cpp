#include "ui/exhibit_view.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "scene/pick.hpp"

namespace coldplate::ui {
namespace {

using base::Value;

constexpr double view_change_seconds = 0.9;
constexpr double stroll_seconds = 6;
constexpr double nudge_seconds = 0.25;
constexpr double spin_degrees_a_second = 18;
constexpr float degrees_a_pixel = 0.4F;
constexpr float pixels_a_step = 40;
constexpr float tap_slop = 5;

std::string label_id(int part) { return "label " + std::to_string(part); }

}  // namespace

void ExhibitView::show(const ShownExhibit& shown) {
  const state::ExhibitState& next = shown.state;
  const bool jump = shown.room.size.x != shown_.room.size.x || shown.still;
  shown_ = shown;
  // A flight from inside would pass through the racks.
  if (shown.travel && !jump && !state_.inside && (destination_ || next.exhibit != state_.exhibit)) {
    destination_ = next;
    return;
  }
  destination_.reset();
  flight_.reset();
  swap_next_ = false;
  adopt(next, jump);
}

Rect ExhibitView::frame_for(const state::ExhibitState& shown) const {
  return state::model_frame(shown_.room, shown.labels, state::shows_names(shown_.room));
}

void ExhibitView::adopt(const state::ExhibitState& next, bool jump) {
  const state::ExhibitState before = std::exchange(state_, next);
  const bool new_model = scene_.solids.empty() || !state_.has_same_model(before);
  if (new_model) {
    scene_ = {};
    scene_ = state_.make_live_scene();
    hull_ = scene::hull_of(scene_);
    renderer_.load(scene_);
  }

  Stance goal{state_.look(),          state_.camera,     motion_.goal().focus,
              motion_.goal().closeup, frame_for(state_), state_.walker};
  const bool reframed = state_.framed != before.framed || state_.labels != before.labels;
  if (new_model || reframed || state_.part != before.part || goal.look != motion_.goal().look) {
    goal.focus = state::focus_of(state_, scene_, hull_);
    goal.closeup = state::closeup_of(state_, scene_, hull_);
  }
  // A drag has moved the goal already, and comes back from the state rounded.
  const scene::Orbit& orbit = motion_.goal().orbit;
  const scene::Orbit gap{std::remainder(goal.orbit.yaw - orbit.yaw, 360), goal.orbit.pitch - orbit.pitch,
                         goal.orbit.zoom - orbit.zoom};
  if (std::abs(gap.yaw) + std::abs(gap.pitch) + 10 * std::abs(gap.zoom) < 0.02) goal.orbit = orbit;
  // A camera that has been set is where to go, however far the model had spun.
  if (goal.orbit != orbit || (state_.tour && !before.tour) || state_.inside != before.inside)
    motion_.turn(std::exchange(spun_, 0), 0, 1);
  if (goal == motion_.goal() && !new_model) return;

  const bool new_stop = state_.tour_step != before.tour_step;
  const bool sliding = !new_stop && state_.view == before.view &&
                       (state_.explode != before.explode || state_.cut != before.cut || (state_.inside && turned_));
  const bool big = new_stop || reframed || goal.look != motion_.goal().look || std::abs(gap.yaw) > 45;
  const double seconds = state_.inside && new_stop ? stroll_seconds : big ? view_change_seconds : nudge_seconds;
  motion_.head_for(goal, jump || new_model || sliding ? 0 : seconds);
}

void ExhibitView::draw_model(const Window& window, double seconds) {
  if (std::exchange(clock_paused_, false)) seconds = 0;
  advance_journey(seconds);
  motion_.advance(seconds);
  const bool spinning = state_.spin && !shown_.paused;
  if (spinning && !dragged_) spun_ -= spin_degrees_a_second * seconds;
  Stance stance = motion_.now();
  if (stance.look.signal > 0)
    stance.look.seconds = signal_seconds_ = std::fmod(signal_seconds_ + (shown_.paused ? 0 : seconds), 600);
  resolution_.adapt(turned_ || motion_.moving() || spinning || destination_, seconds);

  pose_ = scene::pose(scene_, stance.look);
  posed_hull_ = scene::posed_hull(scene_, hull_, pose_);
  picture_.look = stance.look;
  picture_.selected_part = destination_ ? scene::no_part : state_.part_index();
  // On a journey the lab's reading is of where it will end.
  const bool arrived = state_.exhibit == shown_.state.exhibit;
  lighting_ = arrived ? scene::Lighting{shown_.filled, shown_.over, shown_.stages, shown_.traffic} : scene::Lighting{};
  picture_.levels = scene::levels_of(scene_, lighting_);
  picture_.light = lighting_.over ? scene::alarm_light : scene::holding_light;
  picture_.camera = state_.inside ? scene::walking_camera(scene_.indoors.route, stance.walker.moved(0, spun_),
                                                          window.size(), stance.frame)
                                  : scene::frame_camera(posed_hull_, {.orbit = stance.orbit.moved(spun_, 0, 1),
                                                                      .home = state_.exhibit->home,
                                                                      .viewport = window.size(),
                                                                      .frame = stance.frame,
                                                                      .focus = stance.focus,
                                                                      .closeup = stance.closeup});
  picture_.camera = flown(picture_.camera);
  picture_.pixels = resolution_.pixels(window);
  renderer_.draw(picture_, scene::bounds_of(posed_hull_), window.pixels());
}

void ExhibitView::place_labels(const Hand& hand) {
  labels_.clear();
  const Rect& room = shown_.room;
  // A part's sheet may leave too little height for two columns, and then its own label stands alone.
  const float column = std::ceil(shown_.name_widths.size() / 2.0F) * (state::label_height + 2);
  const bool all = state_.labels && column <= room.size.y - scale_bar_height;
  if (destination_ || (!all && state_.part.empty())) return;
  const std::vector<vec2> sizes = label_sizes(shown_.name_widths, room, !all);
  Rect area{room.corner, room.size - vec2{0, scale_bar_height}};
  if (!state_.inside)
    area = state::label_area(area, picture_.camera, posed_hull_, std::ranges::max(sizes, {}, &vec2::x).x);
  const int selected = state_.part_index();
  for (scene::Label label :
       scene::lay_out_labels(scene_, pose_, picture_.camera, area, sizes, all ? scene::no_part : selected)) {
    if (!all) {
      label = scene::beside(label, state_.inside ? scene::Bounds{} : scene::posed_bounds(scene_, pose_, selected),
                            picture_.camera, {room.corner, {room.size.x, area.size.y}});
    }
    labels_.push_back({label, label.part == selected, hand.hovered == label_id(label.part)});
  }
}

void ExhibitView::call_out(const Painter& painter) {
  callout_ = {};
  if (destination_ || !labels_.empty() || shown_.callout_size.x == 0) return;
  const Rect room{shown_.room.corner, shown_.room.size - vec2{0, scale_bar_height}};
  const scene::Label callout =
      scene::lay_out_callout(scene_, pose_, picture_.camera, room, shown_.callout_size, lighting_);
  draw_callout(painter, callout, shown_.over ? Ink::Red : Ink::Blue);
  callout_ = callout.box;
}

Drawn ExhibitView::draw(const Window& window, const Hand& hand, const Painter& painter, double seconds) {
  draw_model(window, seconds);
  const bool flying = flight_ && (flight_->inwards || flight_->swapped);
  const scene::vec3 middle = flying ? doorway()(flight_->point) : scene::bounds_of(posed_hull_).centre();
  const float pixels_per_mm = picture_.camera.focal / picture_.camera.project(middle).z;
  const vec2 start{shown_.room.corner.x + 8, shown_.room.end().y - 6};
  scale_bar_ = shown_.scale_bar && !state_.inside ? draw_scale_bar(painter, start, pixels_per_mm) : ScaleBar{};
  place_labels(hand);
  draw_labels(painter, labels_, shown_.right_to_left);
  call_out(painter);

  // A drag's frames follow one another, so that their pace can be judged.
  const bool turned = std::exchange(turned_, false);
  const bool plays = (state_.spin || state_.signal) && !shown_.paused;
  const bool spin_ended = !state_.spin && spun_ != 0;
  return {.again = destination_ || motion_.moving() || plays || turned || spin_ended || resolution_.is_lowered(),
          .failed = renderer_.failed(),
          .cost = renderer_.cost(),
          .about_to_swap = swap_next_};
}

void ExhibitView::turn(double yaw, double pitch, double zoom, Hand& hand) {
  if (!state_.inside) motion_.turn(yaw, pitch, zoom);
  turned_ = true;
  // Pulling the floor towards oneself, or spreading two fingers, walks on.
  const double steps = pitch / degrees_a_pixel / pixels_a_step + 4 * (zoom - 1);
  hand.commands.push_back({"turn", Value::record({{"yaw", yaw}, {"pitch", pitch}, {"zoom", zoom}, {"steps", steps}})});
}

void ExhibitView::take_input(const Window& window, Hand& hand) {
  if (!state_.spin && spun_ != 0) turn(std::remainder(std::exchange(spun_, 0), 360), 0, 1, hand);
  if (destination_) return;
  const auto select = [&](int part) {
    hand.commands.push_back({"select", part == scene::no_part ? Value() : state_.exhibit->parts[part]});
  };
  for (const PartLabel& label : labels_) {
    constexpr float reach = (44 - state::label_height) / 2;
    const Rect& box = label.placed.box;
    if (hand.touch(label_id(label.placed.part), {box.corner - reach, box.size + 2 * reach}).clicked)
      select(label.placed.part);
  }

  if (hand.pinch != 1) turn(0, 0, hand.pinch, hand);
  const Touch touch = hand.touch("model", {{0, 0}, window.size()});
  if (touch.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  if (touch.began) last_pointer_ = touch.place;
  const vec2 travel = touch.place - last_pointer_;
  if (touch.held && glm::length(travel) > (dragged_ ? 0 : tap_slop)) {
    dragged_ = true;
    last_pointer_ = touch.place;
    // Inside, it is the room that follows the finger.
    const float across = state_.inside ? glm::degrees(1 / picture_.camera.focal) : -degrees_a_pixel;
    turn(across * travel.x, degrees_a_pixel * travel.y, 1, hand);
  }
  if (touch.clicked && !dragged_) select(scene::pick_part(scene_, pose_, picture_.camera.ray_through(touch.place)));
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) dragged_ = false;
}

}  // namespace coldplate::ui
