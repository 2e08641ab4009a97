#include "training_fit.hpp"

#include <fstream>
#include <iterator>
#include <map>

#include "base/json.hpp"
#include "estimate/model_reader.hpp"
#include "least_squares.hpp"

namespace coldplate::fit {

using namespace base::units;
using base::Value;

namespace {

using MemoryUnknowns = std::array<double, 2>;
using StepUnknowns = std::array<double, 5>;

estimate::MemoryConstants constants_of(const MemoryUnknowns& all) { return {all[0], all[1] * byte}; }

estimate::StepConstants constants_of(const StepUnknowns& all) {
  return {all[0], all[1], all[2] * byte, all[3] * millisecond, all[4]};
}

// Each is an estimate over its measurement.
double ratio_for(const TrainingRun& run, const estimate::MemoryConstants& constants) {
  return estimate::split_memory(run.job, run.plan, constants).total().in(gigabyte) / run.peak_gb;
}

double ratio_for(const TrainingRun& run, const estimate::StepConstants& constants) {
  return estimate::step_time(run.job, run.plan, constants).tokens_per_gpu() / run.tokens_per_gpu;
}

// A publisher counts by the root of its number of runs, so that one large sweep does not decide everything.
template <size_t Count>
auto fitted_to(const std::vector<TrainingRun>& runs, double TrainingRun::* measured, const std::string& left_out_model,
               std::array<double, Count> best) {
  constexpr double nudge = 0.01;
  const auto is_used = [&](const TrainingRun& run) { return run.*measured > 0 && run.model != left_out_model; };
  std::map<std::string, double> counts;
  for (const TrainingRun& run : runs) counts[run.publisher] += is_used(run) ? 1 : 0;
  for (int round = 0; round < 16; ++round) {
    NormalEquations<Count> equations;
    for (const TrainingRun& run : runs) {
      if (!is_used(run)) continue;
      const double ratio = ratio_for(run, constants_of(best));
      std::array<double, Count> slopes{};
      for (size_t index = 0; index < Count; ++index) {
        std::array<double, Count> nudged = best;
        nudged[index] *= 1 + nudge;
        slopes[index] = (ratio_for(run, constants_of(nudged)) - ratio) / (nudge * best[index]);
      }
      equations.add(ratio, slopes, 1 / std::sqrt(counts[run.publisher]));
    }
    best = equations.improve(best);
  }
  return constants_of(best);
}

TrainingRun run_of(const Value& data, const Value& series, const estimate::ModelShape& model, const Value& row) {
  Value cells = Value::record();
  for (size_t index = 0; const Value& column : data["columns"].items()) cells.set(column.text(), row.items()[index++]);
  const auto number = [&](const char* column) { return cells[column].number(); };
  const estimate::Accelerator& chip = *estimate::find_entry(estimate::accelerators(), cells["accelerator"].text());
  const bool mixed = data["publishers"][series["publisher"].text()]["optimiser"] == "adam";
  return {.publisher = series["publisher"].text(),
          .model = series["model"].text(),
          .job = {{model, number("sequence")},
                  {chip, estimate::rate_format(cells["format"].text()), estimate::usual_port},
                  number("gpus"),
                  mixed ? estimate::Optimiser::Adam : estimate::Optimiser::Adam16},
          .plan = {.tensor = number("tensor"),
                   .pipeline = number("pipeline"),
                   .context = number("context_parallel"),
                   .expert = number("expert"),
                   .zero_stage = static_cast<int>(number("zero_stage")),
                   .kept = cells["recompute"] == "none"   ? estimate::Kept::All
                           : cells["recompute"] == "full" ? estimate::Kept::Inputs
                                                          : estimate::Kept::Dear,
                   .micro_batch = number("micro_batch"),
                   .accumulation = number("accumulation")},
          .peak_gb = number("peak_gb"),
          .tokens_per_gpu = number("tokens_per_s_per_gpu")};
}

}  // namespace

std::vector<TrainingRun> training_runs() {
  std::ifstream file(COLDPLATE_ROOT "/tests/data/training_runs.json");
  const Value data = base::parse_trusted_json(std::string(std::istreambuf_iterator(file), {}).c_str());
  std::vector<TrainingRun> runs;
  for (const Value& series : data["series"].items()) {
    const estimate::ModelShape model = estimate::read_config(data["configs"][series["model"].text()])->shape;
    for (const Value& row : series["runs"].items()) runs.push_back(run_of(data, series, model, row));
  }
  return runs;
}

estimate::MemoryConstants fitted_memory(const std::vector<TrainingRun>& runs, const std::string& left_out_model) {
  return fitted_to(runs, &TrainingRun::peak_gb, left_out_model, MemoryUnknowns{0.5, 10});
}

estimate::StepConstants fitted_step(const std::vector<TrainingRun>& runs, const std::string& left_out_model) {
  return fitted_to(runs, &TrainingRun::tokens_per_gpu, left_out_model, StepUnknowns{0.7, 0.3, 400, 5, 0.5});
}

Value training_errors(const std::vector<TrainingRun>& runs) {
  std::map<std::string, std::pair<estimate::MemoryConstants, estimate::StepConstants>> without;
  std::map<std::string, std::vector<double>> ratios;
  for (const TrainingRun& run : runs) {
    if (!without.contains(run.model))
      without[run.model] = {fitted_memory(runs, run.model), fitted_step(runs, run.model)};
    const auto add = [&](const std::string& measure, const auto& constants) {
      const char* const cut = run.job.work.experts > 0                  ? "experts"
                              : run.plan.tensor > run.job.fabric.domain ? "straddling"
                              : run.plan.gpus_per_copy() > 1            ? "cut"
                                                                        : "copies";
      for (const std::string& kind : {std::string("all"), std::string(cut), run.publisher})
        ratios[measure + kind].push_back(ratio_for(run, constants));
      TrainingRun untold = run;
      untold.job.optimiser = estimate::Optimiser::Adam;
      ratios[measure + "untold"].push_back(ratio_for(untold, constants));
    };
    if (run.peak_gb > 0) add("memory_", without[run.model].first);
    if (run.tokens_per_gpu > 0) add("speed_", without[run.model].second);
  }
  Value errors = Value::record();
  for (const auto& [kind, each] : ratios) {
    const auto [lowest, highest] = std::ranges::minmax(each);
    errors.set(kind,
               error_summary(each).set("lowest", percentile({lowest}, 0)).set("highest", percentile({highest}, 0)));
  }
  return errors;
}

}  // namespace coldplate::fit
