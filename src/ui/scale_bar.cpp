#include "ui/scale_bar.hpp"

#include <cmath>

#include "exhibits/exhibit.hpp"

namespace coldplate::ui {

void draw_scale_bar(const Painter& painter, vec2 start, float pixels_per_mm) {
  constexpr float longest = 100;
  const double most = longest / pixels_per_mm;
  const double power = std::pow(10, std::floor(std::log10(most)));
  const double mm = power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
  const std::string text = mm >= 1000 ? exhibits::shared_text()("scale.metres", {{"length", mm / 1000}})
                                      : exhibits::shared_text()("scale.millimetres", {{"length", mm}});
  const vec2 end = start + vec2{mm * pixels_per_mm, 0};
  constexpr vec2 tick{0, 5};
  painter.box({start - vec2{6, 12}, {end.x - start.x + painter.text_width(text, Font::SmallBold) + 19, 19}},
              {.ink = Ink::Surface, .radius = 6, .opacity = 0.88F});
  painter.line({start - tick, start, end, end - tick}, {.ink = Ink::Muted, .thickness = 1.5F});
  painter.text(end + vec2{7, -2.5F}, text, {Ink::Muted, Font::SmallBold});
}

}  // namespace coldplate::ui
