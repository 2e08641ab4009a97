#include "lab_rounds.hpp"

using namespace coldplate;
using namespace coldplate::testing;

TEST_CASE("One head's scores for 32,768 tokens take 2.1 GB") {
  CHECK(text_of(evaluated("attention", json(R"({"sequence": 32768})")), "scores_gb") == "2.1 GB");
}

TEST_CASE("Each way moves the bytes that walking through its loops counts") {
  base::Random random(14);
  for (int round = 0; round < 40; ++round) {
    const auto tokens = static_cast<int>(1 + random.below(3000));
    const auto head = static_cast<int>(1 + random.below(256));
    const auto tile = static_cast<int>(8 + random.below(300));
    double tiled = 0;
    for (int row = 0; row < tokens; row += tile) {
      tiled += 2.0 * std::min(tile, tokens - row) * head;
      for (int column = 0; column < tokens; column += tile) tiled += 2.0 * std::min(tile, tokens - column) * head;
    }
    const double table = 1.0 * tokens * head;
    const double square = 1.0 * tokens * tokens;
    const double plain = (2 * table + square) + (square + square) + (square + 2 * table);
    const Value result =
        evaluated("attention", Value::record({{"sequence", tokens}, {"head_size", head}, {"tile", tile}}));
    CHECK_THAT(number_of(result, "plain_gb"), WithinRel(2 * plain / 1e9, 1e-12));
    CHECK_THAT(number_of(result, "tiled_gb"), WithinRel(2 * tiled / 1e9, 1e-12));
  }
}

TEST_CASE("The plain way waits for an H100's memory, and the tiled way keeps an A100 busy") {
  const labs::Report report = report_for("attention", "{}");
  CHECK_THAT(report.number("plain_ms"), WithinRel(report.number("plain_gb") / 3.35, 1e-9));
  const labs::Report older = changed(report, json(R"({"accelerator": "a100_80gb_sxm"})"));
  CHECK_THAT(older.number("tiled_ms"), WithinRel(4.0 * 32768 * 32768 * 64 / 312e9, 1e-9));
  CHECK(older.load()["compute_share"] == 1);
}

TEST_CASE("The marked tile is the largest that fits") {
  for (const int head : {32, 64, 128, 256}) {
    const labs::Report report = changed(report_for("attention", "{}"), Value::record({{"head_size", head}}));
    const double tile = report.limits().at(0).value;
    CHECK(changed(report, Value::record({{"tile", tile}})).result().verdict != "too_big");
    CHECK(changed(report, Value::record({{"tile", tile + 1}})).result().verdict == "too_big");
  }
}
