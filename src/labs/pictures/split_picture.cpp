#include "labs/pictures/split_picture.hpp"

#include <algorithm>
#include <cmath>

#include "chart/fit.hpp"
#include "chart/text.hpp"
#include "estimate/timetable.hpp"
#include "labs/pictures/dealt_model.hpp"
#include "labs/pictures/glance_frame.hpp"
#include "labs/pictures/segments.hpp"
#include "labs/pictures/stacked_bar.hpp"

namespace coldplate::labs {
namespace {

using base::second;

constexpr Fill sums_fill{{.ink = Ink::Blue}};
constexpr Fill inside_fill{{.ink = Ink::Amber}, Texture::Ribs};
constexpr Fill between_fill{{.ink = Ink::Accent}, Texture::Dots};
constexpr Fill idle_fill{empty_cell};

const char* newest_cut(const estimate::TrainingPlan& plan) {
  if (plan.expert > 1) return "experts";
  if (plan.context > 1) return "context";
  if (plan.pipeline > 1) return "stages";
  if (plan.tensor > 1) return "slices";
  return plan.zero_stage > 0 ? "share" : "copies";
}

// Each rung sets up a job on which the cuts before it have run out.
void draw_ladder(Chart& chart, const Report& report, const estimate::TrainingPlan& plan) {
  const words::Subject text = report.text();
  const std::string newest = newest_cut(plan);
  std::vector<Segment> rungs;
  for (const auto& [id, job] : report.lab().content()["ladder"].fields()) {
    rungs.push_back({text("ladder." + id + ".name"), id == newest, text("ladder." + id + ".show"),
                     with_simplest_plan(report.inputs(), job)});
  }
  draw_segments(chart, {0, 0, chart.width(), 32}, rungs);
  fit_label(chart, {0, 47}, {chart.width(), 0, chart.width() < 520 ? 16.0F : 0}, text("ladder." + newest + ".why"));
}

int most_turns_in(const Box& area) { return std::min(128, static_cast<int>(area.width / 7)); }

void draw_timetable(Chart& chart, const Box& area, const estimate::TrainingPlan& plan) {
  constexpr int most_lanes = 8;
  const auto lanes =
      estimate::Timetable(plan.pipeline, estimate::turns_in(plan)).lanes(most_lanes, most_turns_in(area));
  const float gap = lanes.size() > 4 ? 1.5F : 3;
  const float pitch = (area.height + gap) / static_cast<float>(lanes.size());
  for (size_t lane = 0; lane < lanes.size(); ++lane) {
    const Box track{area.x, area.y + pitch * static_cast<float>(lane), area.width, pitch - gap};
    chart.box(track, {.ink = Ink::Faint, .radius = 2});
    for (const estimate::Turn& turn : lanes[lane]) {
      const auto width = static_cast<float>((turn.end - turn.start) * track.width);
      chart.box({track.x + static_cast<float>(turn.start * track.width), track.y, width > 4 ? width - 1 : width,
                 track.height},
                {.ink = stage_ink(static_cast<int>(lane)),
                 .radius = std::min(2.0F, width / 4),
                 .opacity = turn.backward ? 1 : 0.45F});
    }
  }
}

void draw_step_bar(Chart& chart, const Box& track, const estimate::StepTime& step) {
  draw_stacked_bar(chart, track, step.total().in(second),
                   {{(step.own_work() - step.launching).in(second), sums_fill},
                    {step.talk_in_copy().in(second), inside_fill},
                    {step.gradients.in(second), between_fill},
                    {(step.idle + step.launching).in(second), idle_fill}});
}

}  // namespace

void draw_split(Chart& chart, const Report& report) {
  const words::Subject text = report.text();
  const SplitUp split(report.inputs());
  const bool narrow = chart.width() < 520;
  if (!chart.on_paper()) draw_ladder(chart, report, split.plan);
  const Box dealt{0, chart.on_paper() ? 1.0F : narrow ? 78.0F : 66.0F, chart.width(), narrow ? 136.0F : 156.0F};
  draw_dealt_model(chart, text, dealt, split);

  const Box timetable{0, dealt.bottom() + 24, chart.width(), narrow ? 50.0F : 62.0F};
  draw_heading(
      chart, timetable.y - 13, text("chart.timetable"),
      text(split.plan.pipeline > 1 ? "chart.idle" : "chart.no_idle", {{"share", report.figure("bubble_share").text}}));
  draw_timetable(chart, timetable, split.plan);
  fit_label(chart, {0, timetable.bottom() + 11}, {chart.width()},
            text(estimate::turns_in(split.plan) > most_turns_in(timetable) ? "chart.many_turns" : "chart.turns"),
            {.ink = Ink::Muted});

  const Box bar{0, timetable.bottom() + 52, chart.width(), 22};
  draw_heading(chart, bar.y - 13, text("chart.step"), report.figure("step_seconds").text);
  draw_step_bar(chart, bar, split.step);
  chart.set_height(bar.bottom() + 4 +
                   legend(chart, bar.bottom() + 4,
                          {{text("chart.sums"), sums_fill},
                           {text("chart.inside"), inside_fill},
                           {text("chart.between"), between_fill},
                           {text("chart.waiting"), idle_fill}}));
}

void glance_at_step(Chart& chart, const words::Subject& text, const estimate::StepTime& step) {
  const GlanceFrame frame(chart, GlanceFrame::Keeps::Key);
  draw_step_bar(chart, frame.band(), step);
  frame.caption(0, text("chart.step"));
  frame.key({{text("chart.sums"), sums_fill.paint},
             {text("chart.talk"), inside_fill.paint},
             {text("chart.waiting"), idle_fill.paint}});
}

}  // namespace coldplate::labs
