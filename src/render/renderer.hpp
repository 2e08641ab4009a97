#pragma once

#include <memory>

#include "render/mirror.hpp"
#include "render/model.hpp"
#include "render/ribbons.hpp"
#include "render/target.hpp"
#include "scene/camera.hpp"
#include "scene/levels.hpp"
#include "scene/shade.hpp"

namespace coldplate::render {

// All that decides the picture. While it stays the same, the model is not drawn again.
struct Picture {
  scene::Look look;
  scene::Camera camera;
  glm::ivec2 pixels{1};
  int selected_part = scene::no_part;
  // One for each of the scene's units.
  std::vector<scene::Level> levels;
  scene::Colour light = scene::holding_light;

  bool operator==(const Picture&) const = default;
};

class Renderer {
 public:
  // The scene must outlive its use here.
  void load(const scene::Scene& scene);
  // Onto the canvas, with the backdrop left clear. `model` bounds the posed model.
  void draw(const Picture& picture, const scene::Bounds& model, glm::ivec2 canvas_size);
  // Of the last picture.
  Cost cost() const { return cost_; }
  // Whether a shader has not linked, or a framebuffer is incomplete.
  bool failed() const;

 private:
  // From shaders/<name>.vert and .frag.
  static Program program_of(std::string_view name);
  // For solids, in the light of shaders/<light>.frag.
  static Program solid_program(std::string_view light, std::string_view defines = "");
  void send_shade(const scene::Pose& pose, const scene::Bounds& model);
  void send_levels();
  // `mirrored` sends the camera that sees the reflection in the floor.
  void send_frame(const scene::Pose& pose, const scene::Bounds& model, bool mirrored = false);
  void draw_model(const scene::Pose& pose);
  void draw_mirror(const scene::Pose& pose, const scene::Bounds& model);
  void draw_solids(const scene::Pose& pose);
  void draw_glass(const scene::Pose& pose);
  void draw_flows(const scene::Pose& pose);
  void draw_group(const Program& program, const scene::Pose& pose, int index, bool shells, float opacity);
  void draw_fading(const Program& program, const scene::Pose& pose, int index, bool shells, float opacity);
  void submit(const Batch& batch);

  const scene::Scene* scene_ = nullptr;
  std::unique_ptr<Model> model_;
  std::unique_ptr<scene::Shade> shade_;
  scene::Grid shade_grid_;
  scene::Look shaded_look_;
  Picture picture_;
  Cost cost_;
  Cost model_cost_;

  Target target_;
  Mirror mirror_;
  Ribbons ribbons_;
  GLuint frame_uniforms_ = 0;
  GLuint shade_texture_ = make_texture(Unit::Shade);
  GLuint levels_texture_ = make_texture(Unit::Levels);
  // Discarding costs the early depth test, so only a cut uses the program that does.
  Program solid_ = solid_program("studio");
  Program cut_solid_ = solid_program("studio", "#define CUT\n");
  Program glass_ = solid_program("studio", "#define CUT\n#define GLASS\n");
  Program indoors_ = solid_program("indoors");
  Program pane_ = solid_program("indoors", "#define GLASS\n");
  Program ground_ = program_of("ground");
  Program flow_ = program_of("flow");
};

}  // namespace coldplate::render
