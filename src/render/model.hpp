#pragma once

#include <memory>
#include <vector>

#include "render/gl.hpp"
#include "scene/section.hpp"

namespace coldplate::render {

// One group's solids merged into two batches, with its baked occlusion.
// Merging beats instancing here: a group is two draw calls however many kinds of piece it has.
struct GroupMeshes {
  std::unique_ptr<Batch> opaque;
  std::unique_ptr<Batch> shells;
  GLuint occlusion = 0;
  scene::Grid grid;
};

// A scene on the GPU.
class Model {
 public:
  explicit Model(const scene::Scene& scene);
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;
  ~Model();

  GLuint decals() const { return decals_; }
  // Uploaded on first use, so that the everyday object costs nothing until it is asked for.
  const GroupMeshes& group(int index);
  // The faces that the pose's cut leaves, already posed.
  const Batch& caps(const scene::Pose& pose);

 private:
  const scene::Scene* scene_;
  std::vector<scene::DecalPainter> painters_;
  GLuint decals_ = 0;
  float occlusion_cell_;
  std::vector<GroupMeshes> groups_;
  std::unique_ptr<Batch> caps_;
  scene::Look capped_look_;
};

}  // namespace coldplate::render
