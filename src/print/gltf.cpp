#include "print/gltf.hpp"

#include <algorithm>
#include <cmath>

#include "base/json.hpp"
#include "base/strings.hpp"
#include "state/exhibit_state.hpp"

namespace coldplate::print {
namespace {

using base::Value;
using scene::vec3;

constexpr float metres_per_mm = 0.001F;

// glTF is little-endian, and so is WebAssembly.
template <typename T>
void append_bytes(std::string& bytes, const std::vector<T>& values) {
  bytes.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T));
}

Value triple(vec3 value) { return Value::list({value.x, value.y, value.z}); }

Value material_of(const scene::Material& material) {
  vec3 linear = scene::channels(material.colour);
  for (int channel = 0; channel < 3; ++channel) linear[channel] = std::pow(linear[channel], 2.2F);
  return Value::record({{"name", material.name},
                        {"emissiveFactor", triple(linear * std::min(material.glow, 1.0F))},
                        {"pbrMetallicRoughness", Value::record({{"baseColorFactor", triple(linear).push(1)},
                                                                {"metallicFactor", material.metal},
                                                                {"roughnessFactor", material.roughness}})}});
}

class Document {
 public:
  // Merges the part's solids into one primitive for each material.
  void add_part(const scene::Scene& scene, const scene::Pose& pose, int part, const std::string& name) {
    Value primitives = Value::list();
    for (uint32_t material = 0; material < scene.materials.size(); ++material) {
      scene::Path positions;
      scene::Path normals;
      std::vector<uint32_t> indices;
      for (const scene::Solid& solid : scene.solids) {
        if (solid.role.part != part || solid.material != material || !pose.shows(scene.groups[solid.role.group]))
          continue;
        const scene::Mesh& mesh = scene.meshes[solid.mesh];
        const scene::Placement placement = pose.of(solid);
        for (const uint32_t index : mesh.indices) indices.push_back(positions.size() + index);
        for (const scene::Vertex& vertex : mesh.vertices) {
          positions.push_back(placement(vertex.position) * metres_per_mm);
          normals.push_back(glm::normalize(placement.rotation * vertex.normal));
        }
      }
      if (!indices.empty())
        primitives.push(primitive(positions, normals, indices, material_of(scene.materials[material])));
    }
    if (primitives.items().empty()) return;
    roots_.push(nodes_.items().size());
    nodes_.push(Value::record({{"name", name}, {"mesh", meshes_.items().size()}}));
    meshes_.push(Value::record({{"name", name}, {"primitives", primitives}}));
  }

  std::string finish(const std::string& title) const {
    std::string json =
        base::to_json(Value::record({{"asset", Value::record({{"version", "2.0"}, {"generator", "Coldplate"}})},
                                     {"scene", 0},
                                     {"scenes", Value::list({Value::record({{"name", title}, {"nodes", roots_}})})},
                                     {"nodes", nodes_},
                                     {"meshes", meshes_},
                                     {"materials", materials_},
                                     {"accessors", accessors_},
                                     {"bufferViews", views_},
                                     {"buffers", Value::list({Value::record({{"byteLength", buffer_.size()}})})}}));
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto json_size = static_cast<uint32_t>(json.size());
    const auto buffer_size = static_cast<uint32_t>(buffer_.size());
    std::string file = "glTF";
    append_bytes<uint32_t>(file, {2, 28 + json_size + buffer_size, json_size});
    file.append("JSON").append(json);
    append_bytes<uint32_t>(file, {buffer_size});
    return file.append("BIN\0", 4).append(buffer_);
  }

 private:
  template <typename T>
  size_t accessor(const std::vector<T>& values, Value extra = Value::record()) {
    constexpr bool vectors = std::is_same_v<T, vec3>;
    constexpr int float_type = 5126;
    constexpr int uint_type = 5125;
    constexpr int vertex_target = 34962;
    constexpr int index_target = 34963;
    accessors_.push(extra.set("bufferView", views_.items().size())
                        .set("componentType", vectors ? float_type : uint_type)
                        .set("count", values.size())
                        .set("type", vectors ? "VEC3" : "SCALAR"));
    views_.push(Value::record({{"buffer", 0},
                               {"byteOffset", buffer_.size()},
                               {"byteLength", values.size() * sizeof(T)},
                               {"target", vectors ? vertex_target : index_target}}));
    append_bytes(buffer_, values);
    return accessors_.items().size() - 1;
  }

  Value primitive(const scene::Path& positions, const scene::Path& normals, const std::vector<uint32_t>& indices,
                  const Value& material) {
    const auto material_index =
        static_cast<size_t>(std::ranges::find(materials_.items(), material) - materials_.items().begin());
    if (material_index == materials_.items().size()) materials_.push(material);
    const scene::Bounds bounds = scene::bounds_of(positions);
    const Value range = Value::record({{"min", triple(bounds.low)}, {"max", triple(bounds.high)}});
    return Value::record(
        {{"attributes", Value::record({{"POSITION", accessor(positions, range)}, {"NORMAL", accessor(normals)}})},
         {"indices", accessor(indices)},
         {"material", material_index}});
  }

  Value roots_, nodes_, meshes_, materials_, accessors_, views_;
  std::string buffer_;
};

}  // namespace

base::Result<std::string> glb(const Value& exhibit_id, const Value& options) {
  const auto exhibit = exhibits::find_exhibit(exhibit_id);
  if (!exhibit) return exhibit.problem();
  state::ExhibitState state(**exhibit);
  state::Remarks remarks;
  state.merge(options, remarks);
  if (!remarks.problems.empty()) return remarks.problems.front();

  const scene::Scene scene = state.make_scene();
  const scene::Pose pose = scene::pose(scene, state.look());
  Document document;
  for (size_t part = 0; part < scene.parts.size(); ++part)
    document.add_part(scene, pose, part, state.exhibit->parts[part]);
  document.add_part(scene, pose, scene::no_part, "structure");
  return document.finish(state.text()("title"));
}

}  // namespace coldplate::print
