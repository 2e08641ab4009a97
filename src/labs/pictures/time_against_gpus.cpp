#include "labs/pictures/time_against_gpus.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "chart/axes.hpp"
#include "chart/callouts.hpp"

#include "chart/fit.hpp"
#include "chart/targets.hpp"
#include "chart/text.hpp"
#include "estimate/catalogue.hpp"

namespace coldplate::labs {
namespace {

using namespace base::units;
using base::Value;
using estimate::TrainingTimeQuestion;

constexpr Paint perfect_paint{.ink = Ink::Muted, .finish = Finish::Dashed, .thickness = 1.5F};
constexpr Paint real_paint{.ink = Ink::Blue, .thickness = 3};
constexpr Paint run_paint{.ink = Ink::Green};
constexpr Paint lost_paint{.ink = Ink::Red, .opacity = 0.25F};

// A narrow plot is taller, to make room for the names of the runs.
Box plot_of(float width) { return {y_ticks_width, 30, width - y_ticks_width - 8, width < 560 ? 290.0F : 280.0F}; }

// Both scales stay still for everyday figures, so that it is the line that is seen to move.
Scale gpu_scale(const Box& plot, double gpus) {
  return {std::min(10.0, power_of_ten_below(gpus)), std::max(1e6, power_of_ten_above(gpus)), plot.x, plot.right(),
          true};
}

Scale day_scale(const Box& plot, base::Duration ideal, std::optional<base::Duration> likely) {
  const auto [shortest, longest] = std::minmax({ideal.in(day), likely.value_or(ideal).in(day)});
  return {std::min(1.0, power_of_ten_below(shortest)), std::max(1e3, power_of_ten_above(longest)), plot.bottom(),
          plot.y, true};
}

struct Axes {
  Box plot;
  Scale gpus;
  Scale days;

  Point at(double gpu_count, double day_count) const { return {gpus.pixel_of(gpu_count), days.pixel_of(day_count)}; }
};

// Leaves out the stretches that are held at the plot's top or bottom edge.
void draw_curve(Chart& chart, const Box& plot, const std::vector<Point>& points, Paint paint) {
  const auto inside = [&](Point point) { return point.y > plot.y && point.y < plot.bottom(); };
  const auto first = std::ranges::find_if(points, inside);
  if (first == points.end()) return;
  const auto last = std::find_if(points.rbegin(), points.rend(), inside).base();
  std::vector<Point> shown(first == points.begin() ? first : first - 1, last == points.end() ? last : last + 1);
  // Dashes start afresh on each segment, and the dashed curve is straight.
  if (paint.finish == Finish::Dashed) shown = {shown.front(), shown.back()};
  chart.line(shown, paint);
}

// Returns the points of both curves, for labels to keep clear of.
std::vector<Point> draw_curves(Chart& chart, const Axes& axes, const LikelyTime& likely) {
  TrainingTimeQuestion question = likely.question();
  // The lost time is not convex, so it is filled in strips. Whole pixels leave no seams between them.
  constexpr float strip = 2;
  const int samples = static_cast<int>(axes.plot.width / strip);
  std::vector<Point> perfect;
  std::vector<Point> real;
  for (int sample = 0; sample <= samples; ++sample) {
    const float x = axes.plot.x + strip * sample;
    question.gpus = axes.gpus.value_at(x);
    const std::optional<base::Duration> time = likely.on(question.gpus);
    perfect.push_back({x, axes.days.pixel_of(estimate::training_time(question).ideal.in(day))});
    real.push_back({x, time ? axes.days.pixel_of(time->in(day)) : axes.plot.y});
    const float lost = perfect.back().y - real.back().y;
    if (lost > real_paint.thickness / 2) chart.box({x - strip / 2, real.back().y, strip, lost}, lost_paint);
  }
  draw_curve(chart, axes.plot, perfect, perfect_paint);
  draw_curve(chart, axes.plot, real, real_paint);
  real.insert(real.end(), perfect.begin(), perfect.end());
  return real;
}

struct Run {
  const Value* entry = nullptr;
  double days = 0;
  Point place;
  bool chosen = false;
  std::optional<Box> name;

  float size() const { return chosen ? 7 : 4; }
};

// Those whose number of GPUs was published.
std::vector<Run> runs_on(const Axes& axes, const Inputs& inputs) {
  std::vector<Run> runs;
  for (const Value& entry : estimate::catalogue_table("runs")) {
    const double gpus = entry.at("inputs.gpus").number();
    if (gpus == 0) continue;
    const double days = entry["days"].number(entry["gpu_hours"].number() / gpus * (hour / day));
    const bool chosen = std::ranges::all_of(
        entry["inputs"].fields(), [&](const base::Field& input) { return inputs.values()[input.key] == input.value; });
    runs.push_back({&entry, days, axes.at(gpus, days), chosen});
  }
  return runs;
}

Message caption_of(const words::Subject& text, const char* key, const Run& run) {
  return text(key, {{"name", (*run.entry)["name"].text()},
                    {"days", rounded(run.days)},
                    {"gpus", run.entry->at("inputs.gpus").number()}});
}

void draw_diamond(Chart& chart, Point centre, float size, Paint paint) {
  const auto [x, y] = centre;
  chart.polygon({{x, y - size}, {x + size, y}, {x, y + size}, {x - size, y}}, paint);
}

// A run that is too crowded to tap by its diamond is tapped by its name.
void draw_runs(Chart& chart, const words::Subject& text, const std::vector<Run>& runs) {
  std::vector<Point> places;
  places.reserve(runs.size());
  for (const Run& run : runs) places.push_back(run.place);
  const std::vector<std::optional<Box>> at_diamonds = targets_round(places);
  for (size_t index = 0; index < runs.size(); ++index) {
    if (!at_diamonds[index]) places[index] = runs[index].name.value_or(Box{}).centre();
  }
  const std::vector<std::optional<Box>> targets = targets_round(places);
  for (size_t index = 0; index < runs.size(); ++index) {
    const Run& run = runs[index];
    draw_diamond(chart, run.place, run.size() + 1.5F, {.ink = Ink::Surface});
    draw_diamond(chart, run.place, run.size(), run_paint);
    if (const std::optional<Box>& target = targets[index]; target && target->right() <= chart.width()) {
      chart.hotspot({*target, caption_of(text, "chart.try_run", run), (*run.entry)["inputs"]});
    }
  }
}

float crowding_at(Point place, const std::vector<Run>& runs) {
  float crowding = 0;
  for (const Run& run : runs) crowding += 1 / (1 + std::hypot(run.place.x - place.x, run.place.y - place.y));
  return crowding;
}

// Labels the visitor's job and then the runs, and returns the runs for whose names there was room.
std::vector<Run> name_points(Chart& chart, const Box& plot, std::vector<Point> curves, Point yours,
                             const Message& answer, std::vector<Run> runs) {
  std::vector<Point> markers{yours};
  for (const Run& run : runs) markers.push_back(run.place);
  Callouts callouts(chart, plot, std::move(markers), std::move(curves));
  callouts.add(yours, 9, answer, {.ink = Ink::Blue, .font = Font::BodyBold});
  // The most crowded have the least choice, so they choose first.
  std::vector<std::pair<float, size_t>> order;
  order.reserve(runs.size());
  for (size_t index = 0; index < runs.size(); ++index) order.emplace_back(-crowding_at(runs[index].place, runs), index);
  std::ranges::sort(order);
  for (const auto& [rank, index] : order) {
    Run& run = runs[index];
    run.name = callouts.add(
        run.place, run.size(), (*run.entry)["name"].text(),
        {.ink = run.chosen ? run_paint.ink : Ink::Muted, .font = run.chosen ? Font::SmallBold : Font::Small});
  }
  // The chosen one is also named above the plot.
  std::erase_if(runs, [](const Run& run) { return !run.name && !run.chosen; });
  return runs;
}

}  // namespace

void draw_time_against_gpus(Chart& chart, const Report& report, const LikelyTime& likely) {
  const words::Subject text = report.text();
  const TrainingTimeQuestion& question = likely.question();
  const std::optional<base::Duration> time = likely.on(question.gpus);
  const Box plot = plot_of(chart.width());
  const Axes axes{plot, gpu_scale(plot, question.gpus), day_scale(plot, estimate::training_time(question).ideal, time)};
  draw_x_axis(chart, plot, axes.gpus);
  draw_y_axis(chart, plot, axes.days);
  wrap_label(chart, {plot.centre().x, plot.bottom() + x_ticks_height + 9}, plot.width, text("chart.gpus"),
             {.ink = Ink::Muted, .align = Align::Centre});
  const std::vector<Point> curves = draw_curves(chart, axes, likely);

  const std::vector<Run> runs = runs_on(axes, report.inputs());
  const auto chosen = std::ranges::find_if(runs, &Run::chosen);
  const bool trying = chosen != runs.end();
  label_ends(chart, {0, 9}, chart.width(), {text("chart.days"), {.font = Font::BodyBold}},
             {trying ? caption_of(text, "chart.took", *chosen) : text("chart.tap"),
              {run_paint.ink, trying ? Font::SmallBold : Font::Small}});
  const Point yours = axes.at(question.gpus, time ? time->in(day) : axes.days.high);
  chart.line({yours, {yours.x, plot.bottom()}}, {.ink = Ink::Blue, .opacity = 0.45F});

  const Message& answer = report.figure("likely_days").text;
  draw_runs(chart, text, name_points(chart, plot, curves, yours, answer, runs));
  chart.circle(yours, 7, {.ink = Ink::Blue, .finish = Finish::Outline, .thickness = 3});
  if (!trying) chart.circle(yours, 5.5F, {.ink = Ink::Surface});

  const float legend_top = plot.bottom() + x_ticks_height + 20;
  chart.set_height(legend_top + legend(chart, legend_top,
                                       {{text("chart.real"), {real_paint}, true},
                                        {text("chart.perfect"), {perfect_paint}, true},
                                        {text("chart.lost"), {lost_paint}}}));
}

double gpus_under(float x, float width, double gpus) {
  const double exact = gpu_scale(plot_of(width), gpus).value_at(x);
  const double step = std::max(1.0, power_of_ten_below(exact) / 10);
  return step * std::round(exact / step);
}

}  // namespace coldplate::labs
