#include "serving_errors.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "chart/axes.hpp"
#include "chart/text.hpp"
#include "least_squares.hpp"

namespace coldplate::fit {
namespace {

using base::Value;

Value speeds_where(const std::vector<Prediction>& predictions, const std::function<bool(const Trial&)>& is_of_kind) {
  std::vector<double> ratios;
  int in_range = 0;
  for (const Prediction& each : predictions) {
    if (!is_of_kind(*each.trial)) continue;
    const double measured = each.trial->run->tokens_per_second;
    ratios.push_back(each.tokens_per_second / measured);
    const double high = std::min(each.ceiling, each.tokens_per_second * estimate::fast_engine_factor);
    if (measured >= each.tokens_per_second * estimate::slow_engine_factor && measured <= high) ++in_range;
  }
  return error_summary(ratios).set("in_range", in_range);
}

}  // namespace

Value errors_by_kind(const std::vector<Prediction>& predictions) {
  Value errors = Value::record();
  const auto add = [&](std::string_view kind, const std::function<bool(const Trial&)>& is_of_kind) {
    errors.set(kind, speeds_where(predictions, is_of_kind));
  };
  add("all", [](const Trial&) { return true; });
  for (const std::string_view kind : {"one_user", "some_users", "many_users"})
    add(kind, [&](const Trial& trial) { return estimate::kind_of_run(trial.question) == kind; });
  add("dense", [](const Trial& trial) { return trial.question.model.experts == 0; });
  add("experts", [](const Trial& trial) { return trial.question.model.experts > 0; });
  add("one_gpu", [](const Trial& trial) { return trial.run->gpus == 1; });
  add("tensor_split",
      [](const Trial& trial) { return trial.run->gpus > 1 && trial.run->split == estimate::Split::Tensor; });
  add("expert_split", [](const Trial& trial) { return trial.run->split == estimate::Split::Expert; });
  add("server", [](const Trial& trial) { return trial.run->engine == estimate::Engine::Server; });
  add("desktop", [](const Trial& trial) { return trial.run->engine == estimate::Engine::Desktop; });

  std::vector<double> waits;
  for (const Prediction& each : predictions) {
    if (const auto& measured = each.trial->run->first_token) waits.push_back(each.first_token / *measured);
  }
  return errors.set("first_token", error_summary(waits));
}

chart::Chart error_plot(const std::vector<Prediction>& predictions) {
  using namespace chart;
  Chart plot(560, 0);
  const Box area{y_ticks_width + 10, 34, 484, 420};
  const Scale across{1, 1000, area.x, area.right(), true};
  const Scale up{1, 1000, area.bottom(), area.y, true};
  const auto at = [&](double measured, double estimated) {
    return Point{across.pixel_of(measured), up.pixel_of(estimated)};
  };
  plot.set_height(area.bottom() + 76);
  plot.box({0, 0, plot.width(), plot.height()}, {.ink = Ink::Surface});
  plot.label({10, 16}, "Estimated tokens a second, for each user", {.ink = Ink::Muted});
  plot.label({area.right(), area.bottom() + 32}, "Measured", {.ink = Ink::Muted, .align = Align::Right});
  draw_x_axis(plot, area, across);
  draw_y_axis(plot, area, up);

  constexpr double slow = estimate::slow_engine_factor;
  constexpr double fast = estimate::fast_engine_factor;
  constexpr Paint band{.ink = Ink::Muted, .opacity = 0.15F};
  plot.polygon({at(1, 1), at(1, 1 / slow), at(1000 * slow, 1000), at(1000, 1000), at(1000, 1000 / fast), at(fast, 1)},
               band);
  plot.line({at(1, 1), at(1000, 1000)}, {.ink = Ink::Muted});
  for (const Prediction& each : predictions) {
    const std::string_view kind = estimate::kind_of_run(each.trial->question);
    const Ink ink = kind == "one_user" ? Ink::Teal : kind == "some_users" ? Ink::Blue : Ink::Red;
    plot.circle(at(each.trial->run->tokens_per_second, each.tokens_per_second), 2.2F, {.ink = ink, .opacity = 0.6F});
  }
  legend(plot, area.bottom() + 46,
         {{"One user", {{.ink = Ink::Teal}}},
          {"2 to 64", {{.ink = Ink::Blue}}},
          {"Over 64", {{.ink = Ink::Red}}},
          {"The range shown", {band}}});
  return plot;
}

}  // namespace coldplate::fit
