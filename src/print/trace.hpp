#pragma once

#include <map>
#include <string>

#include "print/raster.hpp"

namespace coldplate::print {

// For each colour, SVG path data in the raster's pixels that goes round every patch of it.
std::map<scene::Colour, std::string> trace_patches(const Raster& raster);

// Path data for the visible stretches of a solid's outline and creases, in the camera's units.
class EdgeTracer {
 public:
  EdgeTracer(const scene::Scene& scene, const scene::Pose& pose, const scene::Camera& camera, const Raster& raster);
  void trace(const scene::Solid& solid, std::string& path);

 private:
  struct Edge {
    scene::vec3 from;
    scene::vec3 to;
    // Of the faces on either side.
    std::array<scene::vec3, 2> normals;
    bool crease = false;
  };
  static std::vector<Edge> edges_of(const scene::Mesh& mesh);
  void add_visible(scene::vec3 from, scene::vec3 to, bool whole, std::string& path) const;

  const scene::Scene* scene_;
  const scene::Pose* pose_;
  const scene::Camera* camera_;
  const Raster* raster_;
  // By mesh, filled in as needed.
  std::vector<std::vector<Edge>> edges_;
};

}  // namespace coldplate::print
