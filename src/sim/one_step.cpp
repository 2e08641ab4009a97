#include "sim/one_step.hpp"

#include <algorithm>
#include <cmath>

#include "sim/direction.hpp"

namespace coldplate::sim {
namespace {

constexpr float resting = 0.3F;
// More could not be told apart in a hall.
constexpr double most_stages = 16;

}  // namespace

OneStep::OneStep(const base::Value& chapters, const estimate::TrainingPlan& plan, const estimate::StepTime& step)
    : plan_(plan),
      timetable_(plan.pipeline, estimate::turns_in(plan)),
      whole_(step.total()),
      pipeline_(whole_ - step.gradients - step.update) {
  // The first micro-batch is followed to the end and back, and the rest are seen from inside a server.
  const double there = timetable_.forward(plan.pipeline - 1, 0).end;
  const double back = estimate::turns_in(plan) > 1 ? timetable_.backward(0, 0).end : 1;
  for (const base::Value& chapter : chapters.items()) {
    const std::string& id = chapter["id"].text();
    const base::Duration real = id == "forward"    ? pipeline_ * there
                                : id == "backward" ? pipeline_ * (back - there)
                                : id == "slices"   ? pipeline_ * (1 - back)
                                : id == "sum"      ? step.gradients
                                : id == "update"   ? step.update
                                                   : base::Duration();
    timeline_.add(id, real, {chapter["slowdown"].number(), chapter["shortest"].number(), chapter["longest"].number()});
  }
}

double OneStep::done(const Moment& moment) const {
  const double share = moment.real / whole_;
  // Sums of times leave dust, which must not keep the step from its end.
  return share > 1 - 1e-12 ? 1 : share;
}

void OneStep::act(Cue& cue, const base::Value& script, const Moment& moment) const {
  const std::string& id = script["id"].text();
  const auto share = static_cast<float>(moment.share);
  cue.level = 1;
  if (id == "slices") {
    cue.lit = plan_.tensor;
    cue.exchanging = 1;
  }
  if (id == "update") {
    cue.flicker = 0.6F;
    cue.glow = 0.6F;
  }
  if (cue.set.units != "rack") return;

  const double shown = std::min(most_stages, plan_.pipeline);
  const bool on_timetable = id == "forward" || id == "backward";
  cue.sending = script["sending"].text();
  cue.broken = id == "failure" && share > 0.2F;
  cue.front = static_cast<float>(shown) * (id == "backward" ? 1 - share : share);
  for (int stage = 0; stage < shown; ++stage) {
    const double real_stage = std::floor(stage * plan_.pipeline / shown);
    const bool busy =
        on_timetable ? timetable_.is_busy(real_stage, moment.real / pipeline_) : id != "deal" || stage == 0;
    const float running = id == "failure" ? 1 - ramp(0.3, 0.5, share) : id == "restart" ? ramp(0.35, 0.75, share) : 1;
    cue.stages.push_back((busy ? 1 : resting) * running);
  }
}

}  // namespace coldplate::sim
