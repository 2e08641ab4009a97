#include "energy_fit.hpp"

#include <fstream>
#include <iterator>
#include <map>
#include <numeric>

#include "base/json.hpp"
#include "estimate/model_reader.hpp"
#include "least_squares.hpp"

namespace coldplate::fit {

using namespace base::units;
using base::Value;

namespace {

// An estimate over its measurement, which is linear in the unknowns.
template <size_t Count>
struct Line {
  double start = 0;
  std::array<double, Count> slopes{};
};

template <size_t Count>
std::array<double, Count> best_of(const std::vector<Line<Count>>& lines, std::array<double, Count> best) {
  for (int round = 0; round < 30; ++round) {
    NormalEquations<Count> equations;
    for (const auto& [start, slopes] : lines)
      equations.add(std::inner_product(slopes.begin(), slopes.end(), best.begin(), start), slopes, 1);
    best = equations.improve(best);
  }
  return best;
}

}  // namespace

std::vector<EnergyRun> energy_runs() {
  std::ifstream file(COLDPLATE_ROOT "/tests/data/energy_runs.json");
  const Value data = base::parse_trusted_json(std::string(std::istreambuf_iterator(file), {}).c_str());
  std::vector<EnergyRun> runs;
  for (const Value& series : data["series"].items()) {
    const Value& task = data["tasks"][series["task"].text()];
    const estimate::ModelShape model = estimate::read_config(data["configs"][series["model"].text()])->shape;
    const estimate::Accelerator* chip = estimate::find_entry(estimate::accelerators(), series["accelerator"].text());
    for (const Value& row : series["runs"].items()) {
      const std::vector<Value>& cells = row.items();
      const estimate::ServingQuestion question{.model = model,
                                               .per_weight = series["bits"].number() * bit,
                                               .cache_per_token = estimate::cache_per_token(model),
                                               .context = task["prompt_tokens"].number() + cells[1].number(),
                                               .users = std::round(cells[0].number()),
                                               .gpus = series["gpus"].number(),
                                               .answer_tokens = cells[1].number()};
      runs.push_back({.task = series["task"].text(),
                      .model = series["model"].text(),
                      .recent = task["year"] == 2025,
                      .chip = chip,
                      .question = estimate::with_usual_split(question, *chip),
                      .energy = cells[2].number() * watt * hour,
                      .each_gpu = cells[3].number() * watt});
    }
  }
  return runs;
}

estimate::DrawConstants fitted_draw(const std::vector<EnergyRun>& runs, const std::string& left_out_model) {
  std::vector<const EnergyRun*> used;
  for (const EnergyRun& run : runs) {
    if (run.recent && run.model != left_out_model) used.push_back(&run);
  }
  std::vector<Line<3>> powers;
  for (const EnergyRun* run : used) {
    const estimate::Activity activity =
        estimate::gpu_activity(run->question, *run->chip, estimate::serving_speed(run->question, *run->chip));
    const double rated = run->chip->power.value_or(base::Power()) / run->each_gpu;
    powers.push_back({0, {rated, rated * activity.reading, rated * activity.arithmetic}});
  }
  const auto [awake, reading, arithmetic] = best_of(powers, {0.3, 0.3, 0.3});

  std::vector<Line<1>> energies;
  for (const EnergyRun* run : used) {
    const auto ratio = [&](base::Duration host) {
      const estimate::GpuWork work = estimate::gpu_work(run->question, *run->chip, {awake, reading, arithmetic, host});
      return work.energy.value_or(base::Energy()) / run->energy;
    };
    energies.push_back({ratio({}), {ratio(millisecond) - ratio({})}});
  }
  return {awake, reading, arithmetic, best_of(energies, {0.1})[0] * millisecond};
}

Value energy_errors(const std::vector<EnergyRun>& runs) {
  std::map<std::string, estimate::DrawConstants> without;
  std::map<std::string, std::vector<double>> ratios;
  int in_range = 0;
  for (const EnergyRun& run : runs) {
    if (!without.contains(run.model)) without[run.model] = fitted_draw(runs, run.model);
    const estimate::GpuWork work = estimate::gpu_work(run.question, *run.chip, without[run.model]);
    const double ratio = work.energy.value_or(base::Energy()) / run.energy;
    ratios[run.task].push_back(ratio);
    if (!run.recent) continue;
    ratios["all"].push_back(ratio);
    ratios[run.question.model.experts > 0 ? "experts" : "dense"].push_back(ratio);
    ratios["power"].push_back(run.chip->power.value_or(base::Power()) * work.share_of_rated / run.each_gpu);
    if (ratio * estimate::thrifty_factor <= 1 && ratio * estimate::wasteful_factor >= 1) ++in_range;
  }
  Value errors = Value::record();
  for (const auto& [kind, each] : ratios)
    errors.set(kind, kind == "all" ? error_summary(each).set("in_range", in_range) : error_summary(each));
  return errors;
}

}  // namespace coldplate::fit
