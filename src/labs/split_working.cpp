#include "labs/split_working.hpp"

#include "estimate/serving_runs.hpp"

namespace coldplate::labs {

using namespace base::units;

void show_split_working(Report& report, const SplitUp& split) {
  const auto& [chip, job, plan, room, fault, memory, step] = split;
  const estimate::ServingError memory_error = estimate::training_error("memory_all");
  const estimate::ServingError speed_error = estimate::training_error("speed_all");
  const words::Args numbers = report.with_inputs({{"each_copy", plan.gpus_per_copy()},
                                                  {"copies", split.copies()},
                                                  {"tokens", step.tokens},
                                                  {"weights", memory.weights.in(gigabyte)},
                                                  {"gradients", memory.gradients.in(gigabyte)},
                                                  {"optimiser", memory.optimiser.in(gigabyte)},
                                                  {"activations", memory.activations.in(gigabyte)},
                                                  {"buffers", memory.buffers.in(gigabyte)},
                                                  {"peak", memory.total().in(gigabyte)},
                                                  {"room", room.in(gigabyte)},
                                                  {"memory_error", percent(memory_error.median)},
                                                  {"speed_error", percent(speed_error.median)},
                                                  {"arithmetic", step.arithmetic.in(second)},
                                                  {"redone", step.redone.in(second)},
                                                  {"launching", step.launching.in(second)},
                                                  {"update", step.update.in(second)},
                                                  {"own", step.own_work().in(second)},
                                                  {"slices", step.tensor.in(second)},
                                                  {"stages", step.pipeline.in(second)},
                                                  {"context", step.context.in(second)},
                                                  {"experts", step.expert.in(second)},
                                                  {"between_copies", step.gradients.in(second)},
                                                  {"talk", step.talk().in(second)},
                                                  {"link", job.fabric.inside(plan.tensor).in(gigabyte / second)},
                                                  {"port", job.fabric.port.in(gigabyte / second)},
                                                  {"domain", job.fabric.domain},
                                                  {"turns", estimate::turns_in(plan)},
                                                  {"bubble", estimate::bubble_share(plan)},
                                                  {"idle", step.idle.in(second)},
                                                  {"seconds", step.total().in(second)},
                                                  {"gpus", step.gpus},
                                                  {"speed", step.tokens_per_gpu()},
                                                  {"gflop", job.work.useful_work().in(1e9 * flop)},
                                                  {"peak_gflops", job.fabric.peak.in(1e9 * flop / second)},
                                                  {"format", name_of(job.fabric.format)},
                                                  {"mfu", estimate::utilisation(job, step)}});
  for (const char* key : {"copies", "tokens", "memory", "own_work", "talk", "bubble", "speed", "mfu"})
    report.step(key, numbers);
}

std::vector<Message> reasons_for(const words::Subject& text, const estimate::TrainingJob& job,
                                 const estimate::TrainingPlan& plan) {
  const words::Args figures = {{"slices", plan.tensor},     {"stages", plan.pipeline},
                               {"context", plan.context},   {"experts", plan.expert},
                               {"rounds", plan.interleave}, {"idle", percent(estimate::bubble_share(plan))}};
  std::vector<Message> reasons;
  const auto give = [&](bool holds, const char* key) {
    if (holds) reasons.push_back(text(std::string("reasons.") + key, figures));
  };
  give(plan.tensor > 1, plan.tensor <= job.fabric.domain ? "slices" : "straddling");
  give(plan.pipeline > 1, plan.interleave > 1 ? "rounds" : "stages");
  give(plan.zero_stage > 1, plan.zero_stage == 3 ? "shared_weights" : "shared_gradients");
  give(plan.context > 1, "context");
  give(plan.expert > 1, "experts");
  give(plan.kept != estimate::Kept::All, "redone");
  // The headline has room for two, so what it does without comes last.
  give(plan.tensor == 1, "no_slices");
  give(plan.pipeline == 1, "no_stages");
  return reasons;
}

}  // namespace coldplate::labs
