#include <algorithm>

#include "exhibits/crossings.hpp"
#include "exhibits/exhibit.hpp"
#include "support.hpp"

using namespace coldplate;
using namespace coldplate::testing;

TEST_CASE("The hall holds any count of GPUs, on both sides of each change of layout", "[exhibits][cluster]") {
  const exhibits::Exhibit& hall = *std::ranges::find(exhibits::all_exhibits(), "cluster", &exhibits::Exhibit::id);
  for (const int gpus : {9, 33, 512, 513, 2560, 2561, 6145, 10'000, 16'384, 16'385, 61'234, 100'000}) {
    const scene::Scene scene = hall.make_scene({.variant = "hall", .count = static_cast<double>(gpus)});
    CAPTURE(gpus, scene.triangle_count(), scene.solids.size());
    CHECK(scene.parts[scene.find_part("racks")].count == (gpus + 31) / 32);
    CHECK(scene.triangle_count() < 285'000);
    CHECK(scene.solids.size() < 12'000);
    CHECK(find_crossings(scene, scene::pose(scene, {}), glm::length(scene.body_bounds().size()) / 3000).empty());
  }
}

TEST_CASE("10,000 GPUs and their plant cover about a third of a football pitch", "[exhibits][cluster]") {
  const exhibits::Exhibit& hall = *std::ranges::find(exhibits::all_exhibits(), "cluster", &exhibits::Exhibit::id);
  const scene::vec3 metres = hall.make_scene({.variant = "hall", .count = 10'000}).body_bounds().size() / 1000.0F;
  CHECK_THAT(metres.x * metres.z, WithinRel(105.0 * 68 / 3, 0.1));
}
