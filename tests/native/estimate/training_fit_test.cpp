// Repeats the fits behind MemoryConstants and StepConstants, and tries them on models that they have not seen.
#include "training_fit.hpp"

#include "support.hpp"

using namespace coldplate;
using namespace coldplate::estimate;
using namespace coldplate::testing;

namespace {

const std::vector<fit::TrainingRun>& runs() {
  static const std::vector<fit::TrainingRun> all = fit::training_runs();
  return all;
}

}  // namespace

TEST_CASE("The training constants are the fit to the published runs, each of which is a split that can be made") {
  REQUIRE(runs().size() == 423);
  for (const fit::TrainingRun& run : runs()) CHECK(split_fault(run.job, run.plan) == SplitFault::None);
  INFO("run scripts/fit");
  const MemoryConstants memory = fit::fitted_memory(runs());
  CHECK_THAT(MemoryConstants().activation_slack, WithinRel(memory.activation_slack, 0.01));
  CHECK_THAT(MemoryConstants().per_logit / memory.per_logit, WithinRel(1, 0.01));
  const StepConstants used;
  const StepConstants step = fit::fitted_step(runs());
  CHECK_THAT(used.matrix_efficiency, WithinRel(step.matrix_efficiency, 0.01));
  CHECK_THAT(used.attention_efficiency, WithinRel(step.attention_efficiency, 0.01));
  CHECK_THAT(used.between_products / step.between_products, WithinRel(1, 0.01));
  CHECK_THAT(used.launch / step.launch, WithinRel(1, 0.01));
  CHECK_THAT(used.straddling, WithinRel(step.straddling, 0.01));
}

TEST_CASE("With each model left out in turn, training's errors are within their limits, and are those stated") {
  const Value errors = fit::training_errors(runs());
  for (const std::string kind : {"all", "untold"}) {
    CHECK(errors["memory_" + kind]["median"].number(1) <= 0.15);
    CHECK(errors["memory_" + kind]["ninetieth"].number(1) <= 0.45);
    CHECK(errors["speed_" + kind]["median"].number(1) <= 0.25);
    CHECK(errors["speed_" + kind]["ninetieth"].number(1) <= 0.65);
  }
  INFO("run scripts/fit");
  CHECK(errors == json(read_file("assets/measurements/training_errors.json")));
}
