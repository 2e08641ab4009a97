#include "exhibits/cluster/pieces.hpp"

#include <algorithm>

namespace coldplate::exhibits::cluster {

void block(const Builder& pen, vec3 at, vec3 size, const Material& material, float bevel) {
  pen.box({.at = at, .size = size, .material = material, .bevel = bevel});
}

void pipe(const Builder& pen, vec3 from, vec3 to, float radius, const Material& material) {
  pen.at(from).tube({.path = {vec3{0}, to - from}, .radius = radius, .material = material});
}

void assemble(const Builder& pen, std::span<const Piece> pieces, float scale) {
  for (const Piece& piece : pieces) {
    const vec3 size = piece.size * scale;
    const vec3 at = piece.at * scale;
    if (!piece.round) {
      // Small bevels would be lost at this scale.
      block(pen, at, size, *piece.material, std::min(piece.size.x, piece.size.z) > 1000 ? 45 * scale : 0);
      continue;
    }
    const vec3 middle = at + y_axis * (size.y / 2);
    const vec3 half = size / 2.0F * (size.x > size.z ? x_axis : size.y > size.x ? y_axis : z_axis);
    pipe(pen, middle - half, middle + half, std::min(size.x, size.z) / 2, *piece.material);
  }
}

}  // namespace coldplate::exhibits::cluster
