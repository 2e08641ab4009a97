#include "scene/geometry.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>

namespace coldplate::scene {

vec3 Placement::operator()(vec3 point) const { return rotation * point + offset; }

Placement Placement::operator*(const Placement& inner) const {
  return {rotation * inner.rotation, (*this)(inner.offset)};
}

Placement Placement::inverse() const {
  const mat3 back = glm::transpose(rotation);
  return {back, back * -offset};
}

mat3 rotation(vec3 axis, float degrees) { return glm::rotate(mat4{1}, glm::radians(degrees), axis); }

mat3 rotation_between(vec3 from, vec3 to) {
  const vec3 axis = glm::cross(from, to);
  const float cosine = glm::dot(from, to);
  if (glm::length(axis) > 1e-6F) return rotation(axis, glm::degrees(std::atan2(glm::length(axis), cosine)));
  return cosine > 0 ? mat3{1} : rotation(glm::cross(from, std::abs(from.z) < 0.9F ? z_axis : x_axis), 180);
}

void Bounds::add(vec3 point) { add({point, point}); }

void Bounds::add(const Bounds& other) {
  for (int axis = 0; axis < 3; ++axis) {
    if (other.low[axis] < low[axis]) low[axis] = other.low[axis];
    if (other.high[axis] > high[axis]) high[axis] = other.high[axis];
  }
}

Bounds Bounds::placed(const Placement& placement) const {
  if (empty()) return {};
  const mat3& turn = placement.rotation;
  const vec3 middle = placement(centre());
  return Bounds{middle, middle}.grown(mat3{glm::abs(turn[0]), glm::abs(turn[1]), glm::abs(turn[2])} * size() / 2.0F);
}

bool Rect::contains(vec2 point) const {
  return point.x >= corner.x && point.y >= corner.y && point.x <= end().x && point.y <= end().y;
}

bool Rect::overlaps(const Rect& other) const {
  return corner.x < other.end().x && other.corner.x < end().x && corner.y < other.end().y && other.corner.y < end().y;
}

}  // namespace coldplate::scene
