#include <cmath>
#include <cstdlib>

#include "base/random.hpp"
#include "estimate/models.hpp"
#include "support.hpp"

using namespace coldplate;
using namespace coldplate::testing;

namespace {

double training(const Value& inputs, const char* output) {
  return number_of(evaluated("training-memory", inputs), output);
}

}  // namespace

TEST_CASE("The ZeRO paper's table is reproduced within one unit of its last printed digit") {
  const Value table = json(read_file("tests/data/zero_table.json"));
  REQUIRE(table["rows"].items().size() == 18);
  for (const Value& row : table["rows"].items()) {
    Value inputs = Value::record({{"params_b", row["params_b"]}, {"gpus", row["gpus"]}});
    CHECK(training(inputs.set("zero_stage", 0), "state_gb_per_gpu") == 16 * row["params_b"].number());
    for (int stage = 1; stage <= 3; ++stage) {
      const std::string& printed = row["printed_gb"].items()[stage - 1].text();
      const size_t point = printed.find('.');
      const double unit = point == std::string::npos ? 1 : std::pow(0.1, printed.size() - point - 1);
      CAPTURE(row, stage);
      CHECK_THAT(training(inputs.set("zero_stage", stage), "state_gb_per_gpu"),
                 WithinAbs(std::strtod(printed.c_str(), nullptr), unit));
    }
  }
}

TEST_CASE("QLoRA needs less than LoRA, and LoRA less than full training, for every model and stage") {
  for (const estimate::ModelPreset& preset : estimate::model_presets()) {
    for (int stage = 0; stage <= 3; ++stage) {
      Value inputs = Value::record({{"model", preset.id}, {"zero_stage", stage}, {"lora_rank", 256}});
      CAPTURE(inputs);
      const double lora = training(inputs.set("method", "lora"), "total_gb_per_gpu");
      CHECK(training(inputs.set("method", "qlora"), "total_gb_per_gpu") < lora);
      CHECK(training(inputs.set("method", "full"), "total_gb_per_gpu") > lora);
    }
  }
}

TEST_CASE("A real model and its size typed in need the same memory") {
  for (const char* method : {"full", "lora", "qlora"}) {
    CHECK_THAT(training(Value::record({{"method", method}, {"params_b", 70.553706496}}), "total_gb_per_gpu"),
               WithinRel(training(Value::record({{"method", method}, {"model", "llama-3.1-70b"}}), "total_gb_per_gpu"),
                         1e-12));
  }
}

TEST_CASE("A rank-16 adapter on every matrix of Llama 3.1 8B has 41,943,040 parameters") {
  CHECK_THAT(training(json(R"({"model": "llama-3.1-8b", "method": "lora"})"), "trained_params_b"),
             WithinRel(0.04194304, 1e-12));
}

TEST_CASE("QLoRA tunes 65 billion parameters in under 48 GB, as its paper does") {
  CHECK(training(json(R"({"params_b": 65, "method": "qlora", "gpus": 1, "recomputation": "full"})"),
                 "total_gb_per_gpu") < 48);
}

TEST_CASE("Activations are sbh(34 + 5as/h) a layer, less what is recomputed, and the logits") {
  // GPT-2: 12 layers, 768 wide, 12 heads. With 1,024 tokens, 5as/h is 80.
  Value inputs = json(R"({"model": "gpt2", "batch": 2, "sequence": 1024})");
  const double sbh = 1024 * 2 * 768 / 1e9;
  const double logits = 1024 * 2 * 4 * 50257 / 1e9;
  CHECK_THAT(training(inputs.set("recomputation", "none"), "activations_gb"),
             WithinRel(12 * 114 * sbh + logits, 1e-12));
  CHECK_THAT(training(inputs.set("recomputation", "selective"), "activations_gb"),
             WithinRel(12 * 34 * sbh + logits, 1e-12));
  CHECK_THAT(training(inputs.set("recomputation", "full"), "activations_gb"), WithinRel(58 * sbh + logits, 1e-12));
}

TEST_CASE("No number of GPUs helps with what is not shared out, and the verdict says what would") {
  const Value unshared = evaluated("training-memory", json(R"({"zero_stage": 0, "gpus": 1024})"));
  CHECK(unshared["outputs"]["gpus_needed"]["value"].is_null());
  CHECK(unshared["verdict"] == "share_more");
  CHECK(evaluated("training-memory", json(R"({"zero_stage": 3, "batch": 64})"))["verdict"] == "activations");
}

TEST_CASE("The fewest GPUs fit and one fewer do not, and more parameters never need fewer") {
  base::Random random(9);
  for (int round = 0; round < 60; ++round) {
    const double params_b = random.between(6, 200);
    Value inputs = Value::record({{"params_b", params_b}, {"zero_stage", 3}, {"sequence", 512}});
    CAPTURE(inputs);
    const double needed = training(inputs, "gpus_needed");
    CHECK(training(inputs.set("gpus", needed), "total_gb_per_gpu") <= 0.9 * 85.521);
    CHECK(training(inputs.set("gpus", needed - 1), "total_gb_per_gpu") > 0.9 * 85.52);
    CHECK(evaluated("training-memory", inputs)["verdict"] == "more_gpus");
    CHECK(training(inputs.set("params_b", params_b * random.between(1, 1.5)), "gpus_needed") >= needed);
  }
}

TEST_CASE("With the optimisers that torchtune used, its full fine-tunes come within a fifth") {
  const Value peaks = json(read_file("tests/data/fine_tuning_peaks.json"));
  int compared = 0;
  for (const Value& run : peaks["runs"].items()) {
    if (run["inputs"]["method"] != "full") continue;
    ++compared;
    CHECK_THAT(training(run["inputs"], "total_gb_per_gpu"), WithinRel(run["peak_gib"].number() * 1.073741824, 0.2));
  }
  CHECK(compared == 2);
}
