// Repeats the fit behind DecodeConstants, and tries it on measurements that it has not seen.
#include <algorithm>
#include <array>

#include "estimate/serving.hpp"
#include "support.hpp"

using namespace coldplate;
using namespace coldplate::base::units;
using namespace coldplate::estimate;
using namespace coldplate::testing;

namespace {

// The time for a token is linear in these: 1 over each efficiency, and the two costs in milliseconds.
using Unknowns = std::array<double, 4>;

std::vector<Value> published_runs() { return json(read_file("tests/data/decode_speeds.json"))["runs"].items(); }

// The estimate over the published speed.
double ratio_for(const Value& run, const Unknowns& unknowns) {
  const Value& inputs = run["inputs"];
  const ModelShape& model = find_model_preset(inputs["model"].text())->shape;
  const ServingQuestion question{.model = model,
                                 .per_weight = inputs["bits"].number() * bit,
                                 .cache_per_token = cache_per_token(model),
                                 .context = inputs["context"].number(),
                                 .gpus = inputs["gpus"].number()};
  const DecodeConstants constants{1 / unknowns[0], 1 / unknowns[1], unknowns[2] * millisecond,
                                  unknowns[3] * millisecond};
  return serving_speed(question, *find_entry(accelerators(), inputs["accelerator"].text()), constants).likely /
         run["tokens_per_s"].number();
}

// Least squares on the relative error in time, one unknown at a time, from a start that knows nothing of the answer.
Unknowns fit(const std::vector<Value>& runs) {
  constexpr double nudge = 1e-4;
  Unknowns unknowns{1, 1, 0, 0};
  for (int sweep = 0; sweep < 60; ++sweep) {
    for (size_t index = 0; index < unknowns.size(); ++index) {
      Unknowns nudged = unknowns;
      nudged[index] += nudge;
      double pull = 0;
      double stiffness = 0;
      for (const Value& run : runs) {
        const double time = 1 / ratio_for(run, unknowns);
        const double slope = (1 / ratio_for(run, nudged) - time) / nudge;
        pull += slope * (1 - time);
        stiffness += slope * slope;
      }
      unknowns[index] += pull / stiffness;
    }
  }
  return unknowns;
}

double median_error(std::vector<double> ratios) {
  for (double& ratio : ratios) ratio = std::abs(ratio - 1);
  std::ranges::sort(ratios);
  return (ratios[(ratios.size() - 1) / 2] + ratios[ratios.size() / 2]) / 2;
}

}  // namespace

TEST_CASE("The decode constants are the least-squares fit to the published speeds") {
  const Unknowns fitted = fit(published_runs());
  const DecodeConstants used;
  CHECK_THAT(used.hbm_efficiency, WithinRel(1 / fitted[0], 0.005));
  CHECK_THAT(used.gddr_efficiency, WithinRel(1 / fitted[1], 0.005));
  CHECK_THAT(used.per_layer.in(millisecond), WithinRel(fitted[2], 0.005));
  CHECK_THAT(used.unpack_billion.in(millisecond), WithinRel(fitted[3], 0.005));
}

TEST_CASE("Each published speed, predicted from the other 13, has a median error of 8% and falls in the range") {
  const std::vector<Value> runs = published_runs();
  REQUIRE(runs.size() == 14);
  std::vector<double> ratios;
  for (size_t left_out = 0; left_out < runs.size(); ++left_out) {
    std::vector<Value> others = runs;
    others.erase(others.begin() + left_out);
    ratios.push_back(ratio_for(runs[left_out], fit(others)));
  }
  CHECK(median_error(ratios) <= 0.10);
  // The figures that the lab and the docs quote.
  CHECK_THAT(median_error(ratios), WithinAbs(0.08, 0.005));
  CHECK_THAT(std::ranges::max(ratios), WithinAbs(1.57, 0.01));
  for (const double ratio : ratios) CHECK((ratio * slow_engine_factor <= 1 && ratio * fast_engine_factor >= 1));
}

TEST_CASE("The lab is within 10% of the published speeds at the median, where the rule of thumb is over 20% out") {
  std::vector<double> likely;
  std::vector<double> rule;
  for (const Value& run : published_runs()) {
    CAPTURE(run);
    const Value result = evaluated("serving", run["inputs"]);
    const double published = run["tokens_per_s"].number();
    likely.push_back(number_of(result, "tokens_per_s") / published);
    rule.push_back(number_of(result, "rule_tokens_per_s") / published);
    CHECK(result["verdict"] == "fits");
    CHECK(number_of(result, "tokens_per_s_low") <= published);
    CHECK(number_of(result, "tokens_per_s_high") >= published);
    CHECK(number_of(result, "tokens_per_s_high") <= 2.2 * number_of(result, "tokens_per_s_low"));
  }
  CHECK(median_error(likely) <= 0.10);
  CHECK(median_error(rule) > 0.20);
}
