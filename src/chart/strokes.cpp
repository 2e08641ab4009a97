#include "chart/strokes.hpp"

#include <cmath>
#include <numbers>

namespace coldplate::chart {

Strokes strokes_of(const base::Value& lines) {
  Strokes strokes;
  for (const base::Value& line : lines.items()) {
    std::vector<float>& points = strokes.emplace_back();
    for (const base::Value& number : line.items()) points.push_back(static_cast<float>(number.number()));
    const auto arc = [&](size_t index) { return static_cast<float>(line["arc"].items()[index].number()); };
    constexpr int steps = 20;
    for (int step = 0; line.has("arc") && step <= steps; ++step) {
      const float angle = (arc(3) + (arc(4) - arc(3)) * step / steps) * std::numbers::pi_v<float> / 180;
      points.insert(points.end(), {arc(0) + arc(2) * std::cos(angle), arc(1) + arc(2) * std::sin(angle)});
    }
  }
  return strokes;
}

void draw_strokes(Chart& chart, const Strokes& strokes, Point centre, float size, Ink ink) {
  for (const std::vector<float>& stroke : strokes) {
    std::vector<Point> points;
    for (size_t index = 0; index + 1 < stroke.size(); index += 2)
      points.push_back(
          {centre.x + (stroke[index] / 24 - 0.5F) * size, centre.y + (stroke[index + 1] / 24 - 0.5F) * size});
    chart.line(std::move(points), {.ink = ink, .thickness = 1.5F});
  }
}

}  // namespace coldplate::chart
