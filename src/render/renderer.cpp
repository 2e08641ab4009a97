#include "render/renderer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/strings.hpp"
#include "base/value.hpp"

namespace coldplate::assets {
const base::Value& shaders();
}

namespace coldplate::render {
namespace {

using scene::mat4;
using scene::vec3;
using scene::vec4;

// As shaders/common.glsl declares it.
struct Frame {
  mat4 clip_from_world;
  mat4 studio_from_world;
  vec4 plane;
  vec4 eye;
  vec4 shade_origin;
  vec4 shade_scale;
  vec4 middle;
  vec4 look;
  vec4 lit_colour;
  vec4 lamps;
  std::array<vec4, scene::hues.size()> hues;
};

// As shaders/solid.vert has it.
constexpr size_t levels_in_a_row = 256;

std::string source_of(std::string_view name, std::string_view ending) {
  return assets::shaders()[base::concat({name, ending})].text();
}

}  // namespace

Program Renderer::program_of(std::string_view name) {
  const std::string common = source_of("common", ".glsl");
  return {common + source_of(name, ".vert"), common + source_of(name, ".frag")};
}

Program Renderer::solid_program(std::string_view light, std::string_view defines) {
  const std::string common = source_of("common", ".glsl");
  return {common + source_of("solid", ".vert"),
          base::concat({defines, common, source_of("surface", ".glsl"), source_of(light, ".frag")})};
}

bool Renderer::failed() const {
  return target_.failed() ||
         std::ranges::any_of(std::array{&solid_, &cut_solid_, &glass_, &indoors_, &pane_, &ground_, &flow_},
                             &Program::failed);
}

void Renderer::load(const scene::Scene& scene) {
  scene_ = &scene;
  model_.reset();
  model_ = std::make_unique<Model>(scene);
  shade_ = std::make_unique<scene::Shade>(scene);
  shaded_look_.xray = -1;
  picture_ = {};
  if (frame_uniforms_ == 0) glGenBuffers(1, &frame_uniforms_);
}

void Renderer::draw(const Picture& picture, const scene::Bounds& model, glm::ivec2 canvas_size) {
  const bool signal = picture.look.signal > 0;
  // Time moves only the flows, unless there are fans to turn.
  if (std::ranges::all_of(scene_->groups, [](const scene::Group& group) { return group.spin == 0; })) {
    picture_.look.seconds = picture.look.seconds;
  }
  const bool changed = picture_ != picture;
  const bool relit = picture_.levels != picture.levels;
  picture_ = picture;
  if (relit) send_levels();
  if (changed || signal) {
    const scene::Pose pose = scene::pose(*scene_, picture.look);
    if (!scene_->is_indoors()) send_shade(pose, model);
    bind(Unit::Decals, model_->decals());
    bind(Unit::Levels, levels_texture_);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    cost_ = {};
    if (changed && scene_->is_indoors()) draw_mirror(pose, model);
    send_frame(pose, model);
    if (changed) draw_model(pose);
    cost_ = model_cost_;
    if (signal) draw_flows(pose);
    glDisable(GL_BLEND);
  }
  target_.copy_to_canvas(canvas_size, signal);
}

void Renderer::draw_mirror(const scene::Pose& pose, const scene::Bounds& model) {
  send_frame(pose, model, true);
  mirror_.begin(picture_.pixels);
  glFrontFace(GL_CW);
  indoors_.use();
  for (int index = 0; index < static_cast<int>(scene_->groups.size()); ++index) {
    if (!scene_->groups[index].slight) draw_group(indoors_, pose, index, false, 1);
  }
  glFrontFace(GL_CCW);
}

void Renderer::draw_model(const scene::Pose& pose) {
  target_.begin(picture_.pixels);
  bind(Unit::Mirror, mirror_.texture());
  draw_solids(pose);

  glEnable(GL_BLEND);
  glDepthMask(GL_FALSE);
  if (!scene_->is_indoors()) {
    ground_.use();
    glBindVertexArray(0);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    cost_ = cost_ + Cost{1, 2};
  }
  draw_glass(pose);
  glDepthMask(GL_TRUE);
  target_.finish(pose.look.signal > 0);
  model_cost_ = cost_;
}

void Renderer::send_shade(const scene::Pose& pose, const scene::Bounds& model) {
  const scene::Look& look = pose.look;
  if (const scene::Look shaping{look.xray, look.explode, look.cut, look.compare, 0, look.count};
      shaping != shaded_look_) {
    shaded_look_ = shaping;
    const scene::Volume volume = shade_->cast(*scene_, pose, model);
    shade_grid_ = volume.grid;
    upload(Unit::Shade, shade_texture_, volume);
  }
  bind(Unit::Shade, shade_texture_);
}

void Renderer::send_levels() {
  std::vector<scene::Level> table = picture_.levels;
  const size_t rows = table.size() / levels_in_a_row + 1;
  table.resize(rows * levels_in_a_row);
  bind(Unit::Levels, levels_texture_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, levels_in_a_row, rows, 0, GL_RGB, GL_UNSIGNED_BYTE, table.data());
}

void Renderer::send_frame(const scene::Pose& pose, const scene::Bounds& model, bool mirrored) {
  const scene::Look& look = pose.look;
  scene::Camera camera = picture_.camera;
  for (vec3* vector : {&camera.eye, &camera.axes[0], &camera.axes[1], &camera.axes[2]}) vector->y *= mirrored ? -1 : 1;
  const vec3 right = camera.axes[0];
  // Occlusion was baked with the shells on, and is too dark for insides that have been opened to the light.
  const float occlusion = 1 - 0.5F * std::max(look.xray, std::min(1.0F, 5 * look.cut));
  const vec3 lit = scene::channels(picture_.light);
  const scene::Indoors& indoors = scene_->indoors;
  Frame frame{.clip_from_world = camera.clip_from_world(),
              .studio_from_world = scene::rotation(scene::y_axis, glm::degrees(std::atan2(right.z, right.x))),
              .plane = pose.plane,
              .eye = {camera.eye, 1 / glm::length(model.size())},
              .shade_origin = {shade_grid_.origin, shade_grid_.cell},
              .shade_scale = {1.0F / shade_grid_.size(), occlusion},
              .middle = {model.centre(), 0},
              .look = {look.xray, look.signal, look.seconds,
                       picture_.selected_part == scene::no_part ? -1 : picture_.selected_part + 1},
              .lit_colour = {lit * lit, 0},
              .lamps = {indoors.lamp_height, indoors.lamp_z, indoors.lamp_pitch, 0}};
  for (size_t hue = 0; hue < scene::hues.size(); ++hue) frame.hues[hue] = {scene::channels(scene::hues[hue]), 0};
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, frame_uniforms_);
  glBufferData(GL_UNIFORM_BUFFER, sizeof frame, &frame, GL_DYNAMIC_DRAW);
}

void Renderer::submit(const Batch& batch) {
  if (batch.triangles() == 0) return;
  batch.draw();
  cost_ = cost_ + Cost{1, batch.triangles()};
}

void Renderer::draw_group(const Program& program, const scene::Pose& pose, int index, bool shells, float opacity) {
  if (!pose.shows(scene_->groups[index])) return;
  const GroupMeshes& group = model_->group(index);
  const Batch& batch = shells ? *group.shells : *group.opaque;
  if (batch.triangles() == 0) return;
  mat4 world_from_group = pose.groups[index].rotation;
  world_from_group[3] = {pose.groups[index].offset, 1};
  program.set("world_from_group", world_from_group);
  program.set("occlusion_origin", {group.grid.origin, group.grid.cell});
  program.set("occlusion_scale", {1.0F / group.grid.size(), opacity});
  bind(Unit::Occlusion, group.occlusion);
  submit(batch);
}

void Renderer::draw_solids(const scene::Pose& pose) {
  Program& program = scene_->is_indoors() ? indoors_ : pose.cuts() ? cut_solid_ : solid_;
  program.use();
  // The depth test spares what is hidden from being shaded, so shells go first, and near groups before far ones.
  std::vector<std::pair<float, int>> order;
  for (int index = 0; index < static_cast<int>(scene_->groups.size()); ++index) {
    if (scene_->groups[index].for_scale || !pose.shows(scene_->groups[index])) continue;
    const float depth = picture_.camera.project(pose.groups[index](model_->group(index).grid.middle())).z;
    order.emplace(std::ranges::find_if(order, [&](const auto& other) { return other.first > depth; }), depth, index);
  }
  for (const bool shells : {true, false}) {
    for (const auto& [depth, index] : order) {
      if (!shells || pose.look.xray == 0) draw_group(program, pose, index, shells, 1);
    }
  }
  if (!pose.cuts()) return;
  solid_.use();
  solid_.set("world_from_group", mat4{1});
  // With no scale, every cap reads the empty corner of whichever volume is bound.
  solid_.set("occlusion_scale", {0, 0, 0, 1});
  submit(model_->caps(pose));
}

// Only the nearest face shows, so that a thing fades as a whole rather than showing its own insides.
void Renderer::draw_fading(const Program& program, const scene::Pose& pose, int index, bool shells, float opacity) {
  glDepthMask(GL_TRUE);
  if (opacity < 1) draw_group(program, pose, index, shells, 0);
  draw_group(program, pose, index, shells, opacity);
  glDepthMask(GL_FALSE);
}

void Renderer::draw_glass(const scene::Pose& pose) {
  const scene::Look& look = pose.look;
  for (int index = 0; index < static_cast<int>(scene_->groups.size()); ++index) {
    if (scene_->groups[index].for_scale && look.compare > 0) {
      solid_.use();
      draw_fading(solid_, pose, index, false, look.compare * look.compare * look.compare);
    }
  }
  if (look.xray == 0) return;
  // The glass is so faint that the order of its layers does not show, and they need no sorting.
  Program& glass = scene_->is_indoors() ? pane_ : glass_;
  glass.use();
  for (int index = 0; index < static_cast<int>(scene_->groups.size()); ++index) {
    if (!scene_->groups[index].for_scale) draw_group(glass, pose, index, true, look.xray);
  }
  if (look.xray == 1) return;
  cut_solid_.use();
  for (int index = 0; index < static_cast<int>(scene_->groups.size()); ++index) {
    if (!scene_->groups[index].for_scale) draw_fading(cut_solid_, pose, index, true, 1 - look.xray);
  }
}

void Renderer::draw_flows(const scene::Pose& pose) {
  const Batch& ribbons = ribbons_.posed(*scene_, pose);
  target_.begin_overlay();
  glDisable(GL_CULL_FACE);
  glEnable(GL_BLEND);
  glDepthMask(GL_FALSE);
  flow_.use();
  flow_.set("strength", vec4{1});
  submit(ribbons);
  if (scene_->is_indoors()) return;
  // Most of a flow runs inside something, so it shows through, more faintly.
  glDepthFunc(GL_GREATER);
  flow_.set("strength", vec4{0.55F});
  submit(ribbons);
}

}  // namespace coldplate::render
