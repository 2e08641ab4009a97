#include "state/staging.hpp"

#include <algorithm>

namespace coldplate::state {

scene::Rect model_frame(const scene::Rect& room, bool labels, bool names) {
  const float beside = !labels ? 0.02F * room.size.x : names ? 110 : label_height;
  const scene::vec2 margin{beside, 0.02F * room.size.y};
  return {room.corner + margin, glm::max(room.size - 2.0F * margin, 16.0F)};
}

scene::Rect label_area(const scene::Rect& room, const scene::Camera& camera, const scene::Path& hull,
                       float label_width) {
  float reach = 0;
  for (const scene::vec3 point : hull) reach = std::max(reach, std::abs(camera.project(point).x - room.centre().x));
  const float half = std::min(room.size.x / 2, reach + label_width + 16);
  return {{room.centre().x - half, room.corner.y}, {2 * half, room.size.y}};
}

scene::vec3 focus_of(const ExhibitState& state, const scene::Scene& scene, const scene::Hull& hull) {
  if (state.part.empty()) return scene::vec3{0};
  const scene::Pose pose = scene::pose(scene, state.look());
  scene::Bounds part;
  for (const scene::Solid& solid : scene.solids) {
    if (solid.role.part == state.part_index() && pose.shows(scene.groups[solid.role.group]))
      part.add(solid.bounds.placed(pose.groups[solid.role.group]));
  }
  return part.centre() - scene::bounds_of(scene::posed_hull(scene, hull, pose)).centre();
}

}  // namespace coldplate::state
