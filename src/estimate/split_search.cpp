#include "estimate/split_search.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace coldplate::estimate {
namespace {

constexpr int most_slices = 128;
constexpr int most_stages = 256;
constexpr int most_sequences = 64;
constexpr int most_rounds = 8;
// A GPU with fewer tokens of a sequence than this would do little but pass keys and values round.
constexpr double shortest_piece = 512;

using Cut = double TrainingPlan::*;

// Each plan is followed by those that cut it further in this way, for as long as `next` stays within `most`.
template <typename Next>
void cut_further(std::vector<TrainingPlan>& plans, const TrainingJob& job, Cut cut, double most, Next next) {
  std::vector<TrainingPlan> all;
  for (TrainingPlan plan : plans) {
    for (; plan.*cut <= std::max(1.0, most) && plan.gpus_per_copy() <= job.gpus; plan.*cut = next(plan.*cut)) {
      if (split_fault(job, plan) == SplitFault::None) all.push_back(plan);
    }
  }
  plans = std::move(all);
}

double doubled(double count) { return 2 * count; }
double one_more(double count) { return count + 1; }

// Each rung keeps all that the one below had.
std::vector<TrainingPlan> ladder(const TrainingJob& job, TrainingPlan plan) {
  std::vector<TrainingPlan> rungs{plan};
  const auto climb = [&](Cut cut, double most) {
    for (TrainingPlan next = plan; (next.*cut *= 2) <= most && split_fault(job, next) == SplitFault::None; plan = next)
      rungs.push_back(next);
  };
  constexpr double server = 8;
  climb(&TrainingPlan::expert, std::min(job.fabric.domain, server));
  // A server's fast links are then taken.
  if (plan.expert == 1) climb(&TrainingPlan::tensor, std::min(job.fabric.domain, server));
  climb(&TrainingPlan::pipeline, job.work.layers / 4);
  climb(&TrainingPlan::expert, job.work.experts);
  return rungs;
}

class Search {
 public:
  Search(const TrainingJob& job, base::Bytes room, double step_tokens)
      : job_(&job), room_(room), step_tokens_(step_tokens) {}

  void try_cuts(TrainingPlan plan) {
    ++best_.cuts;
    const double sequences = step_tokens_ / (copies_in(*job_, plan) * job_->work.sequence);
    plan.zero_stage = 1;
    TrainingPlan endless = plan;
    endless.micro_batch = most_sequences;
    endless.accumulation = 1e9;
    if (sequences < 1 || step_time(*job_, endless).tokens_per_gpu() <= best_.tokens_per_gpu) return;
    for (int batch = 1; batch <= std::min<double>(most_sequences, sequences); batch *= 2) {
      plan.micro_batch = batch;
      plan.accumulation = accumulation_for(*job_, plan, step_tokens_);
      if (!fits(thriftiest(plan))) return;
      const bool interleaves = plan.pipeline > 1 && plan.accumulation >= plan.pipeline;
      for (int rounds = 1; rounds <= (interleaves ? most_rounds : 1); rounds *= 2) {
        plan.interleave = rounds;
        if (split_fault(*job_, plan) == SplitFault::None) try_schedule(plan);
      }
      plan.interleave = 1;
    }
  }

  const BestSplit& best() const { return best_; }

 private:
  static TrainingPlan thriftiest(TrainingPlan plan) {
    plan.zero_stage = 3;
    plan.kept = Kept::Inputs;
    plan.accumulation = 1;
    return plan;
  }

  bool fits(const TrainingPlan& plan) const { return split_memory(*job_, plan).total() <= room_; }

  // Stage 0 is never faster than 1, and keeping less is never faster than keeping more.
  void try_schedule(TrainingPlan plan) {
    for (const Kept kept : {Kept::All, Kept::Dear, Kept::Inputs}) {
      plan.kept = kept;
      for (plan.zero_stage = 1; plan.zero_stage <= 3; ++plan.zero_stage) {
        const StepTime step = step_time(*job_, plan);
        const double speed = step.tokens_per_gpu();
        if (speed * (step.total() / (step.total() - step.gradients)) <= best_.tokens_per_gpu) return;
        if (speed <= best_.tokens_per_gpu || !fits(plan)) continue;
        best_.plan = plan;
        best_.tokens_per_gpu = speed;
      }
    }
  }

  const TrainingJob* job_;
  base::Bytes room_;
  double step_tokens_;
  BestSplit best_;
};

}  // namespace

TrainingPlan simplest_plan(const TrainingJob& job, base::Bytes room, double step_tokens) {
  TrainingPlan nearest;
  nearest.accumulation = accumulation_for(job, nearest, step_tokens);
  base::Bytes least = split_memory(job, nearest).total();
  for (const TrainingPlan& start :
       {TrainingPlan{.zero_stage = 1}, TrainingPlan{.zero_stage = 1, .kept = Kept::Dear},
        TrainingPlan{.zero_stage = 1, .kept = Kept::Inputs}, TrainingPlan{.zero_stage = 3, .kept = Kept::Inputs}}) {
    // Only a long sequence is worth sharing.
    constexpr double long_piece = 8192;
    std::vector<TrainingPlan> starts{start};
    cut_further(starts, job, &TrainingPlan::context, job.work.sequence / long_piece, doubled);
    for (const TrainingPlan& foot : starts) {
      for (TrainingPlan rung : ladder(job, foot)) {
        if (least <= room) return nearest;
        rung.accumulation = accumulation_for(job, rung, step_tokens);
        const base::Bytes peak = split_memory(job, rung).total();
        if (peak < least) nearest = rung;
        least = std::min(least, peak);
      }
    }
  }
  return nearest;
}

BestSplit best_split(const TrainingJob& job, base::Bytes room, double step_tokens) {
  std::vector<TrainingPlan> plans{{}};
  cut_further(plans, job, &TrainingPlan::tensor, most_slices, job.work.heads > 0 ? one_more : doubled);
  cut_further(plans, job, &TrainingPlan::pipeline, std::min<double>(most_stages, job.work.layers), one_more);
  cut_further(plans, job, &TrainingPlan::context, job.work.sequence / shortest_piece, doubled);
  cut_further(plans, job, &TrainingPlan::expert, job.work.experts, doubled);
  Search search(job, room, step_tokens);
  for (const TrainingPlan& plan : plans) search.try_cuts(plan);
  return search.best();
}

}  // namespace coldplate::estimate
