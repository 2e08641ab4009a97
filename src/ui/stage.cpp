#include "ui/stage.hpp"

#include <imgui.h>

#include <utility>

#include "ui/controls.hpp"

namespace coldplate::ui {

using base::Value;

Stage::Stage(std::string regular_font, std::string bold_font)
    : window_(std::move(regular_font), std::move(bold_font)) {}

void Stage::show(const Value& shown) {
  window_.resize({shown["width"].number(), shown["height"].number()}, static_cast<float>(shown["pixelRatio"].number()));
  window_.set_palette(shown["palette"]);
  controls_ = shown["controls"];
  if (!shown.has("exhibit")) return;
  if (!exhibit_) exhibit_ = std::make_unique<ExhibitView>();
  exhibit_->show(shown["exhibit"]);
}

Value Stage::frame(double seconds) {
  Value commands = Value::list();
  const float pinch = pointers_.pump();
  window_.begin_frame();
  const Painter painter(window_);
  // Even under a picture that covers it: Chromium clears the canvas at a frame's first draw, and a blit is not one.
  render::clear_canvas();
  if (exhibit_) {
    exhibit_->draw_model(window_, seconds, commands);
    exhibit_->draw_labels(painter, commands);
  }
  draw_controls(painter, controls_, commands);
  if (exhibit_) exhibit_->take_gestures(window_, pinch, commands);
  // The backend sets the cursor at the start of a frame, and there may be no next one.
  const bool new_cursor = std::exchange(cursor_, ImGui::GetMouseCursor()) != ImGui::GetMouseCursor();
  window_.end_frame();

  render::Cost cost = exhibit_ ? exhibit_->cost() : render::Cost{};
  for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) cost.draw_calls += list->CmdBuffer.Size;
  cost.triangles += ImGui::GetDrawData()->TotalIdxCount / 3;
  return Value::record({{"again", Pointers::pending() || new_cursor || (exhibit_ && exhibit_->wants_frame())},
                        {"commands", commands},
                        {"aboutToSwap", exhibit_ && exhibit_->about_to_swap()},
                        {"labels", exhibit_ ? exhibit_->labels() : Value::list()},
                        {"drawCalls", cost.draw_calls},
                        {"triangles", cost.triangles}});
}

}  // namespace coldplate::ui
