#include "scene/flight.hpp"
#include "support.hpp"

using namespace coldplate::scene;
using namespace coldplate::testing;

namespace {

Path corners(vec3 size) {
  Path points;
  for (int index = 0; index < 8; ++index) points.push_back(size * (vec3(index & 1, index >> 1 & 1, index >> 2) - 0.5F));
  return points;
}

Camera framing(vec3 size, Orbit orbit, vec2 viewport) {
  return frame_camera(corners(size), {orbit, orbit, viewport, {{0, 0}, viewport}});
}

}  // namespace

TEST_CASE("The camera takes the short way round, and blends zoom by ratio") {
  const Orbit half = Orbit{170, 0, 1}.towards({-170, 40, 4}, 0.5);
  CHECK_THAT(std::abs(half.yaw), WithinAbs(180, 1e-9));
  CHECK_THAT(half.pitch, WithinAbs(20, 1e-9));
  CHECK_THAT(half.zoom, WithinAbs(2, 1e-9));
}

TEST_CASE("A model touches two sides of its frame and crosses none, at any aspect ratio") {
  for (const vec2 viewport : {vec2{300, 900}, vec2{600, 600}, vec2{2000, 400}}) {
    const Camera camera = framing({160, 40, 100}, {25, 30}, viewport);
    Bounds seen;
    for (const vec3 point : corners({160, 40, 100})) seen.add(camera.project(point));
    CHECK(Rect{vec2{-0.1F}, viewport + 0.2F}.contains(seen.low));
    CHECK(Rect{vec2{-0.1F}, viewport + 0.2F}.contains(seen.high));
    CHECK_THAT(std::max(seen.size().x / viewport.x, seen.size().y / viewport.y), WithinAbs(1, 1e-3));
  }
}

TEST_CASE("At the end of a flight the inner model is where it will be after the swap") {
  const Camera outer = framing({480, 350, 900}, {35, 25}, {900, 600});
  const Camera inner = framing({165, 40, 102}, {24, 30}, {900, 600});
  const Placement doorway{rotation(y_axis, 90), {150, 60, 200}};
  const auto flown = [&](float share) { return between(outer, placed(inner, doorway), doorway(vec3{0}), share); };
  for (const vec3 point : corners({165, 40, 102})) {
    CHECK(glm::distance(vec2{flown(1).project(doorway(point))}, vec2{inner.project(point)}) < 0.05F);
    CHECK(glm::distance(vec2{flown(0).project(doorway(point))}, vec2{outer.project(doorway(point))}) < 0.05F);
  }
}
