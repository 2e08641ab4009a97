#include "scene/builder.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace coldplate::scene {

Builder Builder::at(vec3 offset) const {
  Builder moved = *this;
  moved.placement_.offset = placement_(offset);
  return moved;
}

Builder Builder::turned(vec3 axis, float degrees) const {
  Builder result = *this;
  result.placement_ = placement_ * Placement{rotation(axis, degrees)};
  return result;
}

Builder Builder::pointing(vec3 direction) const {
  Builder result = *this;
  result.placement_ = placement_ * Placement{rotation_between(y_axis, glm::normalize(direction))};
  return result;
}

Builder Builder::part(std::string_view id) const {
  Builder result = *this;
  result.role_.part = scene_->find_part(id);
  assert(result.role_.part != no_part);
  return result;
}

Builder Builder::group(Group group) const {
  group.travel = placement_.rotation * group.travel;
  group.arrives_from = placement_.rotation * group.arrives_from;
  group.axis = placement_.rotation * group.axis;
  group.pivot = placement_(group.pivot);
  Builder result = *this;
  result.role_.group = static_cast<int>(scene_->groups.size());
  scene_->groups.push_back(group);
  return result;
}

Builder Builder::shell(bool glassy) const {
  Builder result = *this;
  result.role_.shell = glassy;
  return result;
}

Builder Builder::overhanging() const {
  Builder result = *this;
  result.role_.overhangs = true;
  return result;
}

Builder Builder::abutting(bool abuts) const {
  Builder result = *this;
  result.role_.abuts = abuts;
  return result;
}

Builder Builder::unit(const Unit& unit) const {
  Builder result = *this;
  result.role_.unit = static_cast<int>(scene_->units.size());
  scene_->units.push_back(unit);
  return result;
}

Builder Builder::unit(Unit::Kind kind, int number, int count) const {
  return unit({kind, number, (number + 0.5F) / count});
}

void Builder::add(Mesh mesh, vec3 at, const Material& material) const {
  std::vector<Mesh>& meshes = scene_->meshes;
  // Repeats come in runs, so the newest mesh is the likeliest match.
  size_t count = meshes.size();
  while (count > 0 && meshes[count - 1].vertices != mesh.vertices) --count;
  if (count == 0) {
    meshes.push_back(std::move(mesh));
    count = meshes.size();
  }

  std::vector<Material>& materials = scene_->materials;
  const auto material_index = static_cast<uint32_t>(std::ranges::find(materials, material) - materials.begin());
  if (material_index == materials.size()) materials.push_back(material);

  const Placement placement = this->at(at).placement_;
  scene_->solids.push_back({.mesh = static_cast<uint32_t>(count - 1),
                            .material = material_index,
                            .placement = placement,
                            .role = role_,
                            .bounds = meshes[count - 1].bounds.placed(placement)});
}

void Builder::box(const Box& box) const {
  const float bevel = std::min(box.bevel, 0.2F * std::min(box.size.x, box.size.z));
  Outline outline = rectangle({box.size.x, box.size.z});
  if (bevel > 0) {
    const float x = box.size.x / 2;
    const float z = box.size.z / 2;
    const float cut = 1.2F * bevel;
    outline = {{cut - x, -z}, {x - cut, -z}, {x, cut - z},  {x, z - cut},
               {x - cut, z},  {cut - x, z},  {-x, z - cut}, {-x, cut - z}};
  }
  add(prism_mesh(outline, {}, box.size.y, bevel), box.at, box.material);
}

void Builder::prism(const Prism& prism) const {
  add(prism_mesh(prism.outline, prism.holes, prism.height, prism.bevel), prism.at, prism.material);
}

void Builder::cylinder(const Cylinder& cylinder) const {
  const float radius = cylinder.radius;
  const float height = cylinder.height;
  const float bevel = std::min(cylinder.bevel, 0.45F * std::min(height, radius - cylinder.bore));
  Outline profile{{cylinder.bore, 0}, {radius, 0}, {radius, height}, {cylinder.bore, height}};
  if (bevel > 0) {
    profile[1].x = profile[2].x = radius - bevel;
    profile.insert(profile.begin() + 2, {{radius, bevel}, {radius, height - bevel}});
  }
  add(turned_mesh(profile, cylinder.sides, cylinder.bore > 0), cylinder.at, cylinder.material);
}

void Builder::lathe(const Turned& turned) const {
  add(turned_mesh(turned.profile, turned.sides, turned.ring), turned.at, turned.material);
}

void Builder::tube(const Tube& tube) const {
  add(tube_mesh(tube.path, tube.radius, tube.sides), vec3{0}, tube.material);
}

void Builder::count_one() const {
  Bounds first;
  if (scene_->parts[role_.part].count == 0) {
    for (const Solid& solid : scene_->solids) {
      if (solid.role.part == role_.part && !solid.role.overhangs) first.add(solid.bounds);
    }
  }
  count_one(first.empty() ? vec3{0} : first.size());
}

void Builder::count_one(vec3 size) const {
  Part& part = scene_->parts[role_.part];
  if (part.count++ == 0) part.size = size;
}

void Builder::pointer(vec3 point) const {
  scene_->pointers.push_back({spot(point), scene_->units[role_.unit].lights_at});
}

void Builder::anchor(vec3 point) const { scene_->parts[role_.part].anchors.push_back(spot(point)); }

std::vector<Spot> Builder::spots(const Path& path) const {
  std::vector<Spot> result;
  result.reserve(path.size());
  for (const vec3 point : path) result.push_back(spot(point));
  return result;
}

void Builder::way_in(const Path& path) const {
  for (const vec3 point : path) scene_->way_in.push_back(placement_(point));
}

void Builder::flow(Carries carries, float width, const std::vector<std::vector<Spot>>& stretches) const {
  Flow flow{.carries = carries, .width = width};
  for (const std::vector<Spot>& stretch : stretches) flow.path.insert(flow.path.end(), stretch.begin(), stretch.end());
  scene_->flows.push_back(std::move(flow));
}

std::vector<float> spaced(int count, float pitch, float middle) {
  std::vector<float> positions(count);
  for (int index = 0; index < count; ++index) positions[index] = middle + pitch * (index - (count - 1) / 2.0F);
  return positions;
}

std::vector<float> stepped(float first, float end, float pitch) {
  std::vector<float> positions;
  for (int index = 0; first + pitch * index < end; ++index) positions.push_back(first + pitch * index);
  return positions;
}

}  // namespace coldplate::scene
