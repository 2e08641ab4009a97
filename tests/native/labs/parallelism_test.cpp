#include "lab_rounds.hpp"
#include "scene/levels.hpp"
#include "state/exhibit_gauge.hpp"

using namespace coldplate;
using namespace coldplate::testing;

namespace {

labs::Report split(const std::string& inputs) { return report_for("parallelism", inputs); }

std::string cuts_of(const labs::Report& report) {
  Value cuts = Value::list({});
  for (const char* key : {"zero_stage", "tensor", "pipeline", "context_parallel", "expert"})
    cuts.push(report.inputs().values()[key]);
  return base::to_json(cuts);
}

}  // namespace

TEST_CASE("Four stages and eight micro-batches idle for 3 turns in 11, and two laps for 3 in 19") {
  CHECK_THAT(split(R"({"pipeline": 4, "accumulation": 8})").number("bubble_share"), WithinRel(3.0 / 11, 1e-12));
  CHECK_THAT(split(R"({"pipeline": 4, "accumulation": 8, "interleave": 2})").number("bubble_share"),
             WithinRel(3.0 / 19, 1e-12));
}

TEST_CASE("Past 8 slices a server falls off a cliff, and a rack of 72 does not") {
  const auto kept = [](const char* chip) {
    const labs::Report eight = changed(split(R"({"tensor": 8, "pipeline": 4})"),
                                       Value::record({{"accelerator", chip}, {"tensor", 8}, {"pipeline", 4}}));
    return changed(eight, json(R"({"tensor": 16})")).number("tokens_per_s_per_gpu") /
           eight.number("tokens_per_s_per_gpu");
  };
  CHECK(kept("h100_sxm") < 0.5);
  CHECK(kept("gb200") > 0.85);
}

TEST_CASE("Llama 3.1's own split, which is in no fit, comes within a fifth of its 41%") {
  const labs::Report report = split(R"({"model": "llama-3.1-405b", "gpus": 16384, "tensor": 8, "pipeline": 16,
                                        "zero_stage": 2, "interleave": 8, "recompute": "selective"})");
  CHECK(report.result().verdict == "fits");
  CHECK_THAT(report.number("mfu"), WithinRel(0.41, 0.2));
}

TEST_CASE("An impossible split says why, and still has its figures") {
  for (const auto& [inputs, reason] :
       {std::pair{R"({"model": "llama-3.1-70b", "tensor": 6, "gpus": 768})", "64 attention heads"},
        {R"({"model": "llama-3.1-8b", "pipeline": 64})", "32 layers"},
        {R"({"model": "llama-3.1-70b", "pipeline": 64, "interleave": 2})", "128 runs"},
        {R"({"context_parallel": 3, "gpus": 960})", "8,192 tokens"},
        {R"({"expert": 2})", "no experts"},
        {R"({"model": "mixtral-8x7b", "expert": 16})", "8 experts"},
        {R"({"gpus": 1000, "tensor": 8, "pipeline": 4})", "takes 32 GPUs"},
        {R"({"model": "mixtral-8x7b", "gpus": 8, "tensor": 1, "pipeline": 4, "expert": 4})", "teams of 4"}}) {
    const labs::Report report = split(inputs);
    CHECK(report.result().verdict == "split");
    CHECK_THAT(say(report.answer().sentence), ContainsSubstring(reason));
    CHECK(report.number("tokens_per_s_per_gpu") > 0);
  }
}

TEST_CASE("Each rung of the ladder brings in one more cut, on a job that the rung before cannot hold") {
  labs::Report report = split("{}");
  std::vector<std::string> met;
  const std::vector<chart::Hotspot> rungs = draw_chart(report, 600).hotspots();
  for (const chart::Hotspot& rung : rungs) {
    const labs::Report next = changed(report, rung.changes);
    CHECK(next.result().verdict == "fits");
    Value job = report.inputs().values();
    for (const char* key : {"model", "params_b", "sequence"}) job.set(key, next.inputs().values()[key]);
    if (!met.empty() && met.size() < 5) CHECK(report_for(report.lab(), job).result().verdict == "memory");
    met.push_back(cuts_of(report = next));
  }
  CHECK(met == std::vector<std::string>{"[0,1,1,1,1]", "[1,1,1,1,1]", "[1,4,1,1,1]", "[1,8,4,1,1]", "[1,8,4,8,1]",
                                        "[1,1,1,1,4]"});
}

TEST_CASE("The cuts follow the model until one is changed, and never follow each other") {
  const labs::Report usual = split("{}");
  CHECK(cuts_of(changed(usual, json(R"({"params_b": 1})"))) == "[0,1,1,1,1]");
  const labs::Report own = changed(usual, json(R"({"tensor": 16})"));
  CHECK(cuts_of(own) == "[1,16,4,1,1]");
  CHECK(own.number("step_tokens") == usual.number("step_tokens"));
  CHECK(cuts_of(changed(own, json(R"({"accelerator": "gb200", "params_b": 32})"))) == "[1,16,4,1,1]");
}

TEST_CASE("The offered split fits, is no slower, and then is called the best") {
  const labs::Lab& lab = **labs::find_lab("parallelism");
  base::Random random(12);
  int offered = 0;
  for (int round = 0; round < 160; round += 2) {
    const labs::Report report = report_in_round(lab, round, random);
    if (report.offers().empty()) continue;
    CAPTURE(report.inputs().values());
    const labs::Report best = changed(report, report.offers().front().changes);
    ++offered;
    CHECK(best.result().verdict == "fits");
    CHECK(best.offers().empty());
    CHECK(best.number("mfu") == report.number("best_mfu"));
    if (report.result().verdict == "fits") CHECK(best.number("mfu") > report.number("mfu"));
  }
  CHECK(offered > 30);
}

TEST_CASE("With no cuts, it and training-memory give the same peak") {
  base::Random random(13);
  for (int round = 0; round < 60; ++round) {
    const bool redone = random.below(2) == 0;
    Value inputs = Value::record({{"model", std::array{"llama-3.1-8b", "qwen3-0.6b", "mixtral-8x7b"}[random.below(3)]},
                                  {"gpus", 1 + random.below(64)},
                                  {"zero_stage", random.below(4)},
                                  {"sequence", 1 + random.below(9000)},
                                  {"optimiser", std::array{"adam", "adam-16", "paged"}[random.below(3)]}});
    Value uncut = json(
        R"({"tensor": 1, "pipeline": 1, "context_parallel": 1, "expert": 1, "micro_batch": 1, "accumulation": 1})");
    for (const auto& [key, value] : inputs.fields()) uncut.set(key, value);
    CAPTURE(inputs);
    CHECK_THAT(
        number_of(evaluated("parallelism", uncut.set("recompute", redone ? "full" : "none")), "peak_gb"),
        WithinRel(number_of(evaluated("training-memory", inputs.set("recomputation", redone ? "full" : "selective")),
                            "total_gb_per_gpu"),
                  1e-9));
  }
}

TEST_CASE("In the hall each stage's racks take a colour, and the links glow more on a slower network") {
  const auto levels = [](const char* inputs) {
    const state::ExhibitState hall = state::ExhibitState::from_value(json(R"({"exhibit": "cluster", "count": 1024})"));
    const state::Gauge gauge = state::gauge_of(hall, split(inputs).load()).value_or(state::Gauge());
    std::array<int, 7> lit{};
    for (const scene::Level level :
         scene::levels_of(hall.make_live_scene(), {1, false, gauge.stages, static_cast<float>(gauge.traffic)}))
      lit[level.hue] += level.lit;
    return lit;
  };
  for (int stage = 0; stage < 4; ++stage) CHECK(levels("{}")[scene::stage_hue(stage)] == 8 * 255);
  CHECK(levels(R"({"network": "eth_100"})")[scene::traffic_hue] > 1.5 * levels("{}")[scene::traffic_hue]);
}
