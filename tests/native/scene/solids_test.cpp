#include <numbers>

#include "scene/builder.hpp"
#include "scene/occlusion.hpp"
#include "scene/pick.hpp"
#include "scene/section.hpp"
#include "support.hpp"

using namespace coldplate::scene;
using namespace coldplate::testing;

namespace {

double volume_of(const Mesh& mesh) {
  double volume = 0;
  for (size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto corner = [&](size_t index) { return mesh.vertices[mesh.indices[first + index]].position; };
    volume += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
  }
  return volume;
}

// A 10 mm cube of the part "core" inside a 20 mm cube of "case", which is a shell and lifts by 50 mm.
Scene nested_cubes() {
  Scene scene{.parts = {{"core"}, {"case"}}};
  const Builder pen(scene);
  pen.part("core").box({.at = {0, 5, 0}, .size = vec3{10}});
  pen.group({.travel = {0, 50, 0}}).part("case").shell().box({.size = vec3{20}});
  return scene;
}

}  // namespace

TEST_CASE("Solids have the volumes that geometry gives") {
  CHECK_THAT(volume_of(prism_mesh(rectangle({4, 5}), {}, 6, 0)), WithinRel(120, 1e-5));
  const std::vector<Outline> holes{rectangle({2, 2}, 0, {-5, 0}), rectangle({2, 4}, 0, {5, 1})};
  CHECK_THAT(volume_of(prism_mesh(rectangle({20, 10}), holes, 1, 0)), WithinRel(200 - 4 - 8, 1e-5));
  const Outline letter_l{{0, 0}, {0, 3}, {1, 3}, {1, 1}, {3, 1}, {3, 0}};
  CHECK_THAT(volume_of(prism_mesh(letter_l, {}, 2, 0)), WithinRel(10, 1e-5));
  CHECK_THAT(volume_of(turned_mesh({{3, 0}, {0, 4}}, 200, false)), WithinRel(12 * std::numbers::pi, 1e-3));
  // A quarter turn of radius 5 takes the place of 10 mm of the two straight runs.
  const double length = 30 + 2.5 * std::numbers::pi;
  CHECK_THAT(volume_of(tube_mesh(bent({{0, 0, 0}, {20, 0, 0}, {20, 20, 0}}, 5, 24), 1, 100)),
             WithinRel(length * std::numbers::pi, 3e-3));
}

TEST_CASE("A cut through a pipe is capped by a ring") {
  Scene scene;
  Builder(scene).pointing(z_axis).cylinder({.radius = 5, .height = 10, .sides = 120, .bore = 3});
  const std::vector<Cap> caps = section_caps(scene, pose(scene, {.cut = 0.5F}));
  REQUIRE(caps.size() == 1);
  double area = 0;
  const Path& points = caps[0].triangles;
  for (size_t first = 0; first < points.size(); first += 3) {
    area += glm::cross(points[first + 1] - points[first], points[first + 2] - points[first]).z / 2;
  }
  CHECK_THAT(area, WithinRel(16 * std::numbers::pi, 2e-3));
  CHECK_THAT(points[0].z, WithinAbs(5, 0.05));
}

TEST_CASE("A tap goes through glass, and through what has moved or been cut away") {
  const Scene scene = nested_cubes();
  const Ray middle{{0, 10, 100}, {0, 0, -1}};
  const Ray edge{{8, 10, 100}, {0, 0, -1}};
  CHECK(pick_part(scene, pose(scene, {}), middle) == 1);
  CHECK(pick_part(scene, pose(scene, {.xray = 1}), middle) == 0);
  CHECK(pick_part(scene, pose(scene, {.xray = 1}), edge) == 1);
  CHECK(pick_part(scene, pose(scene, {.explode = 1}), middle) == 0);
  CHECK(pick_part(scene, pose(scene, {.explode = 1}), edge) == no_part);
  CHECK(pick_part(scene, pose(scene, {.cut = 0.5F}), middle) == 0);
  CHECK(pick_part(scene, pose(scene, {.cut = 0.5F}), {{0, 100, 7}, {0, -1, 0}}) == no_part);
}

TEST_CASE("A floor is darker beside a wall than in the open") {
  Scene scene;
  Builder(scene).box({.size = {100, 2, 100}});
  Builder(scene).box({.at = {-40, 2, 0}, .size = {4, 40, 100}});
  const Volume volume = bake_occlusion(scene, 0, 2);
  const auto light_from_above = [&](float x) { return volume.values[3 * volume.grid.index({x, 4, 0}) + 1] / 255.0; };
  CHECK(light_from_above(45) > 0.95);
  // A tall wall hides half the sky. The lattice counts the rays that run along it as clear.
  CHECK_THAT(light_from_above(-36), WithinAbs(0.6, 0.15));
}
