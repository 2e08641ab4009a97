#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "estimate/split_search.hpp"
#include "labs/accelerator_input.hpp"
#include "labs/follow.hpp"
#include "labs/model_input.hpp"
#include "labs/pictures/split_picture.hpp"
#include "labs/split_working.hpp"
#include "labs/two_figures.hpp"

namespace coldplate::labs::each {
namespace {

using namespace base::units;

// In the order of estimate::SplitFault.
constexpr std::array<const char*, 7> fault_keys{"", "heads", "layers", "sequence", "experts", "gpus", "expert_gpus"};

Message fault_of(const Report& report, const SplitUp& split) {
  const estimate::Workload& work = split.job.work;
  const bool dense = split.fault == estimate::SplitFault::Experts && work.experts == 0;
  return report.text()(base::concat({"faults.", dense ? "dense" : fault_keys[static_cast<size_t>(split.fault)]}),
                       report.with_inputs({{"heads", work.heads},
                                           {"layers", work.layers},
                                           {"experts", work.experts},
                                           {"pieces", split.plan.pipeline * split.plan.interleave},
                                           {"each_copy", split.plan.gpus_per_copy()},
                                           {"holders", split.copies() * split.plan.context}}));
}

Message cuts_of(const words::Subject& text, const estimate::TrainingPlan& plan) {
  std::vector<Message> cuts;
  for (const auto& [key, count] : {std::pair{"slices", plan.tensor},
                                   {"stages", plan.pipeline},
                                   {"context", plan.context},
                                   {"experts", plan.expert}}) {
    if (count > 1) cuts.push_back(text(base::concat({"cuts.", key}), {{"count", count}}));
  }
  return cuts.empty() ? text("cuts.none") : text("cuts.some", {{"cuts", words::listed(cuts, "times")}});
}

Message largest_loss(const words::Subject& text, const SplitUp& split) {
  const estimate::StepTime& step = split.step;
  const std::array<std::pair<base::Duration, const char*>, 5> losses{{{step.idle, "idle"},
                                                                      {step.talk_in_copy(), "talk"},
                                                                      {step.gradients, "gradients"},
                                                                      {step.redone, "redone"},
                                                                      {step.launching, "launching"}}};
  const auto [time, key] = std::ranges::max(losses, {}, [](const auto& loss) { return loss.first; });
  // The picture gives the bubble, which is nearly all of the idling unless the layers divide badly.
  const double bubble = estimate::bubble_share(split.plan);
  if (time == step.idle && time / step.total() < 1.2 * bubble)
    return text("losses.bubble", {{"share", percent(bubble)}});
  return text(base::concat({"losses.", key}), {{"share", percent(time / step.total())}});
}

// Offers the best split, and returns whether it is the one on show.
bool search(Report& report, const SplitUp& split) {
  // Anything closer is well within the estimate's error.
  constexpr double worth_changing = 1.005;
  const double step_tokens = std::max(report.inputs().number("batch_tokens"), split.fits() ? split.step.tokens : 0);
  const estimate::BestSplit best = estimate::best_split(split.job, split.room, step_tokens);
  const bool is_best = split.fits() && best.tokens_per_gpu <= worth_changing * split.step.tokens_per_gpu();
  if (!is_best && !best.plan) {
    report.output("best_mfu", {}, report.text()("no_split"));
    return false;
  }
  const estimate::TrainingPlan plan = is_best ? split.plan : best.plan.value_or(split.plan);
  const double mfu = estimate::utilisation(split.job, estimate::step_time(split.job, plan));
  report.output("best_mfu", mfu, percent(mfu));
  report.step("search", {{"cuts", best.cuts},
                         {"tokens", step_tokens},
                         {"mfu", percent(mfu)},
                         {"reasons", words::listed(reasons_for(report.text(), split.job, plan), "spaces")}});
  if (!is_best) report.offer("best", inputs_for(plan));
  return is_best;
}

void warn_of_limits(Report& report, const SplitUp& split) {
  const Message name = name_of(split.chip);
  if (id_of(split.job.fabric.format) != report.inputs().choice("format"))
    report.warn("format", {{"name", name}, {"format", name_of(split.job.fabric.format)}});
  if (split.job.gpus > 1 && (!split.chip.clusterable || split.chip.pairs_only))
    report.warn("slow_links", {{"name", name}});
  if (split.plan.interleave > 1 && split.plan.accumulation < split.plan.pipeline) report.warn("no_rounds");
  if (split.job.work.experts > 0) report.warn("experts");
  warn_of_guessed_model(report);
}

void evaluate(const Inputs& inputs, Report& report) {
  const words::Subject text = report.text();
  const SplitUp split(inputs);
  const auto& [chip, job, plan, room, fault, memory, step] = split;
  const int digits = digits_against(memory.total().in(byte), room.in(byte));
  const double mfu = estimate::utilisation(job, step);
  report.output("mfu", mfu, percent(mfu));
  report.output("peak_gb", memory.total().in(gigabyte), rounded(memory.total(), digits));
  const auto [weight, gradient, optimiser] = estimate::state_widths(job.optimiser);
  const base::Bytes state = inputs.number("params_b") * 1e9 * (weight + gradient + optimiser);
  report.output("state_gb", state.in(gigabyte), rounded(state));
  report.output("tokens_per_s_per_gpu", step.tokens_per_gpu(), two_figures(step.tokens_per_gpu()));
  report.output("bubble_share", estimate::bubble_share(plan), percent(estimate::bubble_share(plan)));
  report.output("communication_share", step.talk() / step.total(), percent(step.talk() / step.total()));
  report.output("step_seconds", step.total().in(second), two_figures(step.total()));
  report.output("step_tokens", step.tokens, rounded(step.tokens));
  report.output("gpus_per_copy", plan.gpus_per_copy(), rounded(plan.gpus_per_copy()));
  report.output("copies", split.copies(), rounded(split.copies()));
  show_split_working(report, split);
  const bool is_best = search(report, split);

  const bool impossible = fault != estimate::SplitFault::None;
  const std::vector<Message> reasons = reasons_for(text, job, plan);
  const words::Args figures = {{"gpus", job.gpus},
                               {"mfu", percent(mfu)},
                               {"peak", report.figure("peak_gb").text},
                               {"room", rounded(room, digits)},
                               {"speed", report.figure("tokens_per_s_per_gpu").text},
                               {"copies", split.copies()},
                               {"cuts", cuts_of(text, plan)},
                               {"loss", largest_loss(text, split)},
                               {"domain", job.fabric.domain},
                               {"talk", percent(step.tensor / step.total())},
                               {"reasons", words::listed({reasons[0], reasons[1]}, "spaces")},
                               {"fault", impossible ? fault_of(report, split) : Message()}};
  const char* const verdict = impossible ? "split" : split.fits() ? "fits" : "memory";
  report.decide(verdict, split.fits() ? Tone::Neutral : Tone::Bad, figures);
  const bool hopeless = !impossible && report.figure("best_mfu").value.is_null();
  report.answer(is_best                             ? "best"
                : hopeless                          ? "hopeless"
                : split.fits() && split.straddles() ? "straddling"
                                                    : verdict,
                figures);
  report.limit("tensor", job.fabric.domain, figures);
  warn_of_limits(report, split);
  report.drive("gpus", job.gpus);
  report.drive("stages", split.fits() ? plan.pipeline : 0);
  report.drive("network_share", split.fits() ? std::min(1.0, step.on_network / step.total()) : 0);
}

void picture_of_parallelism(const Report& report, Chart& chart) { draw_split(chart, report); }

}  // namespace

Lab parallelism() {
  return {.id = "parallelism",
          .inputs = split_inputs(),
          .outputs = {{"mfu", "share"},
                      {"peak_gb", "GB"},
                      {"state_gb", "GB"},
                      {"tokens_per_s_per_gpu", "tokens/s"},
                      {"bubble_share", "share"},
                      {"communication_share", "share"},
                      {"step_seconds", "s"},
                      {"step_tokens", "tokens"},
                      {"gpus_per_copy", "GPUs"},
                      {"copies"},
                      {"best_mfu", "share"}},
          .front = {"params_b", "tensor", "pipeline"},
          .settle = settle_model,
          .evaluate = evaluate,
          .draw = picture_of_parallelism,
          .glance = [](const Report& report,
                       Chart& chart) { glance_at_step(chart, report.text(), SplitUp(report.inputs()).step); },
          .follow = follow_gpus};
}

}  // namespace coldplate::labs::each
