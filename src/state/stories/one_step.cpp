#include "state/stories/one_step.hpp"

#include <algorithm>
#include <cmath>

#include "estimate/training_time.hpp"
#include "labs/accelerator_input.hpp"
#include "labs/country_input.hpp"
#include "labs/two_figures.hpp"
#include "sim/direction.hpp"

namespace coldplate::state {
namespace {

using namespace base::units;
using labs::two_figures;

// As the other labs have them at first.
constexpr double usual_pue = 1.1;
constexpr double whole_run_tokens = 15e12;

labs::Inputs usual_site() {
  return labs::Inputs(
      base::Value::record({{"country", labs::country_input().initial}, {"cooling", labs::cooling_input().initial}}));
}

Message size_of(base::Bytes bytes) { return labs::rounded(labs::to_digits(bytes.in(byte)) * byte); }

Message millions(double count) { return words::rounded(labs::to_digits(count / 1e6)); }

}  // namespace

labs::Lab one_step() {
  std::vector<labs::Input> inputs = labs::split_inputs();
  inputs.insert(inputs.begin(), depth_input());
  return story_table("one-step", inputs);
}

StepTelling::StepTelling(const StoryState& state)
    : Telling(state), split_(inputs()), story_(chapters(), split_.plan, split_.step) {}

std::optional<estimate::Footprint> StepTelling::footprint() const {
  if (!split_.chip.power) return std::nullopt;
  static const labs::Inputs site = usual_site();
  const estimate::Country& country = labs::country_of(site);
  const base::Duration gpu_time = split_.step.gpus * split_.step.total();
  const base::Energy gpus = estimate::training_energy(gpu_time, *split_.chip.power, 1);
  const double kwh = usual_pue * gpus.in(kilowatt_hour);
  return estimate::Footprint{.gpus = gpus,
                             .building = (usual_pue - 1) * gpus,
                             .cooling_ml = 1000 * labs::cooling_litres_per_kwh(site) * gpus.in(kilowatt_hour),
                             .grid_ml = 1000 * country.litres_per_kwh.value_or(0) * kwh,
                             .grams_co2 = country.grams_co2_per_kwh.value * kwh};
}

words::Args StepTelling::figures() const {
  const auto& [chip, job, plan, room, fault, memory, step] = split_;
  const estimate::Reliability reliability;
  const auto share_of = [&](base::Duration time) { return words::percent(time / step.total()); };
  return {{"gpus", job.gpus},
          {"chip", labs::name_of(chip)},
          {"params", two_figures(inputs().number("params_b"))},
          {"copies", std::floor(split_.copies())},
          {"slices", plan.tensor},
          {"stages", plan.pipeline},
          {"zero_stage", plan.zero_stage},
          {"batches", plan.accumulation},
          {"tokens_m", millions(step.tokens)},
          {"steps", words::rounded(labs::to_digits(whole_run_tokens / step.tokens))},
          {"run", labs::span_of(step.total() * (whole_run_tokens / step.tokens))},
          {"step", two_figures(step.total())},
          {"bubble", words::percent(estimate::bubble_share(plan))},
          {"activations", size_of(memory.activations)},
          {"peak", size_of(memory.total())},
          {"room", size_of(room)},
          {"link", labs::rounded(job.fabric.inside(plan.tensor))},
          {"port", labs::rounded(job.fabric.port)},
          {"slices_share", share_of(step.tensor)},
          {"sum_share", share_of(step.gradients)},
          {"update", two_figures(step.update)},
          {"mfu", words::percent(estimate::utilisation(job, step))},
          {"between", labs::span_of(year / (job.gpus * reliability.failures_per_gpu_year))},
          {"interval", labs::span_of(reliability.checkpoint_interval)},
          {"restart", labs::span_of(reliability.restart)},
          {"lost_steps", two_figures(std::ceil(reliability.checkpoint_interval / 2 / step.total()))}};
}

std::string_view StepTelling::exception_in(const sim::Chapter& chapter) const {
  const estimate::TrainingPlan& plan = split_.plan;
  if (chapter.id == "slices") return plan.tensor == 1 ? "_uncut" : split_.straddles() ? "_straddling" : "";
  if (chapter.id == "sum") return split_.copies() * plan.context == 1 ? "_uncut" : "";
  return plan.pipeline == 1 ? "_uncut" : "";
}

Totals StepTelling::totals() const { return totals_of(footprint()); }

void StepTelling::sum_up(Told& told) const {
  const words::Args quoted = figures();
  told.receipt = {text()("receipt.title"), text()("receipt.subtitle", quoted),
                  labs::footprint_lines(footprint(), labs::country_of(usual_site())), text()("receipt.left_out")};
  if (!split_.fits())
    told.warnings.push_back(text()(split_.fault == estimate::SplitFault::None ? "no_room" : "no_split", quoted));
}

void StepTelling::furnish(StoryPanel& panel) const {
  constexpr int most_lanes = 8;
  constexpr int most_turns = 32;
  const double scale = story_.pipeline_share();
  const double summed = scale + split_.step.gradients / split_.step.total();
  for (int lane = 0; const std::vector<estimate::Turn>& turns : story_.timetable().lanes(most_lanes, most_turns)) {
    for (const estimate::Turn& turn : turns)
      panel.timetable.push_back({lane, turn.backward ? "backward" : "forward", scale * turn.start, scale * turn.end});
    panel.timetable.push_back({lane++, "gradients", scale, summed});
  }
}

double StepTelling::show(double time, StoryFrame& frame) const {
  const sim::Moment moment = timeline().at(time);
  const base::Value& script = chapters().items()[moment.chapter];
  frame.making = story_.done(moment);
  frame.count = text()("count", {{"share", words::percent(std::floor(100 * frame.making) / 100)}});
  std::vector<std::string> notes;
  frame.cue = sim::direct(script, timeline(), moment, split_.job.gpus, split_.plan.pipeline > 1 ? 1 : 0, notes);
  if (frame.cue.set.exhibit == "cluster") frame.cue.set.count = std::clamp(split_.job.gpus, 8.0, 1e5);
  story_.act(frame.cue, script, moment);
  const words::Args quoted = {
      {"copies", std::floor(split_.copies())}, {"slices", split_.plan.tensor}, {"stages", split_.plan.pipeline}};
  for (const std::string& id : notes) frame.notes.push_back(text()("notes." + id, quoted));
  return frame.making;
}

}  // namespace coldplate::state
