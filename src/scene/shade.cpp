#include "scene/shade.hpp"

#include <algorithm>
#include <cmath>

namespace coldplate::scene {
namespace {

constexpr float cells_across = 52;
constexpr float margin_cells = 13;

// Shares `amount` among the eight cells round a point, so that shade moves smoothly.
void splat(const Grid& grid, std::vector<float>& cover, vec3 point, float amount) {
  const vec3 place = glm::clamp((point - grid.origin) / grid.cell - 0.5F, vec3{0}, vec3{grid.cells} - 1.001F);
  const glm::ivec3 low = place;
  const vec3 share = place - vec3{low};
  for (int corner = 0; corner < 4; ++corner) {
    const int x = corner & 1;
    const int z = corner >> 1;
    const float part = amount * (x != 0 ? share.x : 1 - share.x) * (z != 0 ? share.z : 1 - share.z);
    cover[grid.index(low.x + x, low.y, low.z + z)] += part * (1 - share.y);
    cover[grid.index(low.x + x, low.y + 1, low.z + z)] += part * share.y;
  }
}

void blur(std::vector<float>& layer, size_t stride) {
  const std::vector<float> sharp = layer;
  for (size_t index = stride; index + stride < layer.size(); ++index) {
    layer[index] = (sharp[index - stride] + sharp[index] + sharp[index + stride]) / 3;
  }
}

}  // namespace

Shade::Shade(const Scene& scene) : cell_(glm::length(scene.body_bounds().size()) / cells_across) {
  for (int group = 0; group < static_cast<int>(scene.groups.size()); ++group) {
    const Bounds bounds = scene.group_bounds(group);
    if (bounds.empty() || scene.groups[group].spin != 0) continue;
    const Grid grid(bounds.grown(vec3{cell_ / 4}), cell_ / 1.5F);
    for (const bool shell : {false, true}) {
      std::vector<float> areas(grid.cell_count());
      for (const Solid& solid : scene.solids) {
        if (solid.role.group == group && solid.role.shell == shell) add_surface(scene, solid, grid, areas, true);
      }
      for (int index = 0; index < static_cast<int>(areas.size()); ++index) {
        if (areas[index] == 0) continue;
        const glm::ivec3 cell{index % grid.cells.x, index / grid.cells.x % grid.cells.y,
                              index / grid.cells.x / grid.cells.y};
        blockers_.push_back({{grid.origin + (vec3{cell} + 0.5F) * grid.cell, group},
                             std::min(areas[index], 1.0F) * grid.cell * grid.cell,
                             shell});
      }
    }
  }
}

Volume Shade::cast(const Scene& scene, const Pose& pose, const Bounds& model) const {
  Bounds box = model.grown(vec3{margin_cells, 3, margin_cells} * cell_);
  box.low.y = model.low.y - 1.6F * cell_;
  // Cells stay put as the box changes, or the shade would crawl.
  box.low.x = std::floor(box.low.x / cell_) * cell_;
  box.low.z = std::floor(box.low.z / cell_) * cell_;
  const Grid grid(box, cell_);

  std::vector<float> cover(grid.cell_count());
  for (const Blocker& blocker : blockers_) {
    const vec3 point = pose.of(blocker.spot);
    const bool for_scale = scene.groups[blocker.spot.group].for_scale;
    if (!pose.shows(scene.groups[blocker.spot.group]) || (!for_scale && pose.cuts_away(point))) continue;
    const float presence = for_scale       ? std::pow(pose.look.compare, 8.0F)
                           : blocker.shell ? 1 - 0.95F * pose.look.xray
                                           : 1;
    if (presence > 0) splat(grid, cover, point, presence * blocker.area / (cell_ * cell_));
  }

  Volume volume{grid, 1, std::vector<uint8_t>(grid.cell_count())};
  std::vector<float> darkness(static_cast<size_t>(grid.cells.x) * grid.cells.z);
  for (int y = grid.cells.y - 1; y >= 0; --y) {
    for (int pass = 0; pass < (y == 0 ? 9 : 2); ++pass) {
      blur(darkness, 1);
      blur(darkness, grid.cells.x);
    }
    for (int z = 0; z < grid.cells.z; ++z) {
      for (int x = 0; x < grid.cells.x; ++x) {
        float& dark = darkness[static_cast<size_t>(z) * grid.cells.x + x];
        const size_t index = grid.index(x, y, z);
        volume.values[index] = static_cast<uint8_t>(255.5F - 255 * dark);
        // A little light comes in from the sides at each layer, so a high thing casts a fainter shade.
        dark = std::min(1.0F, dark * 0.965F + cover[index]);
      }
    }
  }
  return volume;
}

}  // namespace coldplate::scene
