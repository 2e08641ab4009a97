#pragma once

#include "ui/back_end.hpp"
#include "ui/controls.hpp"
#include "ui/pointers.hpp"

namespace coldplate::ui {

struct Shown {
  vec2 size{1};
  float pixel_ratio = 1;
  Palette palette{};
  std::vector<Control> controls;
};

struct Drawn {
  // The next frame would differ even with no input.
  bool again = false;
  // A shader did not link, or a framebuffer is incomplete, so the picture is missing.
  bool failed = false;
  render::Cost cost;
  // The next frame shows another model in this one's place, which is worth fading out.
  bool about_to_swap = false;
};

// What lies under the controls, and gets the pointer where they do not. A lab has none.
class Subject {
 public:
  virtual ~Subject() = default;
  virtual void take_input(const Window& window, Hand& hand) = 0;
  virtual Drawn draw(const Window& window, const Hand& hand, const Painter& painter, double seconds) = 0;
};

// One widget's canvas. It holds no state worth keeping. A frame is `take_input`, then `show` with whatever its
// commands have changed, then `draw`.
class Stage {
 public:
  // The window must be open, and outlive this.
  explicit Stage(Window& window) : window_(&window) {}

  void point(const PointerEvent& event) { pointers_.add(event); }
  // What the pointer has done to the picture that was last shown. It draws nothing.
  std::vector<Command> take_input(Subject* subject);
  void show(Shown shown);
  // `seconds` after the frame before.
  Drawn draw(Subject* subject, double seconds);

 private:
  Window* window_;
  Presenter presenter_;
  Pointers pointers_;
  Hand hand_;
  Shown shown_;
};

}  // namespace coldplate::ui
