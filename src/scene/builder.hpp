#pragma once

#include <string_view>
#include <vector>

#include "scene/scene.hpp"

namespace coldplate::scene {

inline constexpr Material plain_grey;

// Each shape stands on `at`: that is the middle of its underside. It refers to its material, since a copy at each of a
// thousand calls would add to the download.
struct Box {
  vec3 at{0};
  vec3 size{1};
  const Material& material = plain_grey;
  // 12 triangles without one, 60 with.
  float bevel = 0;
};

struct Prism {
  vec3 at{0};
  Outline outline;
  std::vector<Outline> holes;
  float height = 1;
  const Material& material = plain_grey;
  float bevel = 0;
};

struct Cylinder {
  vec3 at{0};
  float radius = 1;
  float height = 1;
  const Material& material = plain_grey;
  float bevel = 0;
  int sides = 20;
  // The radius of a hole down its axis.
  float bore = 0;
};

struct Turned {
  vec3 at{0};
  // (radius, y) points from the bottom up.
  Outline profile;
  const Material& material = plain_grey;
  int sides = 20;
  // The profile is a closed loop that does not reach the axis.
  bool ring = false;
};

struct Tube {
  Path path;
  float radius = 1;
  const Material& material = plain_grey;
  int sides = 10;
};

// A pen that adds solids to a scene. It is a small value: at(), turned(), part() and the like return a changed copy,
// so a function that is handed one can draw its piece anywhere, in any part.
class Builder {
 public:
  explicit Builder(Scene& scene) : scene_(&scene) {}

  Builder at(vec3 offset) const;
  Builder turned(vec3 axis, float degrees) const;
  // Turns so that y, the axis of every cylinder, points along `direction`.
  Builder pointing(vec3 direction) const;

  // The part must be one of the scene's.
  Builder part(std::string_view id) const;
  // Starts a new group, given in this builder's axes.
  Builder group(Group group) const;
  Builder shell(bool glassy = true) const;
  Builder overhanging() const;
  Builder abutting(bool abuts) const;
  Builder unit(const Unit& unit) const;
  // That one of `count`, which a lab lights one after another.
  Builder unit(Unit::Kind kind, int number, int count) const;

  void box(const Box& box) const;
  void prism(const Prism& prism) const;
  void cylinder(const Cylinder& cylinder) const;
  void lathe(const Turned& turned) const;
  void tube(const Tube& tube) const;

  // Adds one to the part's count. Call it where each one is built, so that the count is the model's own.
  // The first is measured: it is all of the part that has been built by then, and does not overhang.
  void count_one() const;
  // For one that is turned, enlarged, or built after other pieces of its part.
  void count_one(vec3 size) const;
  // A place on the part's surface where its label may point.
  void anchor(vec3 point) const;
  // The same for a lab's callout.
  void pointer(vec3 point) const;

  Spot spot(vec3 point) const { return {placement_(point), role_.group}; }
  std::vector<Spot> spots(const Path& path) const;
  // Joins the stretches, which may lie in different groups, into one flow.
  void flow(Carries carries, float width, const std::vector<std::vector<Spot>>& stretches) const;

  // Marks this builder's origin and axes as those of the next exhibit inwards.
  void doorway() const { scene_->doorway = {placement_, role_.group}; }
  // Adds a stretch to the way in.
  void way_in(const Path& path) const;
  void cut_along(int axis) const { scene_->cut_axis = axis; }
  void showpiece(const Closeup& closeup) const { scene_->showpiece = closeup; }
  void indoors(const Indoors& indoors) const { scene_->indoors = indoors; }

 private:
  void add(Mesh mesh, vec3 at, const Material& material) const;

  Scene* scene_;
  Placement placement_;
  Role role_;
};

// `count` positions, `pitch` apart, centred on `middle`.
std::vector<float> spaced(int count, float pitch, float middle = 0);
// Positions `pitch` apart, from `first` up to but not reaching `end`.
std::vector<float> stepped(float first, float end, float pitch);

}  // namespace coldplate::scene
