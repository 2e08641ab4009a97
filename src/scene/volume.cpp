#include "scene/volume.hpp"

#include <algorithm>
#include <cmath>

namespace coldplate::scene {

Grid::Grid(const Bounds& bounds, float cell_size)
    : origin(bounds.low), cell(cell_size), cells(glm::ceil(bounds.size() / cell_size)) {}

size_t Grid::index(vec3 point) const {
  const vec3 place = (point - origin) / cell;
  return index(static_cast<int>(place.x), static_cast<int>(place.y), static_cast<int>(place.z));
}

void add_surface(const Scene& scene, const Solid& solid, const Grid& grid, std::vector<float>& areas, bool from_above) {
  constexpr float samples_per_cell = 2;
  const Mesh& mesh = scene.meshes[solid.mesh];
  Path points;
  points.reserve(mesh.vertices.size());
  for (const Vertex& vertex : mesh.vertices) points.push_back(solid.placement(vertex.position));

  for (size_t first = 0; first < mesh.indices.size(); first += 3) {
    vec3 apex = points[mesh.indices[first]];
    vec3 left = points[mesh.indices[first + 1]];
    vec3 right = points[mesh.indices[first + 2]];
    const vec3 normal = glm::cross(left - apex, right - apex);
    const float area = (from_above ? normal.y : glm::length(normal)) / (2 * grid.cell * grid.cell);
    if (area <= 0) continue;

    // Rows run parallel to the shortest side, so a sliver takes few samples.
    if (glm::distance(apex, left) < glm::distance(left, right)) std::swap(apex, right);
    if (glm::distance(apex, right) < glm::distance(left, right)) std::swap(apex, left);
    const float density = samples_per_cell / grid.cell;
    const float across = glm::distance(left, right) * density;
    const int rows = 1 + static_cast<int>(std::max(glm::distance(apex, left), glm::distance(apex, right)) * density);
    for (int row = 0; row < rows; ++row) {
      const float down = (row + 0.5F) / rows;
      const int columns = 1 + static_cast<int>(across * down);
      const float share = area * 2 * down / (static_cast<float>(rows) * columns);
      const vec3 step = (right - left) * (down / columns);
      vec3 point = apex + (left - apex) * down + step / 2.0F;
      for (int column = 0; column < columns; ++column, point += step) areas[grid.index(point)] += share;
    }
  }
}

}  // namespace coldplate::scene
