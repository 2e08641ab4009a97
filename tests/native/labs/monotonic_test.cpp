// A bigger job never gets by on less, whatever else is set.
#include <algorithm>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <cmath>
#include <limits>
#include <vector>

#include "base/random.hpp"
#include "labs/lab.hpp"
#include "support.hpp"

using namespace coldplate;
using namespace coldplate::labs;
using namespace coldplate::testing;

namespace {

struct Trend {
  const char* lab;
  const char* size;
  std::vector<const char*> never_fall;
  std::vector<const char*> never_rise;
  // Results compare only while this output stays the same.
  const char* while_same = "";
  // An input that keeps its default.
  const char* left_alone = "model";
};

const std::vector<Trend>& trends() {
  static const std::vector<Trend> all{
      {"gpu-memory", "params_b", {"weights_gb", "serve_gb", "gpus_to_serve", "train_gb", "gpus_to_train"}},
      {"serving",
       "params_b",
       {"weights_gb", "kv_gb", "first_token_ms"},
       {"max_users", "tokens_per_s", "tokens_per_s_low", "tokens_per_s_high", "ceiling_tokens_per_s",
        "rule_tokens_per_s"}},
      // A typical model widens in steps, each of which takes a hair off the reading of a very long prompt.
      {.lab = "answer-cost",
       .size = "params_b",
       .never_fall = {"gpu_wh", "wh", "co2_g"},
       .left_alone = "prompt_tokens"},
      {"my-machine", "params_b", {"download_gb", "spilt_gb"}, {"tokens_per_s", "gpu_share"}},
      {"training-memory",
       "params_b",
       {"gpus_needed", "state_gb", "state_gb_per_gpu", "activations_gb", "total_gb_per_gpu"}},
      {"training-time",
       "params_b",
       {"flop", "days", "gpu_hours", "days_with_failures", "energy_mwh", "cost_usd", "co2_tonnes"}},
      // One more layer can even the stages out, and so save time.
      {"parallelism", "params_b", {"state_gb"}},
      {"attention", "sequence", {"plain_gb", "tiled_gb", "plain_ms", "tiled_ms"}},
      {"advisor", "params_b", {"model_gb", "memory_gb"}},
      // A bigger model can move the advice to fewer of a bigger chip.
      {.lab = "advisor", .size = "params_b", .never_fall = {"gpus"}, .while_same = "best"},
      {"training-time", "tokens_t", {"flop", "days", "gpu_hours", "days_with_failures"}},
      {"all-reduce", "gradient_gb", {"traffic_gb", "seconds", "realistic_seconds"}},
      {"roofline", "m", {"time_ms", "intensity"}},
      {"fill-rack", "servers", {"draw_kw", "homes", "units_used"}},
      {"power", "count", {"draw_kw", "btu_per_hour", "homes"}},
  };
  return all;
}

// A chosen model would override the size, so the model is left alone.
Value random_setting(const Lab& lab, base::Random& random) {
  Value inputs = Value::record();
  for (const Input& input : lab.inputs) {
    if (input.key == "model" || (input.follows != nullptr && random.below(2) == 0)) continue;
    inputs.set(input.key, input.is_choice() ? Value(input.choices[random.below(input.choices.size())].id)
                                            : Value(input.stops[random.below(input.stops.size())]));
  }
  return inputs;
}

// Every stop, the ends of the range, and pairs a hair apart, where a rounded count could slip backwards.
std::vector<double> rising_sizes(const Input& size, base::Random& random) {
  std::vector<double> sizes = size.stops;
  sizes.insert(sizes.end(), {size.rule.min, size.rule.max});
  for (int pair = 0; pair < 4; ++pair) {
    const double between =
        std::exp(random.between(std::log(std::max(size.stops.front(), 0.01)), std::log(size.stops.back())));
    for (const double near : {between, 1.01 * between}) {
      sizes.push_back(std::min(size.rule.whole ? std::ceil(near) : near, size.rule.max));
    }
  }
  std::ranges::sort(sizes);
  return sizes;
}

// No figure means that the job cannot be done: it needs more than any amount, and goes at no speed.
double figure(const Value& result, const char* key, double if_missing) {
  REQUIRE(result["outputs"].has(key));
  return result["outputs"][key]["value"].number(if_missing);
}

}  // namespace

TEST_CASE("Every lab that takes a number of parameters has a trend to keep") {
  for (const Lab& lab : all_labs()) {
    if (lab.find_input("params_b") == nullptr) continue;
    CAPTURE(lab.id);
    CHECK(std::ranges::any_of(trends(), [&](const Trend& trend) {
      return lab.id == trend.lab && std::string_view(trend.size) == "params_b";
    }));
  }
}

TEST_CASE("More parameters, or any bigger job, never need fewer GPUs, less memory or less time") {
  constexpr double unlimited = std::numeric_limits<double>::infinity();
  const Trend& trend = trends()[GENERATE(range<size_t>(0, trends().size()))];
  const Lab& lab = **find_lab(trend.lab);
  base::Random random(11);
  bool grew = false;
  for (int round = 0; round < 25; ++round) {
    Value inputs = round == 0 ? Value::record() : random_setting(lab, random);
    inputs.erase(trend.left_alone);
    Value smaller;
    for (const double size : rising_sizes(*lab.find_input(trend.size), random)) {
      Value bigger = evaluated(trend.lab, inputs.set(trend.size, size));
      if (!smaller.is_null() &&
          smaller["outputs"][trend.while_same]["value"] == bigger["outputs"][trend.while_same]["value"]) {
        CAPTURE(trend.lab, smaller["inputs"], trend.size, size);
        for (const char* key : trend.never_fall) {
          CAPTURE(key);
          REQUIRE(figure(bigger, key, unlimited) >= figure(smaller, key, unlimited));
          grew = grew || figure(bigger, key, 0) > figure(smaller, key, 0);
        }
        for (const char* key : trend.never_rise) {
          CAPTURE(key);
          REQUIRE(figure(bigger, key, 0) <= figure(smaller, key, 0));
        }
      }
      smaller = std::move(bigger);
    }
  }
  CHECK(grew);
}
