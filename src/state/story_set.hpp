#pragma once

#include "chart/chart.hpp"
#include "scene/camera.hpp"
#include "scene/levels.hpp"
#include "sim/cue.hpp"
#include "state/story_marks.hpp"

// A story's cue, carried out on a model. The canvas and the drawings both go by this.
namespace coldplate::state {

class StorySet {
 public:
  explicit StorySet(const sim::Set& set);

  const sim::Set& set() const { return set_; }
  const scene::Scene& scene() const { return scene_; }
  const scene::Path& hull() const { return hull_; }

  scene::Look look(const sim::Cue& cue) const;
  // `turned` is what a visitor has added to the story's own camera.
  scene::Camera camera(const sim::Cue& cue, scene::vec2 viewport, const scene::Rect& room,
                       const scene::Orbit& turned = {}) const;
  std::vector<scene::Level> levels(const sim::Cue& cue) const;
  // What does sums lights in another colour than what holds numbers.
  scene::Colour light() const {
    return kind_ == scene::Unit::Kind::Multiprocessor ? scene::working_light : scene::holding_light;
  }
  // What is drawn over the model: the question on its way, what flows, and the notes' lines. Tokens leave for `exit`.
  void mark(chart::Chart& marks, const sim::Cue& cue, const scene::Camera& camera, const scene::Rect& room,
            scene::vec2 exit) const;

 private:
  scene::Level in_training(const scene::Unit& unit, const sim::Cue& cue) const;
  int stage_of(int rack, const sim::Cue& cue) const;
  std::vector<scene::Bounds> lit_units(const sim::Cue& cue) const;
  // The middle of the top of each stage's racks.
  scene::Path stage_tops(const sim::Cue& cue) const;
  void mark_sending(const StoryMarks& pen, const sim::Cue& cue) const;
  scene::Bounds bounds_of(const std::string& name, const sim::Cue& cue) const;
  scene::vec3 point_of(const std::string& name, const sim::Cue& cue) const;

  sim::Set set_;
  scene::Scene scene_;
  scene::Unit::Kind kind_;
  float count_;
  scene::Path hull_;
  // By number, of those of `kind_`.
  std::vector<scene::Bounds> units_;
  std::vector<scene::Bounds> parts_;
};

inline scene::vec2 place_of(const sim::Note& note, const scene::Rect& room) {
  return room.corner + room.size * scene::vec2{note.x, note.y};
}

chart::Ink ink_of(const sim::Note& note);

}  // namespace coldplate::state
