#pragma once

#include "render/renderer.hpp"
#include "state/staging.hpp"
#include "ui/motion.hpp"
#include "ui/painter.hpp"

namespace coldplate::ui {

// The live model: it eases towards a state, draws it with its labels, and turns gestures into commands.
class ExhibitView {
 public:
  // {state, room, filled, still}: `room` is what the controls leave free, and `still` asks for no easing.
  void show(const base::Value& shown);

  void draw_model(const Window& window, double seconds, base::Value& commands);
  void draw_labels(const Painter& painter, base::Value& commands);
  // Call it after every control has had its chance at the pointer.
  void take_gestures(const Window& window, float pinch, base::Value& commands);

  // Whether the next frame would differ even with no input.
  bool wants_frame() const;
  render::Cost cost() const { return renderer_.cost(); }
  // Each is {id, box, hidden}.
  base::Value labels() const;

 private:
  void turn(double yaw, double pitch, double zoom, base::Value& commands);
  void adapt_resolution(bool moving, double seconds);

  state::ExhibitState state_;
  scene::Scene scene_;
  scene::Hull hull_;
  scene::Rect room_;
  render::Renderer renderer_;
  render::Picture picture_;
  scene::Pose pose_;
  scene::Path posed_hull_;
  std::vector<scene::Label> labels_;

  Motion motion_;
  // Spin turns the view, and only reaches the state when it stops.
  double spun_ = 0;
  float signal_seconds_ = 0;
  vec2 last_pointer_{0};
  bool dragged_ = false;
  bool turned_ = false;
  // The model's resolution while it moves, and the resolution last drawn.
  float moving_scale_ = 1;
  float drawn_scale_ = 1;
};

}  // namespace coldplate::ui
