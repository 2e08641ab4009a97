#include "ui/stage.hpp"

#include <utility>

namespace coldplate::ui {

std::vector<Command> Stage::take_input(Subject* subject) {
  begin_input();
  hand_ = {.pinch = pointers_.take_pinch()};
  for (Control& control : shown_.controls) work_control(control, hand_);
  if (subject != nullptr) subject->take_input(*window_, hand_);
  end_input();
  return std::exchange(hand_.commands, {});
}

void Stage::show(Shown shown) {
  shown_ = std::move(shown);
  window_->resize(shown_.size, shown_.pixel_ratio);
}

Drawn Stage::draw(Subject* subject, double seconds) {
  // Even under a picture that covers it: Chromium clears the canvas at a frame's first draw, and a blit is not one.
  glClear(GL_COLOR_BUFFER_BIT);
  const Painter painter(presenter_.begin(*window_), shown_.palette);
  const Drawn under = subject == nullptr ? Drawn{} : subject->draw(*window_, hand_, painter, seconds);
  for (const Control& control : shown_.controls) draw_control(control, hand_, painter);
  const render::Cost cost = presenter_.present(*window_);
  return {under.again || input_pending(), under.failed || presenter_.failed(), under.cost + cost, under.about_to_swap};
}

}  // namespace coldplate::ui
