#pragma once

#include <optional>

#include "render/renderer.hpp"
#include "scene/callout.hpp"
#include "ui/motion.hpp"
#include "ui/part_labels.hpp"
#include "ui/resolution.hpp"
#include "ui/scale_bar.hpp"
#include "ui/stage.hpp"

namespace coldplate::ui {

struct ShownExhibit {
  state::ExhibitState state;
  // What the controls leave free.
  Rect room;
  // Of each part's name, as the page writes it.
  std::vector<float> name_widths;
  bool right_to_left = false;
  bool scale_bar = true;
  // Those of a lab's state::Gauge.
  float filled = 0;
  bool over = false;
  int stages = 0;
  float traffic = 0;
  // Of the words that say so, as the page writes them. Nothing if there are none.
  vec2 callout_size{0};
  // Asks for no easing.
  bool still = false;
  // Holds Spin and Signal where they are.
  bool paused = false;
  // Has the camera fly to another exhibit rather than jump.
  bool travel = false;
};

// The live model: it eases towards a state, draws it with its labels, and turns gestures into commands.
class ExhibitView : public Subject {
 public:
  void show(const ShownExhibit& shown);
  void take_input(const Window& window, Hand& hand) override;
  Drawn draw(const Window& window, const Hand& hand, const Painter& painter, double seconds) override;

  // These are of the last frame.
  const std::vector<PartLabel>& labels() const { return labels_; }
  std::string_view exhibit_id() const { return state_.exhibit->id; }
  // Of no size if there is none.
  Rect callout() const { return callout_; }
  // Of no length if there is none.
  ScaleBar scale_bar() const { return scale_bar_; }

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
  void turn(double yaw, double pitch, double zoom, Hand& hand);
  void draw_model(const Window& window, double seconds);
  void place_labels(const Hand& hand);
  void call_out(const Painter& painter);

  // While it travels, `state_` lags behind what it was shown.
  ShownExhibit shown_;
  state::ExhibitState state_;
  scene::Scene scene_;
  scene::Hull hull_;
  render::Renderer renderer_;
  render::Picture picture_;
  scene::Lighting lighting_;
  scene::Pose pose_;
  scene::Path posed_hull_;
  std::vector<PartLabel> labels_;
  ScaleBar scale_bar_;
  Rect callout_;

  std::optional<state::ExhibitState> destination_;
  std::optional<Flight> flight_;
  bool swap_next_ = false;
  bool clock_paused_ = false;

  Motion motion_;
  // Spin turns the view, and only reaches the state when it stops.
  double spun_ = 0;
  float signal_seconds_ = 0;
  vec2 last_pointer_{0};
  bool dragged_ = false;
  bool turned_ = false;
  Resolution resolution_;
};

}  // namespace coldplate::ui
