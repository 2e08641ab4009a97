// Prints the fitted constants, and writes the errors on runs left out of the fit, and their plot. scripts/fit runs it.
#include <cstdio>
#include <fstream>

#include "base/json.hpp"
#include "base/strings.hpp"
#include "chart/chart_svg.hpp"
#include "energy_fit.hpp"
#include "serving_errors.hpp"
#include "training_fit.hpp"

namespace {

void write_errors(const char* path, const coldplate::base::Value& errors) {
  std::ofstream(path) << coldplate::base::replace_all(coldplate::base::to_json(errors), "},", "},\n ") << '\n';
}

}  // namespace

int main() {
  using namespace coldplate;
  const std::vector<fit::Trial> trials = fit::all_trials();
  for (const base::Value constants = fit::constants_to_value(fit::fitted(trials));
       const auto& [name, value] : constants.fields())
    std::printf("%-28s %.3g\n", name.c_str(), value.number());

  const std::vector<fit::Prediction> predictions = fit::held_out(trials);
  write_errors(COLDPLATE_ROOT "/assets/measurements/serving_errors.json", fit::errors_by_kind(predictions));
  std::ofstream(COLDPLATE_ROOT "/docs/serving-errors.svg")
      << chart::chart_svg(fit::error_plot(predictions), "Estimated speed against measured speed") << '\n';

  const std::vector<fit::EnergyRun> runs = fit::energy_runs();
  const estimate::DrawConstants draw = fit::fitted_draw(runs);
  std::printf("\nawake %.3g, reading %.3g, arithmetic %.3g, host_per_token %.3g\n", draw.awake, draw.reading,
              draw.arithmetic, 1000 * draw.host_per_token.in(base::millisecond));
  write_errors(COLDPLATE_ROOT "/assets/measurements/energy_errors.json", fit::energy_errors(runs));

  const std::vector<fit::TrainingRun> steps = fit::training_runs();
  const estimate::MemoryConstants memory = fit::fitted_memory(steps);
  const estimate::StepConstants step = fit::fitted_step(steps);
  std::printf("\nactivation_slack %.3g, per_logit %.3g\n", memory.activation_slack, memory.per_logit.in(base::byte));
  std::printf(
      "matrix_efficiency %.3g, attention_efficiency %.3g, between_products %.3g, launch %.4g, "
      "straddling %.3g\n",
      step.matrix_efficiency, step.attention_efficiency, step.between_products.in(base::byte),
      1000 * step.launch.in(base::millisecond), step.straddling);
  write_errors(COLDPLATE_ROOT "/assets/measurements/training_errors.json", fit::training_errors(steps));
}
