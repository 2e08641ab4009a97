#include "render/ribbons.hpp"

#include <cstddef>

namespace coldplate::render {
namespace {

using scene::vec3;
using scene::vec4;

// As shaders/flow.vert reads it.
struct Vertex {
  vec4 position;
  vec4 heading;
  vec4 colour;
};

}  // namespace

Ribbons::Ribbons()
    : batch_({{4, GL_FLOAT, offsetof(Vertex, position)},
              {4, GL_FLOAT, offsetof(Vertex, heading)},
              {4, GL_FLOAT, offsetof(Vertex, colour)}},
             sizeof(Vertex)) {}

const Batch& Ribbons::posed(const scene::Scene& scene, const scene::Pose& pose) {
  std::vector<Vertex> vertices;
  std::vector<uint32_t> indices;
  for (const scene::Flow& flow : scene.flows) {
    if (!pose.shows(scene, flow)) continue;
    const vec4 colour{scene::channels(scene::colour_of(flow.carries)), static_cast<int>(flow.carries)};
    float distance = 0;
    // Each stretch is its own quad, so that marks keep their shape round a sharp corner.
    for (size_t index = 1; index < flow.path.size(); ++index) {
      const vec3 from = pose.of(flow.path[index - 1]);
      const vec3 to = pose.of(flow.path[index]);
      const float length = glm::distance(from, to) / flow.width;
      if (length < 1e-3F) continue;
      for (const uint32_t corner : {0, 1, 2, 2, 1, 3}) indices.push_back(vertices.size() + corner);
      for (const vec4 end : {vec4{from, distance}, vec4{to, distance + length}}) {
        for (const float side : {-0.5F, 0.5F}) vertices.push_back({end, {to - from, side * flow.width}, colour});
      }
      distance += length;
    }
  }
  batch_.fill(vertices, indices);
  return batch_;
}

}  // namespace coldplate::render
