// What the labs of the benches, and training-memory, lead with and drive, and what must hold at any inputs.
#include <cmath>

#include "lab_rounds.hpp"

using namespace coldplate;
using namespace coldplate::labs;
using namespace coldplate::testing;

namespace {

constexpr double dust = 1 + 1e-12;

template <typename Check>
void in_every_round(const char* lab, Check check) {
  base::Random random(14);
  for (int round = 0; round < 300; ++round) {
    const Report report = report_in_round(**find_lab(lab), round, random);
    CAPTURE(report.inputs().values());
    check(report);
  }
}

Report with(const Report& report, const char* key, const Value& value) {
  return changed(report, Value::record({{key, value}}));
}

std::string figure_of(const char* lab, const char* inputs) { return say(report_for(lab, inputs).answer().figure); }
std::string limit_of(const char* lab, const char* inputs) { return say(report_for(lab, inputs).limits().at(0).label); }

}  // namespace

TEST_CASE("The answers and limits are the worked numbers") {
  CHECK(figure_of("gpu-memory", "{}") == "3 GPUs");
  CHECK(say(report_for("gpu-memory", "{}").answer().second_figure) == "16");
  // 8 × 80 GB and 80 GB, at 2.4 bytes a parameter.
  CHECK(limit_of("gpu-memory", "{}") == "Server full at 266");
  CHECK(limit_of("gpu-memory", R"({"params_b": 13})") == "GPU full at 33");
  CHECK(figure_of("fill-rack", "{}") == "1.7 kW spare");
  CHECK(figure_of("fill-rack", R"({"servers": 5})") == "8.5 kW over");
  CHECK(figure_of("fill-rack", R"({"servers": 7, "rack": "rear-door"})") == "2 too many");
  CHECK(limit_of("fill-rack", "{}") == "Limit: 4");
  CHECK(figure_of("roofline", R"({"m": 64})") == "21% busy");
  CHECK(limit_of("roofline", "{}") == "Busy from 345 rows");
  CHECK_THAT(say(report_for("training-time", "{}").answer().sentence), ContainsSubstring("*184 days*"));
}

TEST_CASE("The glance at memory is of the machine that is on the bench") {
  const Report report = report_for("gpu-memory", R"({"params_b": 13})");
  const auto says = [&](const char* shown, const std::string& words) {
    const Chart chart = draw_glance(Report(report.lab(), report.inputs(), json(shown)), 400);
    return std::ranges::count(chart.marks(), words, &chart::Mark::text) == 1;
  };
  // 13 billion parameters take 31.2 GB, of 80 GB and of 640.
  CHECK(says(R"({"module": "sxm", "holds": 1})", "The memory of one GPU"));
  CHECK(says(R"({"module": "sxm", "holds": 1})", "Free 49 GB"));
  CHECK(says(R"({"server": "eight", "holds": 8})", "The memory of a server’s 8 GPUs"));
  CHECK(says(R"({"server": "eight", "holds": 8})", "Free 609 GB"));
}

TEST_CASE("Rounding never hides which side of a limit a figure is on") {
  CHECK(figure_of("roofline", R"({"m": 344})") == "99% busy");
  CHECK(figure_of("roofline", R"({"m": 345})") == "100% busy");
  CHECK(figure_of("fill-rack", R"({"servers": 3, "server": "b200", "overhead_kw": 2.1})") == "0 W spare");
  CHECK_THAT(say(report_for("gpu-memory", R"({"params_b": 33.4})").answer().sentence), ContainsSubstring("80.2 GB"));
}

TEST_CASE("An estimate of a bill has two digits") {
  // 6 × 8e9 × 1e12 FLOP at 395.6 TFLOP/s are 33,704 hours.
  CHECK(say(report_for("training-time", R"({"params_b": 8, "tokens_t": 1})").figure("gpu_hours").text) == "34,000");
}

TEST_CASE("The GPUs counted hold the model, one fewer would not, and the slider's mark is where they fill") {
  in_every_round("gpu-memory", [](const Report& report) {
    const double each = report.inputs().number("gpu_memory_gb");
    const auto is_fewest = [](double gpus, double room, double need) {
      return gpus * room * dust >= need && (gpus - 1) * room < need;
    };
    REQUIRE(report.number("serve_gb") >= report.number("weights_gb"));
    REQUIRE(is_fewest(report.number("gpus_to_serve"), each, report.number("serve_gb")));
    REQUIRE(is_fewest(report.number("gpus_to_train"), each * report.inputs().number("train_fill"),
                      report.number("train_gb")));
    const double mark = report.limits().at(0).value;
    if (mark < 1e-5 || mark > 1e4) return;
    const double under = with(report, "params_b", 0.999 * mark).number("gpus_to_serve");
    REQUIRE((under == 1 || under == 8));
    REQUIRE(with(report, "params_b", 1.001 * mark).number("gpus_to_serve") == under + 1);
  });
}

TEST_CASE("A rack fits just when no server is over and it is within its power") {
  in_every_round("fill-rack", [](const Report& report) {
    const double over = report.load()["servers_over"].number(-1);
    const double servers = report.load()["servers"].number(1);
    REQUIRE(servers - over == std::min(servers, report.number("max_servers")));
    REQUIRE((report.result().verdict == "fits") == (over == 0 && report.load()["power_share"].number() <= dust));
    REQUIRE_THAT(report.number("homes") * report.inputs().number("home_kw"),
                 WithinRel(report.number("draw_kw"), 1e-12));
  });
}

TEST_CASE("An NVL72 is one machine of 120 kW that needs a liquid rack, whatever the servers and switches are set to") {
  const Report whole = report_for("fill-rack", R"({"server": "nvl72", "rack": "liquid", "servers": 9})");
  CHECK(whole.number("draw_kw") == 120);
  CHECK(say(whole.figure("units_used").text) == "48 of 48 U");
  CHECK(say(whole.answer().figure) == "10 kW spare");
  CHECK(whole.load()["rack"] == "nvl72");
  CHECK(with(whole, "overhead_kw", 50).result().verdict == "fits");
  CHECK(with(whole, "rack", "rear-door").result().verdict == "cooling");
  const Lab& lab = whole.lab();
  for (const char* key : {"servers", "overhead_kw"}) CHECK_FALSE(lab.find_input(key)->has_effect(whole.inputs()));
  CHECK_THAT(say(value_text(lab, *lab.find_input("server"), "nvl72")), ContainsSubstring("120 kW"));
}

TEST_CASE("Following the rack's variant changes the server and the rack, and following its count changes neither") {
  const auto followed = [](const char* inputs, const char* shown) {
    const Report report = report_for("fill-rack", inputs);
    return report.lab().follow(report.inputs(), json(shown));
  };
  CHECK(followed("{}", R"({"rack": "nvl72", "servers": 2})") == json(R"({"server": "nvl72", "rack": "liquid"})"));
  CHECK(followed(R"({"server": "nvl72"})", R"({"rack": "servers"})") ==
        json(R"({"server": "h100", "rack": "dense-air"})"));
  CHECK(followed(R"({"server": "b200"})", R"({"rack": "servers", "servers": 2})") == json(R"({"servers": 2})"));
}

TEST_CASE("A chip is never more than fully busy, and is fully busy just when it does not wait") {
  in_every_round("roofline", [](const Report& report) {
    const double share = report.load()["compute_share"].number(-1);
    const std::string& verdict = report.result().verdict;
    REQUIRE((share == 0) == (verdict == "unavailable"));
    if (share == 0) return;
    REQUIRE(share <= 1);
    REQUIRE_THAT(share, WithinRel(std::min(1.0, report.number("intensity") / report.number("ridge")), 1e-12));
    REQUIRE((share * dust >= 1) == (verdict == "compute"));
    REQUIRE((report.inputs().number("m") >= report.figure("m_at_ridge").value.number(1e300)) == (verdict == "compute"));
  });
}

TEST_CASE(
    "Failures never shorten a run, GPUs never shrink its work, and doubling them pays up to the mark and not past it") {
  in_every_round("training-time", [](const Report& report) {
    const auto days = [](const Report& run) { return run.figure("days_with_failures").value.number(1e300); };
    REQUIRE(days(report) * dust >= report.number("days"));
    REQUIRE(days(report) * dust >= days(with(report, "failures_per_gpu_year", 0)));
    REQUIRE_THAT(report.number("days") * 24 * report.inputs().number("gpus"),
                 WithinRel(report.number("gpu_hours"), 1e-12));
    if (report.limits().empty()) return;
    const double mark = report.limits().front().value;
    const auto likely = [&](double gpus) {
      return with(report, "gpus", gpus).figure("likely_days").value.number(1e300);
    };
    REQUIRE(likely(mark) <= 0.9 * dust * likely(mark / 2));
    REQUIRE(likely(2 * mark) * dust > 0.9 * likely(mark));
  });
}

TEST_CASE("Training's parts sum to its whole, sharing never adds memory, and QLoRA < LoRA < full") {
  in_every_round("training-memory", [](const Report& report) {
    const double each = report.number("state_gb_per_gpu");
    REQUIRE_THAT(each + report.number("activations_gb") + report.number("buffers_gb"),
                 WithinRel(report.number("total_gb_per_gpu"), 1e-12));
    REQUIRE(each <= report.number("state_gb") * dust);
    REQUIRE(each * report.inputs().number("gpus") * dust >= report.number("state_gb"));
    if (const double stage = report.inputs().number("zero_stage"); stage < 3) {
      REQUIRE(with(report, "zero_stage", stage + 1).number("state_gb_per_gpu") <= each);
    }
    // An optimiser that keeps nothing leaves an adapter nothing to save.
    const Report usual = with(report, "optimiser", "adam");
    // In all, not on each GPU: at stage 2 every GPU holds the adapter's weights on top of the model's.
    const auto state = [&](const char* method) { return with(usual, "method", method).number("state_gb"); };
    REQUIRE(state("qlora") < state("lora"));
    REQUIRE(state("lora") < state("full"));
  });
}
