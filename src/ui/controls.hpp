#pragma once

#include "base/value.hpp"
#include "ui/painter.hpp"

namespace coldplate::ui {

Rect rect_of(const base::Value& list);

// The state of an ImGui item that covers a rectangle and draws nothing by itself.
struct Touch {
  bool clicked = false;
  bool hovered = false;
  // From the press to the release, both included, so that a drag's last position counts.
  bool held = false;
  bool began = false;
  vec2 place{0};
};
Touch touch_area(const char* id, const Rect& area);

// Draws each control in the rectangle that its HTML twin was laid out in, and adds {id, value} to `commands` for
// each that the pointer works. A control is {id, kind, box, words, …}: web/elements/twin.ts makes them.
void draw_controls(const Painter& painter, const base::Value& controls, base::Value& commands);

}  // namespace coldplate::ui
