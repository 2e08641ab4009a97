#pragma once

#include <map>
#include <utility>

#include "scene/pose.hpp"

namespace coldplate::testing {

// Each pair of parts whose solids pass through each other by more than `tolerance`, with one place where they do.
std::map<std::pair<int, int>, scene::vec3> find_crossings(const scene::Scene& scene, const scene::Pose& pose,
                                                          float tolerance);

}  // namespace coldplate::testing
