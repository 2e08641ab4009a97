#pragma once

#include <memory>

#include "render/renderer.hpp"
#include "state/story_set.hpp"
#include "ui/resolution.hpp"
#include "ui/stage.hpp"

namespace coldplate::ui {

struct ShownStory {
  sim::Cue cue;
  // What the words leave free, and where tokens leave the picture.
  Rect room;
  vec2 exit{0};
  // While it is, the model cannot be turned, and goes back to the story's own camera.
  bool playing = false;
};

// Draws a story's cues. It has no clock of its own.
class StoryView : public Subject {
 public:
  void show(const ShownStory& shown) { shown_ = shown; }
  void take_input(const Window& window, Hand& hand) override;
  Drawn draw(const Window& window, const Hand& hand, const Painter& painter, double seconds) override;

 private:
  ShownStory shown_;
  // The last one to be drawn, which is drawn once more before its model goes.
  sim::Cue cue_;
  std::unique_ptr<state::StorySet> set_;
  render::Renderer renderer_;
  Resolution resolution_;
  scene::Orbit turned_;
  vec2 last_pointer_{0};
  bool turning_ = false;
  bool swap_next_ = false;
};

// Makes `subject` a StoryView, if there is none yet, and shows it this.
void show_story(Subject*& subject, const ShownStory& shown);

}  // namespace coldplate::ui
