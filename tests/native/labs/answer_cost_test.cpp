#include <algorithm>

#include "estimate/countries.hpp"
#include "labs/read_inputs.hpp"
#include "labs/report.hpp"
#include "support.hpp"

using namespace coldplate;
using namespace coldplate::testing;

namespace {

Value cost_with(const std::string& inputs) { return evaluated("answer-cost", json(inputs)); }
double wh_with(const std::string& inputs) { return number_of(cost_with(inputs), "wh"); }

std::string words_in_picture(const std::string& inputs) {
  const labs::Lab& lab = **labs::find_lab("answer-cost");
  const labs::Chart chart = labs::draw_chart({lab, labs::read_inputs(lab, json(inputs)).inputs}, 800);
  std::string all;
  for (const labs::Mark& mark : chart.marks()) all += mark.text.empty() ? "" : mark.text + "|";
  return all;
}

}  // namespace

TEST_CASE("An ordinary answer is near what operators report, and the whole is about 1.7 times the GPUs") {
  const Value result = evaluated("answer-cost");
  // Google reports 0.24 Wh, and OpenAI 0.34.
  CHECK_THAT(number_of(result, "wh"), WithinAbs(0.29, 0.1));
  CHECK_THAT(number_of(result, "wh") / number_of(result, "gpu_wh"), WithinAbs(1.7, 0.05));
  CHECK(result["verdict"] == "fits");
}

TEST_CASE("The lab gives about what ML.ENERGY measured for a real model") {
  // Llama 3.1 8B on one H100, with 32 users: 0.0179 Wh for 390 tokens.
  const Value result =
      cost_with(R"({"model": "llama-3.1-8b", "gpus": 1, "users": 32, "prompt_tokens": 500, "answer_tokens": 390})");
  CHECK_THAT(number_of(result, "gpu_wh"), WithinRel(0.0179, 0.2));
}

TEST_CASE("An answer takes the time that the serving lab gives it") {
  const Value serving =
      evaluated("serving", json(R"({"params_b": 70, "gpus": 2, "users": 32, "context": 600, "answer_tokens": 400})"));
  CHECK_THAT(number_of(evaluated("answer-cost"), "seconds"),
             WithinRel(number_of(serving, "first_token_ms") / 1000 + 400 / number_of(serving, "tokens_per_s"), 1e-9));
}

TEST_CASE("Energy grows with the model and the answer, falls with sharing, and varies a thousandfold") {
  CHECK(wh_with(R"({"params_b": 8})") < wh_with("{}") / 3);
  CHECK_THAT(wh_with(R"({"answer_tokens": 800})") / wh_with("{}"), WithinAbs(2, 0.2));
  CHECK(wh_with(R"({"users": 2})") > 8 * wh_with("{}"));
  CHECK(wh_with(R"({"params_b": 405, "answer_tokens": 8000})") >
        1000 * wh_with(R"({"params_b": 8, "answer_tokens": 100})"));
}

TEST_CASE("Water and carbon follow the building and the grid, and the energy follows neither") {
  const Value result = cost_with(R"({"country": "germany", "cooling": "tower", "pue": 1.25})");
  const double wh = number_of(result, "wh");
  CHECK_THAT(number_of(result, "co2_g"), WithinRel(wh * 0.342, 1e-12));
  CHECK_THAT(number_of(result, "water_ml"), WithinRel(wh / 1.25 * 2.5, 1e-12));
  CHECK_THAT(number_of(result, "grid_water_ml"), WithinRel(wh * 1.95, 1e-12));
  CHECK(wh == wh_with(R"({"country": "kenya", "cooling": "dry", "pue": 1.25})"));
  CHECK(number_of(cost_with(R"({"cooling": "dry"})"), "water_ml") == 0);
}

TEST_CASE("There are 25 countries and the EU, each also known by its code, and a missing figure is not a zero") {
  CHECK(estimate::countries().size() == 26);
  CHECK(cost_with(R"({"country": "KR"})").at("inputs.country") == "south-korea");
  CHECK_THAT(refusal("answer-cost", json(R"({"country": "Atlantis"})")).message, ContainsSubstring("Atlantis"));
  const Value kenya = cost_with(R"({"country": "kenya", "scale": "world"})");
  CHECK(kenya.at("outputs.grid_water_ml.value").is_null());
  CHECK_THAT(base::to_json(kenya["warnings"]), ContainsSubstring("no figure for a home"));
  CHECK_THAT(base::to_json(kenya["steps"]), ContainsSubstring("The figure is for 2024"));
}

TEST_CASE("Money is the rent of one user's share of the GPUs, and is missing where no rent is listed") {
  const Value alone = cost_with(R"({"params_b": 8, "users": 1})");
  CHECK_THAT(number_of(alone, "usd"), WithinRel(4.4 * number_of(alone, "seconds") / 3600, 0.02));
  CHECK_THAT(number_of(alone, "usd_per_m_tokens"), WithinRel(number_of(alone, "usd") * 1e6 / 400, 1e-12));
  CHECK(cost_with(R"({"accelerator": "l4"})").at("outputs.usd.value").is_null());
}

TEST_CASE("Scaled up, it counts a class's year and a billion a day, in racks and homes") {
  const Value year = cost_with(R"({"scale": "class"})");
  CHECK(number_of(year, "answers") == 60'000);
  CHECK_THAT(number_of(year, "scaled_kwh"), WithinRel(60 * number_of(year, "wh"), 1e-12));
  const Value world = cost_with(R"({"scale": "world"})");
  CHECK_THAT(number_of(world, "homes"), WithinRel(1e9 * number_of(world, "wh") / (1200 * 24), 1e-9));
  // 32 users at a time on 2 GPUs, in racks of 32.
  CHECK_THAT(number_of(world, "racks"), WithinRel(1e9 * number_of(world, "seconds") / 86400 / 32 * 2 / 32, 0.12));
  CHECK_THAT(words_in_picture(R"({"scale": "world"})"),
             ContainsSubstring("racks, always busy") && ContainsSubstring("homes"));
}

TEST_CASE("The GPUs follow the model until they are set, and too few still give figures, and an offer") {
  const labs::Lab& lab = **labs::find_lab("answer-cost");
  const auto after = [&](const labs::Inputs& before, const char* changes) {
    return labs::read_inputs(lab, json(changes), before).inputs;
  };
  CHECK(after(labs::default_inputs(lab), R"({"params_b": 8})").number("gpus") == 1);
  const labs::Inputs own = after(after(labs::default_inputs(lab), R"({"gpus": 1})"), R"({"params_b": 120})");
  CHECK(own.number("gpus") == 1);
  const labs::Report report(lab, own);
  CHECK(report.result().verdict == "memory");
  CHECK(report.number("wh") > 0);
  CHECK(report.offers().at(0).changes["gpus"] == 4);
}

TEST_CASE("The receipt sets each cost beside an everyday thing, and the published figures say what they counted") {
  CHECK_THAT(words_in_picture("{}"), ContainsSubstring("of a phone’s charge") && ContainsSubstring("drops") &&
                                         ContainsSubstring("petrol car") && ContainsSubstring("Leaves out training") &&
                                         ContainsSubstring("0.24 Wh: Google, 2025|Measured"));
  CHECK(cost_with(R"({"accelerator": "tpu_ironwood"})").at("outputs.wh.value").is_null());
}
