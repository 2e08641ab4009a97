#include "serving_fit.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <iterator>
#include <map>
#include <string>

#include "base/json.hpp"
#include "estimate/model_reader.hpp"
#include "least_squares.hpp"

namespace coldplate::fit {
namespace {

using namespace base::units;
using estimate::DecodeConstants;
using Timing = estimate::ServingRun::Timing;

constexpr base::Duration microsecond = millisecond / 1000;

// One for each constant, chosen so that times are nearly linear in them: an efficiency is turned upside down.
using Unknowns = std::array<double, 13>;
// Round guesses, which know nothing of the answer.
constexpr Unknowns first_guess{1.5, 1.5, 50, 50, 1.5, 50, 50, 50, 10, 1.5, 1, 50, 2};

DecodeConstants constants_of(const Unknowns& unknowns) {
  return {.hbm_efficiency = 1 / unknowns[0],
          .gddr_efficiency = 1 / unknowns[1],
          .per_layer = unknowns[2] * microsecond,
          .unpack_billion = unknowns[3] * microsecond,
          .desktop_hbm_efficiency = 1 / unknowns[4],
          .desktop_per_layer = unknowns[5] * microsecond,
          .unified_per_layer = unknowns[6] * microsecond,
          .per_expert_layer = unknowns[7] * microsecond,
          .per_exchange = unknowns[8] * microsecond,
          .link_efficiency = 1 / unknowns[9],
          .hidden_arithmetic = 1 - unknowns[10],
          .routing_trips = unknowns[11],
          .desktop_attention_slowdown = unknowns[12]};
}

// An estimated time over the measured one, as a straight line through `around`.
struct Ratio {
  std::string_view source;
  double weight = 0;
  double value = 0;
  Unknowns slopes{};
};

std::vector<Ratio> ratios_near(const std::vector<Trial>& trials, const Unknowns& around) {
  std::map<std::string_view, double> runs_by;
  for (const Trial& trial : trials) ++runs_by[trial.run->source];
  std::vector<Ratio> ratios;
  for (const Trial& trial : trials) {
    const estimate::ServingRun& run = *trial.run;
    const auto both = [&](const Unknowns& unknowns) {
      const Prediction predicted = predict(trial, constants_of(unknowns));
      return std::pair(run.tokens_per_second / predicted.tokens_per_second,
                       predicted.first_token / run.first_token.value_or(second));
    };
    // One publisher's runs share their quirks, so a hundred of them count as ten.
    const double weight = 1 / std::sqrt(runs_by[run.source]);
    const auto [writing_at, waiting_at] = both(around);
    Ratio writing{run.source, weight, writing_at};
    Ratio waiting{run.source, weight / 2, waiting_at};
    for (size_t index = 0; index < around.size(); ++index) {
      Unknowns nudged = around;
      const double nudge = 1e-5 * first_guess[index];
      nudged[index] += nudge;
      const auto [writing_there, waiting_there] = both(nudged);
      writing.slopes[index] = (writing_there - writing_at) / nudge;
      waiting.slopes[index] = (waiting_there - waiting_at) / nudge;
    }
    ratios.push_back(writing);
    if (run.first_token) ratios.push_back(waiting);
  }
  return ratios;
}

Unknowns best_without(std::string_view left_out, const std::vector<Ratio>& ratios, const Unknowns& around) {
  Unknowns best = around;
  for (int round = 0; round < 30; ++round) {
    NormalEquations<std::tuple_size_v<Unknowns>> equations;
    for (const Ratio& ratio : ratios) {
      if (ratio.source == left_out) continue;
      double value = ratio.value;
      for (size_t index = 0; index < best.size(); ++index) value += ratio.slopes[index] * (best[index] - around[index]);
      equations.add(value, ratio.slopes, ratio.weight);
    }
    best = equations.improve(best);
  }
  return best;
}

Unknowns best_of_all(const std::vector<Trial>& trials) {
  Unknowns best = first_guess;
  for (int round = 0; round < 3; ++round) best = best_without("", ratios_near(trials, best), best);
  return best;
}

}  // namespace

std::vector<Trial> all_trials() {
  std::ifstream file(COLDPLATE_ROOT "/tests/data/serving_models.json");
  const base::Value configs = base::parse_trusted_json(std::string(std::istreambuf_iterator(file), {}).c_str());
  std::map<std::string, estimate::ModelShape> shapes;
  for (const auto& [id, config] : configs.fields()) shapes[id] = estimate::read_config(config)->shape;

  std::vector<Trial> trials;
  for (const estimate::ServingRun& run : estimate::serving_runs()) {
    const estimate::ModelShape& model = shapes.at(run.model);
    trials.push_back({.run = &run,
                      .chip = estimate::find_entry(estimate::accelerators(), run.accelerator),
                      .question = {.model = model,
                                   .per_weight = run.bits * bit,
                                   .cache_per_token = estimate::cache_per_token(model, run.kv_bits * bit),
                                   .context = run.prompt_tokens + run.answer_tokens,
                                   .users = run.users,
                                   .gpus = run.gpus,
                                   .answer_tokens = run.answer_tokens,
                                   .split = run.split,
                                   .engine = run.engine}});
  }
  return trials;
}

Prediction predict(const Trial& trial, const DecodeConstants& constants) {
  const estimate::ServingRun& run = *trial.run;
  estimate::ServingSpeed speed = estimate::serving_speed(trial.question, *trial.chip, constants);
  const base::Duration first_token = speed.first_token;
  if (run.timing == Timing::EmptyCache) {
    estimate::ServingQuestion answer_alone = trial.question;
    answer_alone.context = run.answer_tokens;
    speed = estimate::serving_speed(answer_alone, *trial.chip, constants);
  }
  base::Duration token = speed.step.total;
  if (run.timing == Timing::Steady || run.timing == Timing::WholeBatch) token = token + speed.pause;
  if (run.timing == Timing::WholeBatch) token = token + speed.prefill.total() / run.answer_tokens;
  return {&trial, second / token, speed.ceiling, first_token};
}

DecodeConstants fitted(const std::vector<Trial>& trials) { return constants_of(best_of_all(trials)); }

std::vector<Prediction> held_out(const std::vector<Trial>& trials) {
  // Only the straight lines are drawn where all the runs put them. Where on them a fit ends is up to its own runs.
  const Unknowns around = best_of_all(trials);
  const std::vector<Ratio> ratios = ratios_near(trials, around);
  std::map<std::string_view, DecodeConstants> without;
  std::vector<Prediction> predictions;
  for (const Trial& trial : trials) {
    const std::string& source = trial.run->source;
    if (!without.contains(source)) without[source] = constants_of(best_without(source, ratios, around));
    predictions.push_back(predict(trial, without[source]));
  }
  return predictions;
}

base::Value constants_to_value(const DecodeConstants& constants) {
  return base::Value::record({{"hbm_efficiency", constants.hbm_efficiency},
                              {"gddr_efficiency", constants.gddr_efficiency},
                              {"per_layer", constants.per_layer.in(microsecond)},
                              {"unpack_billion", constants.unpack_billion.in(microsecond)},
                              {"desktop_hbm_efficiency", constants.desktop_hbm_efficiency},
                              {"desktop_per_layer", constants.desktop_per_layer.in(microsecond)},
                              {"unified_per_layer", constants.unified_per_layer.in(microsecond)},
                              {"per_expert_layer", constants.per_expert_layer.in(microsecond)},
                              {"per_exchange", constants.per_exchange.in(microsecond)},
                              {"link_efficiency", constants.link_efficiency},
                              {"hidden_arithmetic", constants.hidden_arithmetic},
                              {"routing_trips", constants.routing_trips},
                              {"desktop_attention_slowdown", constants.desktop_attention_slowdown}});
}

}  // namespace coldplate::fit
