#pragma once

#include "exhibits/kit/materials.hpp"

// Fittings are shells, and hold a core of coolant in their own colour, which shows in X-ray and in a cut.
namespace coldplate::exhibits::kit {

inline constexpr float hose_radius = 5.6F;
// Where an elbow's hose begins, from the elbow's origin. It leaves along +x.
inline constexpr vec3 elbow_mouth{23, 13, 0};
inline constexpr float coupling_length = 36;

// Stands on the origin.
void elbow(const Builder& pen, scene::Colour colour, int sides = 28);
void hose(const Builder& pen, const Path& path, scene::Colour colour);
// A quick-release plug, from the end of a hose at the origin along +y.
void coupling(const Builder& pen, scene::Colour colour, int sides = 28);

}  // namespace coldplate::exhibits::kit
