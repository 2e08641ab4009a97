#pragma once

#include "scene/volume.hpp"

namespace coldplate::scene {

// The cell size at which all the scene's groups together take about half a million cells.
float occlusion_cell_size(const Scene& scene);

// How much of the surroundings a face turned along x, y or z can see from each cell, given the group's own solids.
// A volume serves boxes of a few vertices and repeated meshes alike, which values at the vertices would not.
Volume bake_occlusion(const Scene& scene, int group, float cell_size);

}  // namespace coldplate::scene
