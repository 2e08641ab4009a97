#pragma once

#include <optional>

#include "render/renderer.hpp"
#include "state/staging.hpp"
#include "ui/motion.hpp"
#include "ui/painter.hpp"

namespace coldplate::ui {

// The live model: it eases towards a state, draws it with its labels, and turns gestures into commands.
class ExhibitView {
 public:
  // {state, room, filled, still, paused, travel}: `room` is what the controls leave free, `still` asks for no easing,
  // `paused` holds Spin and Signal where they are, and `travel` has the camera fly to another exhibit rather than jump.
  void show(const base::Value& shown);

  void draw_model(const Window& window, double seconds, base::Value& commands);
  void draw_labels(const Painter& painter, base::Value& commands);
  // Call it after every control has had its chance at the pointer.
  void take_gestures(const Window& window, float pinch, base::Value& commands);

  // Whether the next frame would differ even with no input.
  bool wants_frame() const;
  // The next frame shows another model in the place of this one, so this one is worth fading out.
  bool about_to_swap() const { return swap_next_; }
  render::Cost cost() const { return renderer_.cost(); }
  // Each is {id, box, hidden}.
  base::Value labels() const;

 private:
  // One leg of a journey. The outer of the two models is the one on show.
  struct Flight {
    state::ExhibitState next;
    bool inwards = true;
    // How the inner model is seen at the swap, and its middle, in its own axes.
    scene::Camera camera;
    scene::vec3 point{0};
    // From 0, where the outer model fills the frame, to 1.
    double depth = 0;
    bool swapped = false;
  };

  void adopt(const state::ExhibitState& next, bool jump);
  Rect frame_for(const state::ExhibitState& shown) const;
  void start_flight(const state::ExhibitState& destination);
  void advance_journey(double seconds);
  scene::Placement doorway() const { return pose_.groups[scene_.doorway.group] * scene_.doorway.placement; }
  scene::Camera flown(const scene::Camera& camera) const;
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

  std::optional<state::ExhibitState> destination_;
  std::optional<Flight> flight_;
  bool swap_next_ = false;
  bool clock_paused_ = false;
  bool paused_ = false;
  bool shows_scale_ = true;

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
