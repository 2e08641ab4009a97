#include "estimate/split_search.hpp"

#include <cmath>

#include "base/random.hpp"
#include "estimate/timetable.hpp"
#include "support.hpp"

using namespace coldplate;
using namespace coldplate::estimate;
using namespace coldplate::testing;
using namespace base::units;

namespace {

TrainingJob job_for(const char* model, const char* chip, double gpus, double sequence = 8192) {
  return {{find_model_preset(model)->shape, sequence},
          {*find_entry(accelerators(), chip), RateFormat::Bf16, usual_port},
          gpus};
}

}  // namespace

TEST_CASE("The best split of Llama 3.1 405B on 16,384 H100s keeps tensor inside a server, at 30 to 50% of peak") {
  const TrainingJob job = job_for("llama-3.1-405b", "h100_sxm", 16384);
  const TrainingPlan plan = best_split(job, 77 * gigabyte, 0x1p24).plan.value_or(TrainingPlan{.tensor = 99});
  CHECK(plan.tensor <= 8);
  CHECK_THAT(utilisation(job, step_time(job, plan)), WithinAbs(0.4, 0.1));
  CHECK(step_time(job, plan).tokens <= 0x1p24);
}

TEST_CASE("No plan picked at random fits and beats the search's") {
  base::Random random(11);
  int compared = 0;
  for (const TrainingJob& job :
       {job_for("llama-3.1-70b", "h100_sxm", 1024), job_for("llama-3.1-8b", "a100_80gb_sxm", 24),
        job_for("mixtral-8x7b", "b200", 64, 4096), job_for("deepseek-v3", "gb200", 576, 4096)}) {
    const base::Bytes room = 70 * gigabyte;
    const BestSplit best = best_split(job, room, 0x1p22);
    const TrainingPlan winner = best.plan.value_or(TrainingPlan{.tensor = 99});
    REQUIRE(split_fault(job, winner) == SplitFault::None);
    REQUIRE(split_memory(job, winner).total() <= room);
    const auto power = [&](int most) { return std::ldexp(1, static_cast<int>(random.below(most + 1))); };
    for (int round = 0; round < 6000; ++round) {
      TrainingPlan plan{power(4),
                        1.0 + random.below(16),
                        power(2),
                        job.work.experts > 0 ? power(3) : 1,
                        static_cast<int>(random.below(4)),
                        static_cast<Kept>(random.below(3)),
                        power(2),
                        1,
                        power(3)};
      plan.accumulation = accumulation_for(job, plan, 0x1p22);
      if (split_fault(job, plan) != SplitFault::None || split_memory(job, plan).total() > room) continue;
      const StepTime step = step_time(job, plan);
      if (step.tokens > 0x1p22) continue;
      ++compared;
      REQUIRE(step.tokens_per_gpu() <= 1.001 * best.tokens_per_gpu);
    }
  }
  CHECK(compared > 1000);
}

TEST_CASE("In a timetable no stage does two things at once or starts too soon, and the rest is the bubble") {
  for (const auto& [stages, turns] : {std::pair{1, 1}, {1, 5}, {4, 8}, {4, 2}, {8, 8}, {3, 17}}) {
    CAPTURE(stages, turns);
    const Timetable table(stages, turns);
    for (int stage = 0; stage < stages; ++stage) {
      std::vector<Turn> lane = table.lanes(8, 64)[stage];
      std::ranges::sort(lane, {}, &Turn::start);
      double busy = 0;
      for (double free = 0; const Turn& turn : lane) {
        CHECK(turn.start >= free - 1e-12);
        CHECK(table.is_busy(stage, (turn.start + turn.end) / 2));
        if (turn.start > free + 1e-9) CHECK_FALSE(table.is_busy(stage, (free + turn.start) / 2));
        free = turn.end;
        busy += turn.end - turn.start;
      }
      CHECK_THAT(1 - busy, WithinAbs((stages - 1.0) / (turns + stages - 1), 1e-12));
      for (int turn = 0; turn < turns && stage > 0; ++turn) {
        CHECK(table.forward(stage, turn).start >= table.forward(stage - 1, turn).end - 1e-12);
        CHECK(table.backward(stage - 1, turn).start >= table.backward(stage, turn).end - 1e-12);
      }
    }
    CHECK_THAT(table.backward(0, turns - 1).end, WithinRel(1, 1e-12));
  }
}
