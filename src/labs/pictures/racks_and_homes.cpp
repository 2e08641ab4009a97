#include <algorithm>
#include <cmath>

#include "chart/axes.hpp"
#include "chart/fit.hpp"
#include "labs/answer_scale.hpp"
#include "labs/pictures/cost_picture.hpp"
#include "labs/two_figures.hpp"

namespace coldplate::labs {
namespace {

using Symbol = void (*)(Chart&, const Box&, Paint);

void draw_rack(Chart& chart, const Box& cell, Paint paint) {
  const Box rack{cell.x + 0.16F * cell.width, cell.y, 0.68F * cell.width, cell.height};
  paint.radius = cell.width / 12;
  chart.box(rack, paint);
  for (int server = 0; server < 4; ++server) {
    chart.box({rack.x + 0.18F * rack.width, rack.y + (0.14F + 0.2F * server) * rack.height, 0.64F * rack.width,
               0.09F * rack.height},
              {.ink = Ink::Surface, .opacity = 0.8F});
  }
}

void draw_home(Chart& chart, const Box& cell, Paint paint) {
  const auto at = [&](float across, float down) {
    return Point{cell.x + across * cell.width, cell.y + down * cell.height};
  };
  chart.polygon({at(0.5F, 0.14F), at(0.94F, 0.52F), at(0.94F, 1), at(0.06F, 1), at(0.06F, 0.52F)}, paint);
  chart.polygon({at(0.39F, 0.66F), at(0.61F, 0.66F), at(0.61F, 1), at(0.39F, 1)},
                {.ink = Ink::Surface, .opacity = 0.8F});
}

// Each symbol stands for a round number of them. Fewer than one is a single one, for part of the time.
void draw_many(Chart& chart, const Box& area, const Report& report, const std::string& key, Symbol symbol, Ink ink) {
  const words::Subject text = report.text();
  const double count = report.number(key);
  const int rows = static_cast<int>((area.height - 46) / 26);
  const int columns = static_cast<int>(area.width / 21);
  const double each = count < 1 ? 1 : std::max(1.0, round_ceiling(count / (rows * columns)));
  const words::Args numbers = {{"count", two_figures(count)},
                               {"each", rounded(each)},
                               {"gpus", gpus_in_a_rack},
                               {"time", span_of(AnswerScale(report.inputs()).period * count)}};
  const std::string amount = "chart." + key + (count < 1 ? ".part" : ".many");
  fit_label(chart, {area.x, area.y + 14}, {area.width, 4, 4}, text(amount, numbers), {.font = Font::BodyBold});
  fit_label(chart, {area.x, area.y + 33}, {area.width, 3, 6}, text("chart." + key + ".note", numbers),
            {.ink = Ink::Muted});
  if (count < 1) return symbol(chart, {area.x, area.y + 50, 70, 86}, {.ink = ink});
  const float pitch = area.width / static_cast<float>(columns);
  for (int index = 0; index < std::round(count / each); ++index) {
    const int row = index / columns;
    symbol(chart, {area.x + pitch * (index % columns), area.y + 50 + 26.0F * row, pitch - 3, 22}, {.ink = ink});
  }
}

}  // namespace

void draw_racks_and_homes(Chart& chart, const Box& area, const Report& report) {
  const float half = area.height / 2;
  draw_many(chart, {area.x, area.y, area.width, half}, report, "racks", draw_rack, Ink::Blue);
  draw_many(chart, {area.x, area.y + half, area.width, half}, report, "homes", draw_home, Ink::Amber);
}

}  // namespace coldplate::labs
