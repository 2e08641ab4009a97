#pragma once

#include "chart/chart.hpp"
#include "scene/camera.hpp"

namespace coldplate::state {

// The flat marks that a story draws over a model. Each has a rim, so that it shows on light and dark hardware alike.
class StoryMarks {
 public:
  StoryMarks(chart::Chart& marks, const scene::Camera& camera) : marks_(&marks), camera_(&camera) {}

  // Solid where the traveller has been, and dotted where it is going.
  void journey(const scene::Path& way, const scene::Path& behind) const;
  // Arrowheads that run across the top of one box and into another.
  void stream(const scene::Bounds& from, const scene::Bounds& to, float seconds) const;
  // Over its top.
  void tint(const scene::Bounds& box, chart::Paint paint) const;
  // Heat runs from a point to a box, and rises from that.
  void heat(scene::vec3 from, const scene::Bounds& to, float seconds) const;
  void ripples(scene::vec3 centre, float size, float seconds) const;
  // Between every two of the points.
  void exchanges(const scene::Path& points, float seconds) const;
  // A bead that hops from one point to the other, once for each 1 that `hops` grows by.
  void arc(scene::vec3 from, scene::vec3 to, float hops, chart::Ink ink) const;
  // A parcel that is handed from point to point, and has got `share` of the way.
  void relay(const scene::Path& points, float share, chart::Ink ink) const;
  void departures(scene::vec3 from, scene::vec2 exit, const std::vector<float>& shares) const;
  void leader(scene::vec3 from, scene::vec2 to, chart::Ink ink) const;

 private:
  chart::Point seen(scene::vec3 point) const;
  // Returns its point at `share`.
  chart::Point hop(scene::vec3 from, scene::vec3 to, float share, chart::Paint paint) const;
  void rimmed(const std::vector<chart::Point>& points, chart::Paint paint) const;
  void dot(chart::Point centre, float radius, chart::Ink ink) const;

  chart::Chart* marks_;
  const scene::Camera* camera_;
};

}  // namespace coldplate::state
