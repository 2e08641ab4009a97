#pragma once

#include "ui/painter.hpp"

namespace coldplate::ui {

inline constexpr float scale_bar_height = 22;

// A bar of a round length, with its left end at `start`.
void draw_scale_bar(const Painter& painter, vec2 start, float pixels_per_mm);

}  // namespace coldplate::ui
