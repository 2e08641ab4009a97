#include "labs/pictures/cost_picture.hpp"

#include <cmath>

#include "base/strings.hpp"
#include "chart/fit.hpp"
#include "chart/labels.hpp"
#include "labs/pictures/segments.hpp"

namespace coldplate::labs {
namespace {

constexpr float tabs_height = 34;
constexpr float gap = 14;
constexpr float tooth = 6;

// One tab for each of an input's choices.
void draw_tabs(Chart& chart, const Box& track, const Report& report, const std::string& key) {
  std::vector<Segment> segments;
  for (const Choice& choice : report.lab().find_input(key)->choices) {
    const Message label = report.text()(base::concat({"inputs.", key, ".choices.", choice.id}));
    segments.push_back(
        {label, report.inputs().choice(key) == choice.id, label, base::Value::record({{key, choice.id}})});
  }
  draw_segments(chart, track, segments);
}

// A till's slip, torn off at the bottom.
void draw_slip(Chart& chart, const Box& slip) {
  const float shoulder = slip.bottom() - tooth;
  const int teeth = static_cast<int>(slip.width / 14);
  const float pitch = slip.width / static_cast<float>(teeth);
  std::vector<Point> edge{{slip.x, slip.y}, {slip.right(), slip.y}, {slip.right(), shoulder}};
  chart.box({slip.x, slip.y, slip.width, shoulder - slip.y}, {.ink = Ink::Surface});
  for (int index = teeth; index-- > 0;) {
    const float left = slip.x + static_cast<float>(index) * pitch;
    const Point tip{left + pitch / 2, slip.bottom()};
    chart.polygon({{left, shoulder - 0.5F}, {left + pitch, shoulder - 0.5F}, tip}, {.ink = Ink::Surface});
    edge.insert(edge.end(), {tip, {left, shoulder}});
  }
  edge.push_back(edge.front());
  chart.line(std::move(edge), {.ink = Ink::Line});
}

}  // namespace

void draw_receipt(Chart& chart, const Box& slip, const Receipt& receipt) {
  constexpr float margin = 16;
  constexpr float indent = 28;
  constexpr float pitch = 43;
  const float left = slip.x + margin;
  const float right = slip.right() - margin;
  const float width = right - left;
  const auto rule = [&](float y) {
    chart.line({{left, y}, {right, y}}, {.ink = Ink::Muted, .finish = Finish::Dashed, .opacity = 0.4F});
  };
  draw_slip(chart, slip);
  fit_label(chart, {left, slip.y + 23}, {width, 4, 4}, receipt.title, {.font = Font::BodyBold});
  fit_label(chart, {left, slip.y + 42}, {width, 3, 8}, receipt.subtitle, {.ink = Ink::Muted});
  rule(slip.y + 59);
  float y = slip.y + 78;
  for (const ReceiptLine& line : receipt.lines) {
    const bool leads = &line == receipt.lines.data();
    draw_strokes(chart, cost_icon(line.id), {left + 9, y + 1}, 21);
    const Fitted amount =
        fit({right, y}, {0.52F * width, 2, 2}, line.amount, {leads ? Ink::Blue : Ink::Text, Font::Large, Align::Right});
    draw_fitted(chart, amount);
    fit_label(chart, {left + indent, y}, {amount.box.x - left - indent - 6, 5, 3}, line.label,
              {.font = Font::BodyBold});
    fit_label(chart, {left + indent, y + 18}, {width - indent, 1, 8}, line.everyday, {.ink = Ink::Muted});
    y += pitch;
  }
  rule(y - 9);
  fit_label(chart, {left, y + 7}, {width, 5, 7}, receipt.left_out, {.ink = Ink::Muted});
}

void draw_cost(const Report& report, Chart& chart) {
  const Answered answered(report.inputs());
  const float width = chart.width();
  const float top = chart.on_paper() ? 0 : tabs_height + gap;
  const auto receipt = [&](float across) {
    draw_receipt(chart, {0.5F, top + 0.5F, across - 1, receipt_height - 1},
                 receipt_for(report.inputs(), answered, report.number("answers")));
  };
  const auto hardware = [&](const Box& area, bool scaled) {
    if (!answered.footprint) return draw_notice(chart, area, report.summary());
    scaled ? draw_racks_and_homes(chart, area, report) : draw_energy_split(chart, area, report, answered);
  };
  const auto line = [&](const Box& card) {
    draw_energy_line(chart, card, report,
                     answered.footprint ? std::optional(answered.footprint->whole()) : std::nullopt);
  };
  const Box panel{0, top, width, receipt_height};
  chart.set_height(panel.bottom());

  if (width >= 540) {
    const float slip = std::round(0.45F * width);
    receipt(slip);
    hardware({slip + 22, top, width - slip - 22, receipt_height}, report.inputs().choice("scale") != "one");
    // Paper has room for the first row alone.
    if (chart.on_paper()) return;
    draw_tabs(chart, {0, 0, width, tabs_height}, report, "scale");
    line({0, panel.bottom() + 4, width, energy_line_height});
    return chart.set_height(panel.bottom() + 4 + energy_line_height);
  }

  // A phone shows one panel at a time, so that the sliders stay in sight.
  const std::string& picture = report.inputs().choice("picture");
  if (!chart.on_paper()) draw_tabs(chart, {0, 0, width, tabs_height}, report, "picture");
  if (chart.on_paper() || picture == "receipt") return receipt(width);
  if (picture == "split") return hardware(panel, false);
  if (picture == "line") return line(panel);
  draw_tabs(chart, {0, top - 6, width, 30}, report, "scale");
  hardware({0, top + 26, width, receipt_height - 26}, true);
}

}  // namespace coldplate::labs
