#include <limits>

#include "labs/read_inputs.hpp"
#include "support.hpp"

using namespace coldplate;
using namespace coldplate::testing;

TEST_CASE("70 billion parameters at 16 bits take 3 GPUs to serve and 16 to train") {
  const Value result = evaluated("gpu-memory");
  CHECK(number_of(result, "weights_gb") == 140);
  CHECK(number_of(result, "serve_gb") == 168);
  CHECK(number_of(result, "gpus_to_serve") == 3);
  CHECK(number_of(result, "train_gb") == 1120);
  CHECK(text_of(result, "train_gb") == "1.1 TB");
  CHECK(number_of(result, "gpus_to_train") == 16);
}

TEST_CASE("An exact fit needs no extra GPU") {
  CHECK(number_of(evaluated("gpu-memory", json(R"({"train_fill": 1})")), "gpus_to_train") == 14);
  CHECK(number_of(evaluated("gpu-memory", json(R"({"train_fill": 0.7})")), "gpus_to_train") == 20);
  CHECK(number_of(evaluated("gpu-memory", json(R"({"gpu_memory_gb": 168})")), "gpus_to_serve") == 1);
  CHECK(number_of(evaluated("gpu-memory", json(R"({"gpu_memory_gb": 167.999999})")), "gpus_to_serve") == 2);
}

TEST_CASE("GPU counts agree with whole-number arithmetic") {
  for (const long params : {1, 3, 7, 10, 20, 45, 70, 100, 405}) {
    for (const long memory : {8, 11, 24, 48, 80, 141}) {
      for (long tenths = 1; tenths <= 10; ++tenths) {
        const double share = tenths / 10.0;
        const Value result = evaluated(
            "gpu-memory",
            Value::record(
                {{"params_b", params}, {"gpu_memory_gb", memory}, {"working_room", share}, {"train_fill", share}}));
        const auto rounded_up = [](long amount, long capacity) { return (amount + capacity - 1) / capacity; };
        CAPTURE(params, memory, tenths);
        CHECK(number_of(result, "gpus_to_serve") == rounded_up(params * 2 * (10 + tenths), memory * 10));
        CHECK(number_of(result, "gpus_to_train") == rounded_up(params * 160, memory * tenths));
      }
    }
  }
}

TEST_CASE("Training takes 16 bytes a parameter whatever the bits") {
  const Value result = evaluated("gpu-memory", json(R"({"bits": 4})"));
  CHECK(number_of(result, "weights_gb") == 35);
  CHECK(number_of(result, "train_gb") == 1120);
}

TEST_CASE("A chosen model overrides the size, and moving the size leaves the model") {
  const Value result = evaluated("gpu-memory", json(R"({"model": "llama-3.1-70b", "params_b": 8})"));
  CHECK_THAT(number_of(result, "weights_gb"), WithinRel(141.107412992, 1e-15));

  const labs::Lab& lab = **labs::find_lab("gpu-memory");
  const labs::Inputs moved = labs::read_inputs(lab, json(R"({"params_b": 8})"), labs::Inputs(result["inputs"])).inputs;
  CHECK(moved.choice("model") == "custom");
  CHECK(moved.number("params_b") == 8);
}

TEST_CASE("Bad input names the field, the value and what is allowed") {
  CHECK(refusal("gpu-memory", json(R"({"bits": 0})")).message ==
        "bits must be a number from 1 to 64 bits, but it is 0.");
  CHECK_THAT(refusal("gpu-memory", Value::record({{"bits", std::numeric_limits<double>::quiet_NaN()}})).message,
             ContainsSubstring("NaN"));
  CHECK(refusal("gpu-memory", json(R"({"model": "hal"})")).field == "model");
  CHECK_THAT(refusal("gpu-memory", json(R"({"prams": 1})")).message,
             ContainsSubstring("prams") && ContainsSubstring("params_b"));
  CHECK_THAT(refusal("gpu-memry", {}).message, ContainsSubstring("gpu-memry") && ContainsSubstring("gpu-memory"));
}

TEST_CASE("A bad field costs none of the good ones") {
  const labs::Lab& lab = **labs::find_lab("gpu-memory");
  const labs::Inputs before = labs::read_inputs(lab, json(R"({"bits": 8})")).inputs;
  const labs::InputsRead read = labs::read_inputs(lab, json(R"({"bits": "many", "params_b": 13})"), before);
  CHECK(read.problems.size() == 1);
  CHECK(read.inputs.number("bits") == 8);
  CHECK(read.inputs.number("params_b") == 13);
}
