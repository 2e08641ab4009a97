#pragma once

#include <GLES3/gl3.h>

#include <initializer_list>
#include <string_view>

#include "scene/volume.hpp"

// Thin helpers over WebGL 2. Programs last as long as the context, which frees them.
namespace coldplate::render {

// Texture units, the same in every program.
enum class Unit { Decals, Occlusion, Shade };
void bind(Unit unit, GLuint texture);
GLuint make_texture(Unit unit);
void upload(Unit unit, GLuint texture, const scene::Volume& volume);

class Program {
 public:
  // `name` picks shaders/<name>.vert and .frag. Nothing is compiled until it is first used.
  explicit Program(std::string_view name, std::string_view defines = "") : name_(name), defines_(defines) {}

  void use();
  void set(const char* uniform, scene::vec4 value) const;
  void set(const char* uniform, const scene::mat4& value) const;

 private:
  std::string_view name_;
  std::string_view defines_;
  GLuint id_ = 0;
};

struct Attribute {
  int count;
  GLenum type;
  size_t offset;
  bool normalised = true;
};

// Triangles on the GPU.
class Batch {
 public:
  Batch(std::initializer_list<Attribute> attributes, size_t stride);
  Batch(const Batch&) = delete;
  Batch& operator=(const Batch&) = delete;
  ~Batch();

  template <typename Vertex>
  void fill(const std::vector<Vertex>& vertices, const std::vector<uint32_t>& indices) {
    fill(vertices.data(), vertices.size() * sizeof(Vertex), indices);
  }
  int triangles() const { return index_count_ / 3; }
  void draw() const;

 private:
  void fill(const void* vertices, size_t bytes, const std::vector<uint32_t>& indices);

  GLuint layout_ = 0;
  GLuint vertices_ = 0;
  GLuint indices_ = 0;
  int index_count_ = 0;
};

}  // namespace coldplate::render
