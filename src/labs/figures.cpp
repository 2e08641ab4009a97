#include "labs/figures.hpp"

#include <algorithm>
#include <array>

#include "base/random.hpp"
#include "base/strings.hpp"
#include "chart/axes.hpp"
#include "chart/chart_svg.hpp"
#include "chart/labels.hpp"
#include "chart/text.hpp"
#include "estimate/catalogue.hpp"
#include "estimate/models.hpp"
#include "labs/lab.hpp"

namespace coldplate::labs {
namespace {

// It reads on a phone as it is, and is enlarged on anything wider.
constexpr float figure_width = 380;

// One token's way through the first layers of Mixtral. Its choices are made up.
Message draw_experts(Chart& chart, const words::Subject& text) {
  constexpr int layers = 3;
  constexpr float left = 62;
  constexpr float pitch_down = 62;
  const estimate::ModelPreset& model = *estimate::find_model_preset("mixtral-8x7b");
  const auto experts = static_cast<int>(model.shape.experts);
  const float pitch = (chart.width() - left) / experts;
  const float middle = left + pitch * experts / 2;
  base::Random random(4);
  chart.label({middle, 8}, text("token"), {Ink::Accent, Font::BodyBold, Align::Centre});
  for (int layer = 0; layer < layers; ++layer) {
    const float top = 24 + pitch_down * layer;
    std::vector<bool> visited(experts);
    while (std::ranges::count(visited, true) < model.shape.experts_per_token) visited[random.below(experts)] = true;
    fit_label(chart, {0, top + 31}, {left - 6}, text("layer", {{"number", layer + 1}}), {.ink = Ink::Muted});
    for (int expert = 0; expert < experts; ++expert) {
      const Box box{left + pitch * expert + 2, top + 18, pitch - 4, 26};
      const float x = box.centre().x;
      if (visited[expert])
        chart.line({{middle, top}, {x, box.y}, {x, box.bottom()}, {middle, top + pitch_down}},
                   {.ink = Ink::Accent, .thickness = 2});
      chart.box(box, {.ink = Ink::Blue, .radius = 5, .opacity = visited[expert] ? 1 : 0.2F});
    }
  }
  for (int joint = 0; joint <= layers; ++joint)
    chart.circle({middle, 24 + pitch_down * joint}, 5, {.ink = Ink::Accent});
  const words::Args sizes = {{"name", model.name},
                             {"all", rounded(model.shape.total_params / 1e9)},
                             {"active", rounded(estimate::active_params(model.shape) / 1e9)},
                             {"visited", model.shape.experts_per_token},
                             {"experts", experts}};
  const float top = 38 + pitch_down * layers;
  chart.set_height(top + legend(chart, top,
                                {{text("visited", sizes), {{.ink = Ink::Blue}}},
                                 {text("held", sizes), {{.ink = Ink::Blue, .opacity = 0.2F}}}}));
  return text("summary", sizes);
}

struct Measure {
  const char* key;
  Paint paint;
  double (*of)(const estimate::Accelerator&);
};

double tflops_in(const estimate::Accelerator& chip, estimate::RateFormat format) {
  return chip.dense(format).value_or(base::FlopRate()).in(base::teraflop / base::second);
}

Message draw_growth(Chart& chart, const words::Subject& text) {
  using estimate::Accelerator;
  using enum estimate::RateFormat;
  constexpr std::array ids{"a100_40gb_sxm", "h100_sxm", "b200", "b300"};
  constexpr std::array<Measure, 4> measures{
      {{"narrowest",
        {.ink = Ink::Accent, .finish = Finish::Dashed, .thickness = 2.5F},
        [](const Accelerator& chip) {
          return std::max({tflops_in(chip, Bf16), tflops_in(chip, Fp8), tflops_in(chip, Fp4)});
        }},
       {"arithmetic",
        {.ink = Ink::Accent, .thickness = 2.5F},
        [](const Accelerator& chip) { return tflops_in(chip, Bf16); }},
       {"memory",
        {.ink = Ink::Teal, .thickness = 2.5F},
        [](const Accelerator& chip) { return chip.labelled_memory.in(base::gigabyte); }},
       {"bandwidth", {.ink = Ink::Blue, .thickness = 2.5F}, [](const Accelerator& chip) {
          return chip.bandwidth.in(base::gigabyte / base::second);
        }}}};
  const auto chip = [&](size_t index) -> const Accelerator& {
    return *estimate::find_entry(estimate::accelerators(), ids[index]);
  };
  const Box plot{y_ticks_width, 28, chart.width() - y_ticks_width - 4, 190};
  const Scale times{1, 50, plot.bottom(), plot.y, true};
  const auto x_of = [&](size_t index) {
    return plot.x + 24 + (plot.width - 72) * static_cast<float>(index) / (ids.size() - 1);
  };
  wrap_label(chart, {0, 8}, chart.width(), text("title"), {.font = Font::BodyBold});
  draw_y_axis(chart, plot, times);
  for (size_t index = 0; index < ids.size(); ++index)
    chart.label({x_of(index), plot.bottom() + 14}, text(base::concat({"chips.", ids[index]})),
                {.align = Align::Centre});

  std::vector<LegendEntry> key;
  std::vector<words::Arg> gains;
  for (const Measure& measure : measures) {
    const auto gain = [&](size_t index) { return measure.of(chip(index)) / measure.of(chip(0)); };
    std::vector<Point> points;
    points.reserve(ids.size());
    for (size_t index = 0; index < ids.size(); ++index) points.push_back({x_of(index), times.pixel_of(gain(index))});
    chart.line(points, measure.paint);
    for (const Point point : points) chart.circle(point, 3.5F, {.ink = measure.paint.ink});
    gains.push_back({measure.key, rounded(gain(ids.size() - 1))});
    label_if_clear(chart, {points.back().x + 9, points.back().y}, term("×", rounded(gain(ids.size() - 1))),
                   {.font = Font::SmallBold});
    key.push_back({text(measure.key), {measure.paint}, true});
  }
  chart.set_height(plot.bottom() + 28 + legend(chart, plot.bottom() + 28, key));
  return text("summary", words::Args(gains));
}

}  // namespace

base::Result<std::string> figure_svg(const base::Value& id) {
  const base::Result<std::string> known = base::read_choice("figure", id, {"experts", "growth"});
  if (!known) return known.problem();
  Chart chart(figure_width, 0, true);
  const words::Subject text("figures." + *known);
  const Message summary = *known == "experts" ? draw_experts(chart, text) : draw_growth(chart, text);
  chart.open_gaps();
  return chart_svg(chart, summary);
}

}  // namespace coldplate::labs
