#include "ui/story_view.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace coldplate::ui {
namespace {

constexpr float degrees_a_pixel = 0.4F;
constexpr double seconds_to_turn_back = 0.25;

}  // namespace

void StoryView::take_input(const Window& window, Hand& hand) {
  if (shown_.playing) return;
  const Touch touch = hand.touch("model", {{0, 0}, window.size()});
  if (touch.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  if (touch.began) last_pointer_ = touch.place;
  const vec2 travel = touch.held ? touch.place - std::exchange(last_pointer_, touch.place) : vec2{0};
  turning_ = travel != vec2{0} || hand.pinch != 1;
  turned_ = turned_.moved(-degrees_a_pixel * travel.x, degrees_a_pixel * travel.y, hand.pinch);
  turned_.pitch = std::clamp<double>(turned_.pitch, -cue_.pitch, scene::Orbit::max_pitch - cue_.pitch);
}

Drawn StoryView::draw(const Window& window, const Hand& /*hand*/, const Painter& painter, double seconds) {
  const bool other_set = !set_ || set_->set() != shown_.cue.set;
  swap_next_ = other_set && set_ && shown_.playing && !swap_next_;
  if (!swap_next_) cue_ = shown_.cue;
  if (other_set && !swap_next_) {
    set_.reset();
    set_ = std::make_unique<state::StorySet>(cue_.set);
    renderer_.load(set_->scene());
    turned_ = {};
  }
  if (shown_.playing) turned_ = turned_.towards({}, 1 - std::exp(-std::max(seconds, 0.02) / seconds_to_turn_back));

  const bool turning = std::exchange(turning_, false);
  resolution_.adapt(shown_.playing || turning, seconds);
  const render::Picture picture{.look = set_->look(cue_),
                                .camera = set_->camera(cue_, window.size(), shown_.room, turned_),
                                .pixels = resolution_.pixels(window),
                                .levels = set_->levels(cue_),
                                .light = set_->light()};
  renderer_.draw(picture, scene::bounds_of(set_->hull()), window.pixels());
  chart::Chart marks(window.size().x, 0);
  set_->mark(marks, cue_, picture.camera, shown_.room, shown_.exit);
  painter.marks(marks.marks(), {0, 0}, 1);
  return {.again = shown_.playing || turning || resolution_.is_lowered(),
          .failed = renderer_.failed(),
          .cost = renderer_.cost(),
          .about_to_swap = swap_next_};
}

void show_story(Subject*& subject, const ShownStory& shown) {
  if (subject == nullptr) subject = new StoryView();
  static_cast<StoryView*>(subject)->show(shown);
}

}  // namespace coldplate::ui
