#pragma once

#include <memory>
#include <string>

#include "ui/exhibit_view.hpp"
#include "ui/pointers.hpp"

namespace coldplate::ui {

// One widget's canvas. It draws what it is shown and sends commands back, and holds no state worth keeping.
class Stage {
 public:
  Stage(std::string regular_font, std::string bold_font);

  bool is_open() const { return window_.is_open(); }
  // {width, height, pixelRatio, palette, controls, exhibit}. A lab has no `exhibit`.
  void show(const base::Value& shown);
  void point(const PointerEvent& event) { pointers_.add(event); }
  // Draws, `seconds` after the frame before, and returns {again, commands, aboutToSwap, labels, drawCalls, triangles}.
  base::Value frame(double seconds);

 private:
  Window window_;
  Pointers pointers_;
  base::Value controls_;
  int cursor_ = 0;
  std::unique_ptr<ExhibitView> exhibit_;
};

}  // namespace coldplate::ui
