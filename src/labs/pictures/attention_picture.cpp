#include "labs/pictures/attention_picture.hpp"

#include <algorithm>
#include <cmath>

#include "base/strings.hpp"
#include "chart/axes.hpp"
#include "chart/labels.hpp"

namespace coldplate::labs {
namespace {

using namespace base::units;

constexpr Ink plain_ink = Ink::Accent;
constexpr Ink tiled_ink = Ink::Blue;

void draw_place(Chart& chart, const Box& box, const Message& name) {
  chart.box(box, {.ink = Ink::Faint, .radius = 7});
  fit_label(chart, {box.x + 8, box.y + 12}, {0.5F * box.width - 10}, name,
            {.ink = Ink::Muted, .font = Font::SmallBold});
}

void draw_square(Chart& chart, const Box& square, double tiles, Paint paint) {
  const auto cells = static_cast<int>(std::min(tiles, 8.0));
  const float pitch = (square.width + 1) / cells;
  for (int row = 0; row < cells; ++row) {
    for (int column = 0; column < cells; ++column)
      chart.box({square.x + column * pitch, square.y + row * pitch, pitch - 1, pitch - 1}, paint);
  }
}

// The die stands over its memory, and the pipe between them is as wide as what it carries.
void draw_way(Chart& chart, const Report& report, const Box& panel, bool tiled, const estimate::AttentionCost& cost) {
  const words::Subject text = report.text();
  const std::string way = tiled ? "tiled" : "plain";
  const Ink ink = tiled ? tiled_ink : plain_ink;
  fit_label(chart, {panel.x, panel.y + 8}, {panel.width}, text("chart." + way), {ink, Font::BodyBold});
  const Box die{panel.x, panel.y + 22, panel.width, 40};
  const Box memory{panel.x, die.bottom() + 40, panel.width, panel.bottom() - die.bottom() - 40};
  draw_place(chart, die, text("chart.die"));
  draw_place(chart, memory, text("chart.memory"));

  const float side = std::min(memory.height - 16, 0.5F * panel.width - 8);
  const Box square{memory.right() - side - 8, memory.centre().y - side / 2, side, side};
  const base::Bytes traffic = (tiled ? cost.tiled : cost.plain).traffic;
  const float pipe =
      std::max(2.0F, side * static_cast<float>(traffic / std::max(cost.plain.traffic, cost.tiled.traffic)));
  chart.box({square.centre().x - pipe / 2, die.bottom(), pipe, memory.y - die.bottom()},
            {.ink = ink, .opacity = 0.45F});
  const float left = square.x - panel.x - 4;
  fit_label(chart, {panel.x + 8, die.bottom() + 13}, {left - 8}, report.figure(way + "_gb").text,
            {ink, Font::BodyBold});
  fit_label(chart, {panel.x + 8, die.bottom() + 28}, {left - 8}, report.figure(way + "_ms").text, {.ink = Ink::Muted});

  const float tile = std::min(24.0F, 2 * side / static_cast<float>(std::min(cost.passes, 8.0)));
  const Box held{square.centre().x - tile / 2, die.centre().y - tile / 2, tile, tile};
  chart.box(held, {.ink = ink, .finish = tiled ? Finish::Solid : Finish::Outline, .radius = 2, .thickness = 1.5F});
  if (tiled) {
    chart.box(square, {.ink = Ink::Muted, .finish = Finish::Dashed});
  } else {
    draw_square(chart, square, cost.passes, {.ink = ink, .radius = 1});
  }
  fit_label(chart, {memory.x + 8, memory.y + 32}, {left - 8, 0, memory.height - 44},
            text(base::concat({"chart.", way, "_holds"})));
}

void draw_places_on_roof(Chart& chart, const words::Subject& text, const Box& plot, const estimate::Roofline& roof,
                         const estimate::AttentionCost& cost) {
  const auto [low, high] = std::minmax({cost.plain.intensity, cost.tiled.intensity});
  const Scale intensity{std::min({low / 2, 4.0, roof.ridge() / 20}), std::max({3 * high, 3000.0, 5 * roof.ridge()}),
                        plot.x, plot.right(), true};
  const Scale share{intensity.low / roof.ridge(), 1, plot.bottom(), plot.y + 22, true};
  const auto on_roof = [&](double at) { return Point{intensity.pixel_of(at), share.pixel_of(at / roof.ridge())}; };
  draw_x_axis(chart, plot, intensity);
  wrap_label(chart, {plot.right(), plot.bottom() + 29}, plot.width, text("chart.intensity"),
             {.ink = Ink::Muted, .align = Align::Right});
  const Point eaves = on_roof(intensity.low);
  const Point ridge = on_roof(roof.ridge());
  const Point end = on_roof(intensity.high);
  chart.polygon({eaves, ridge, end, {end.x, plot.bottom()}}, {.ink = Ink::Muted, .opacity = 0.08F});
  chart.line({eaves, ridge, end}, {.ink = Ink::Muted, .thickness = 2.5F});
  for (const bool tiled : {true, false}) {
    const double at = (tiled ? cost.tiled : cost.plain).intensity;
    const Point point = on_roof(at);
    const Lettering lettering{tiled ? tiled_ink : plain_ink, Font::SmallBold,
                              point.x > 130 ? Align::Right : Align::Left};
    chart.circle(point, 7.5F, {.ink = Ink::Surface});
    chart.circle(point, 6, {.ink = lettering.ink});
    const Message name =
        text(tiled ? "chart.tiled_busy" : "chart.plain_busy", {{"share", percent(roof.attainable(at) / roof.peak)}});
    // Above the slope there is room to the left, and below it to the right.
    const Point anchor = lettering.align == Align::Right
                             ? Point{point.x - 6, point.y - 15}
                             : Point{point.x + 14, std::min(point.y + 10, plot.bottom() - 8)};
    label_if_clear(chart, anchor, name, lettering);
  }
}

}  // namespace

void draw_attention(Chart& chart, const Report& report, const estimate::AttentionQuestion& question,
                    const estimate::Roofline& roof) {
  const estimate::AttentionCost cost = estimate::attention_cost(question, roof);
  const bool narrow = chart.width() < 480;
  const float gap = narrow ? 10 : 24;
  const Box left{0, 0, (chart.width() - gap) / 2, narrow ? 196.0F : 226.0F};
  draw_way(chart, report, left, false, cost);
  draw_way(chart, report, {left.right() + gap, 0, left.width, left.height}, true, cost);
  wrap_label(chart, {0, left.bottom() + 22}, chart.width(), report.text()("chart.roof"), {.font = Font::BodyBold});
  const Box plot{2, left.bottom() + 34, chart.width() - 4, narrow ? 96.0F : 110.0F};
  chart.set_height(plot.bottom() + 38);
  draw_places_on_roof(chart, report.text(), plot, roof, cost);
}

}  // namespace coldplate::labs
