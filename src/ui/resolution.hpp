#pragma once

#include <algorithm>

#include "ui/window.hpp"

namespace coldplate::ui {

// Lowers a model's resolution while it moves on a slow device. At rest it is always sharp.
class Resolution {
 public:
  // `seconds` is how long the last frame took.
  void adapt(bool moving, double seconds) {
    constexpr double slow = 1.0 / 25;
    constexpr double quick = 1.0 / 50;
    // Coarse steps, because each new size means new buffers.
    if (moving && seconds > slow) moving_ = std::max(0.5F, moving_ - 0.125F);
    if (moving && seconds > 0 && seconds < quick && drawn_ == 1) moving_ = 1;
    if (!moving && drawn_ < 1) moving_ = std::min(1.0F, moving_ + 0.125F);
    drawn_ = moving ? moving_ : 1;
  }

  bool is_lowered() const { return drawn_ < 1; }

  glm::ivec2 pixels(const Window& window) const {
    constexpr float max_pixel_ratio = 2;
    const float scale = drawn_ * std::min(1.0F, max_pixel_ratio / window.pixel_ratio());
    return glm::max(glm::round(scene::vec2{window.pixels()} * scale), 1.0F);
  }

 private:
  float moving_ = 1;
  float drawn_ = 1;
};

}  // namespace coldplate::ui
