#pragma once

#include "scene/builder.hpp"

namespace coldplate::exhibits::server {

// Over the ears, and without the handles. The case between the ears is 440 wide, and 449 over its rails.
inline constexpr scene::vec3 size{482.3F, 356, 897.1F};
// The back of the ears, which is where a rack's front posts go.
inline constexpr float ear_z = 437;

// The air-cooled server at low detail, standing on the origin and facing +z. Its front is plain, for a bezel to cover.
// It adds no groups, counts or anchors.
void compact(const scene::Builder& pen);

}  // namespace coldplate::exhibits::server
