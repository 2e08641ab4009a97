#include <algorithm>
#include <cmath>

#include "base/random.hpp"
#include "estimate/advice.hpp"
#include "labs/advice_reasons.hpp"
#include "support.hpp"

using namespace coldplate;
using namespace coldplate::base::units;
using namespace coldplate::estimate;
using namespace coldplate::testing;

namespace {

Value advice(const char* inputs) { return evaluated("advisor", json(inputs)); }

Candidate candidate_for(const AdviceQuestion& question, const std::string& id) {
  const std::vector<Candidate> ranked = rank_hardware(question);
  return *std::ranges::find(ranked, id, [](const Candidate& candidate) { return candidate.chip->id; });
}

AdviceQuestion random_question(base::Random& random) {
  return {.model = typical_shape(std::pow(10, random.between(9, 12))),
          .job = static_cast<Job>(random.below(3)),
          .per_weight = (4 << random.below(3)) * bit,
          .users = std::round(std::pow(10, random.between(0, 3))),
          .power_at_hand = std::pow(10, random.between(0, 3)) * kilowatt};
}

}  // namespace

TEST_CASE("The cheapest games card with room is the advice for 8 billion parameters and one user") {
  // 16.5 GB needs a card of 24, and of those the Radeon had the lowest launch price.
  const Value result = advice(R"({"params_b": 8, "users": 1})");
  CHECK(result["outputs"]["best"]["value"] == "rx_7900_xtx");
  CHECK(number_of(result, "gpus") == 1);
  CHECK_THAT(number_of(result, "draw_kw"), WithinRel(0.355 * 1.8, 1e-12));
  CHECK(number_of(result, "buy_usd") == 999);
  CHECK(text_of(result, "buy_usd") == "about $1,000 in 2022");
  CHECK(text_of(result, "rent_usd_per_hour") == "no price found");
  CHECK(result["verdict"] == "single");
  CHECK_THAT(result["summary"].text(), ContainsSubstring("it costs the least"));
}

TEST_CASE("A set is priced by its count, and a rent has its date") {
  const Value result = advice("{}");
  REQUIRE(result["outputs"]["best"]["value"] == "mi300x");
  CHECK(number_of(result, "buy_usd") == 8 * 15000);
  CHECK(text_of(result, "rent_usd_per_hour") == "about $23 an hour on 2026-11-26");
  CHECK(text_of(advice(R"({"params_b": 13, "users": 1})"), "rent_usd_per_hour") == "about $0.72 an hour on 2026-11-26");
}

TEST_CASE("15 kW cannot serve 405 billion parameters to 1,000 users, and the advice says what can") {
  Value inputs = json(R"({"params_b": 405, "users": 1000, "power_kw": 15})");
  const Value result = evaluated("advisor", inputs);
  CHECK(result["verdict"] == "none");
  CHECK(result["outputs"]["best"]["value"].is_null());
  CHECK_THAT(base::to_json(result["warnings"]), ContainsSubstring("cloud only"));
  // Merely holding its 2.9 TB takes 12 B300s, and so over 20 kW.
  const double needed = number_of(result, "needed_kw");
  CHECK(needed > 20);
  CHECK(evaluated("advisor", inputs.set("power_kw", needed))["verdict"] == "cluster");
  CHECK(evaluated("advisor", inputs.set("power_kw", needed * 0.999))["verdict"] == "none");
}

TEST_CASE("Counts are rounded up to the pairs, boards and racks that are sold") {
  const auto count = [](double billions, const char* id) {
    return candidate_for({.model = typical_shape(billions * 1e9), .job = Job::Train, .power_at_hand = kilowatt}, id)
        .gpus;
  };
  // 128 GB, and then 1,120.
  CHECK(count(8, "gb200") == 2.0);
  CHECK(count(8, "h100_pcie") == 2.0);
  CHECK(count(8, "h100_sxm") == 4.0);
  CHECK(count(8, "b200") == 8.0);
  CHECK(count(70, "gb300") == 72.0);
  CHECK(count(70, "h200_sxm") == 16.0);
  CHECK(count(70, "tpu_ironwood") == 8.0);
}

TEST_CASE("Two MI300Xs that share a model are said to talk at 64 GB/s") {
  const AdviceQuestion question{.model = typical_shape(70e9), .power_at_hand = 15 * kilowatt};
  Candidate pair = candidate_for(question, "mi300x");
  pair.gpus_per_copy = 2;
  CHECK_THAT(say(labs::reasons_for((*labs::find_lab("advisor"))->text(), question, pair)[2].sentence),
             ContainsSubstring("64 GB/s"));
}

TEST_CASE("Fine-tuning freezes the model at the bits asked for, as training-memory does") {
  // 70 billion at 2, 1 and 0.5625 bytes, and 3.3 GB of adapter.
  for (const auto& [bits, method, gb] : {std::tuple{16, "lora", 143.3}, {8, "lora8", 73.3}, {4, "qlora", 42.7}}) {
    const Value tuning = evaluated("advisor", Value::record({{"job", "fine-tune"}, {"bits", bits}}));
    CHECK_THAT(number_of(tuning, "model_gb"), WithinAbs(gb, 0.05));
    const Value alone = Value::record({{"params_b", 70}, {"method", method}, {"gpus", 1}});
    CHECK_THAT(number_of(evaluated("training-memory", alone), "state_gb_per_gpu"), WithinAbs(gb, 0.05));
  }
}

TEST_CASE("The serving lab gives the advisor's layout the same speed") {
  for (const char* model : {"llama-3.1-70b", "gpt-oss-120b", "deepseek-v3", "falcon-7b"}) {
    CAPTURE(model);
    const ModelShape& shape = find_model_preset(model)->shape;
    const AdviceQuestion question{
        .model = shape, .per_weight = stored_width(shape), .users = 200, .power_at_hand = 1000 * kilowatt};
    const Candidate best = rank_hardware(question).front();
    const Value served = evaluated(
        "serving", Value::record({{"model", model},
                                  {"users", 200},
                                  {"context", 4096},
                                  {"accelerator", best.chip->id},
                                  {"gpus", best.gpus_per_copy},
                                  {"copies", best.copies},
                                  {"split", std::array{"tensor", "expert", "layers"}[static_cast<size_t>(best.split)]},
                                  {"engine", "server"}}));
    CHECK(served["verdict"] == "fits");
    const Value advised = evaluated("advisor", Value::record({{"model", model}, {"users", 200}, {"power_kw", 1000}}));
    CHECK_THAT(number_of(advised, "tokens_per_s"), WithinRel(number_of(served, "tokens_per_s"), 1e-9));
    CHECK(number_of(advised, "tokens_per_s") >= 20);
  }
}

TEST_CASE("Every machine on the shortlist has a reason under all four heads, and PCIe cards are told why not") {
  const Value result = advice("{}");
  int listed = 0;
  for (const Value& step : result["steps"].items()) {
    if (step["id"] != "suits" && step["id"] != "ruled_out") continue;
    CHECK_THAT(step["numbers"].text(), ContainsSubstring("Memory: ") && ContainsSubstring("Precision: ") &&
                                           ContainsSubstring("Interconnect: ") && ContainsSubstring("Power: "));
    ++listed;
  }
  CHECK(listed == 6);
  CHECK_THAT(base::to_json(result["warnings"]), ContainsSubstring("PCIe") && ContainsSubstring("slow"));
}

TEST_CASE("A missing wattage or format is said to be missing, and is never taken for zero") {
  const AdviceQuestion question{.model = typical_shape(8e9), .per_weight = 8 * bit, .power_at_hand = 10 * kilowatt};
  CHECK_FALSE(candidate_for(question, "tpu_v5p").draw.has_value());
  CHECK(candidate_for(question, "tpu_v5p").power == Grade::RuledOut);
  CHECK(candidate_for(question, "a100_80gb_sxm").precision == Grade::Doubtful);
  CHECK(candidate_for(question, "a100_80gb_sxm").rate == 312 * teraflop / second);
  CHECK(advice(R"({"power_kw": 0.3})")["verdict"] == "none");
}

TEST_CASE("A Mac with room for a crowd is too slow for it, and for training, but suits one user with little power") {
  AdviceQuestion question{.model = typical_shape(70e9), .users = 100, .power_at_hand = 15 * kilowatt};
  CHECK(candidate_for(question, "apple_m3_ultra").gpus == 1.0);
  CHECK_FALSE(candidate_for(question, "apple_m3_ultra").suits());
  CHECK(advice(R"({"params_b": 8, "job": "train"})")["outputs"]["kind"]["value"] == "data-centre");
  const Value thrifty = advice(R"({"params_b": 32, "bits": 4, "users": 1, "power_kw": 0.3})");
  CHECK(thrifty["outputs"]["kind"]["value"] == "unified-memory");
}

TEST_CASE("Training 70 billion parameters takes 24 H100s, which is more than one server's fast links join") {
  // 1,120 GB ÷ (77 GB − 4.3 GB of activations − 7 GB of gathered layers − 1.7 GB of other buffers) is 17.5, which is
  // three servers.
  AdviceQuestion question{
      .model = typical_shape(70e9), .job = Job::Train, .context = 2048, .power_at_hand = 20 * kilowatt};
  const Candidate h100 = candidate_for(question, "h100_sxm");
  CHECK(h100.gpus == 24.0);
  CHECK(h100.joining == Joining::Network);
  CHECK(h100.power == Grade::RuledOut);
  CHECK(candidate_for(question, "gb200").joining == Joining::FastLinks);
}

TEST_CASE("Where nothing can hold the job, the verdict says why") {
  const Value result = advice(R"({"job": "train", "context": 1e7})");
  CHECK(result["verdict"] == "none");
  CHECK(result["outputs"]["best"]["value"].is_null());
  CHECK_THAT(result["summary"].text(), ContainsSubstring("overflows"));
}

TEST_CASE("Advice can be bought and powered, never clusters PCIe cards or overfills a GPU, and prefers one quick GPU") {
  base::Random random(11);
  for (int round = 0; round < 100; ++round) {
    const AdviceQuestion question = random_question(random);
    const std::vector<Candidate> ranked = rank_hardware(question);
    const Candidate& best = ranked.front();
    for (const Candidate& candidate : ranked) {
      if (!candidate.suits()) continue;
      const Accelerator& chip = *candidate.chip;
      CAPTURE(round, chip.id);
      REQUIRE(best.suits());
      REQUIRE((chip.clusterable || candidate.gpus == 1.0));
      REQUIRE((!chip.cloud_only && chip.kind != MachineKind::Processor));
      REQUIRE(std::fmod(candidate.gpus.value_or(0.5), chip.sold_in) == 0);
      REQUIRE(candidate.needed_per_gpu <= chip.usable_memory);
      REQUIRE(candidate.draw.value_or(INFINITY * watt) <= question.power_at_hand);
      if (candidate.memory != Grade::Good || (question.job != Job::Serve && candidate.precision != Grade::Good))
        continue;
      REQUIRE((best.gpus == 1.0 || candidate.gpus != 1.0));
      if ((best.gpus == 1.0) != (candidate.gpus == 1.0)) continue;
      REQUIRE(best.cost_to_buy().value_or(INFINITY) <= candidate.cost_to_buy().value_or(INFINITY));
    }
  }
}

TEST_CASE("The advisor never finds fewer of a chip enough for more parameters") {
  base::Random random(12);
  for (int round = 0; round < 60; ++round) {
    AdviceQuestion question = random_question(random);
    const std::vector<Candidate> before = rank_hardware(question);
    question.model = typical_shape(question.model.total_params * random.between(1, 1.5));
    for (const Candidate& after : rank_hardware(question)) {
      CAPTURE(round, after.chip->id);
      REQUIRE(after.gpus.value_or(INFINITY) >=
              std::ranges::find(before, after.chip, &Candidate::chip)->gpus.value_or(INFINITY));
    }
  }
}
