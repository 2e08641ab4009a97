#include <vector>

#include "labs/pictures/gradient_ring.hpp"
#include "support.hpp"

using namespace coldplate;
using namespace coldplate::testing;

namespace {

Value shared(const char* inputs) { return evaluated("all-reduce", json(inputs)); }

}  // namespace

TEST_CASE("Eight GPUs sharing 16 GB each send 28 GB: 0.062 s on NVLink 4 and 0.56 s on InfiniBand NDR") {
  CHECK(number_of(shared("{}"), "traffic_gb") == 28);
  CHECK_THAT(number_of(shared("{}"), "seconds"), WithinAbs(0.062, 0.0005));
  CHECK_THAT(number_of(shared(R"({"link": "ib_ndr"})"), "seconds"), WithinRel(0.56, 1e-12));
}

TEST_CASE("The realistic time gives a bus bandwidth within 25% of every published rate for 1 GB and more") {
  const Value rows = json(read_file("tests/data/all-reduce.json"));
  int checked = 0;
  for (const Value& row : rows.items()) {
    const double gpus = row.at("inputs.gpus").number();
    const double size = row.at("inputs.gradient_gb").number();
    if (size < 1) continue;
    const Value result = evaluated("all-reduce", row["inputs"]);
    const double bus = size / number_of(result, "realistic_seconds") * 2 * (gpus - 1) / gpus;
    CAPTURE(row, bus);
    CHECK(std::abs(bus / row["bus_gb_s"].number() - 1) <= 0.25);
    CHECK_THAT(number_of(result, "bus_gb_s"), WithinRel(bus, 1e-12));
    ++checked;
  }
  CHECK(checked == 28);
}

TEST_CASE("The slower tier alone sets the pace") {
  // 30 GB through one port at 92% of 12.5 GB/s, and 30 steps of 3 µs.
  const Value slow = shared(R"({"gpus": 16, "network": "eth_100", "ports_per_server": 1})");
  CHECK_THAT(number_of(slow, "realistic_seconds"), WithinRel(30 / 11.5 + 90e-6, 1e-12));
  CHECK(slow["verdict"] == "network");
  const Value faster_links = shared(R"({"gpus": 16, "network": "eth_100", "ports_per_server": 1, "link": "nvlink5"})");
  CHECK(number_of(faster_links, "realistic_seconds") == number_of(slow, "realistic_seconds"));
  CHECK(number_of(shared(R"({"network": "eth_100"})"), "realistic_seconds") ==
        number_of(shared("{}"), "realistic_seconds"));
}

TEST_CASE("A tiny message among eight A100s takes about the published 44 µs") {
  const Value result = shared(R"({"link": "nvlink3", "gradient_gb": 0.000032768})");
  CHECK_THAT(number_of(result, "realistic_seconds"), WithinRel(43.83e-6, 0.1));
  CHECK(result["verdict"] == "latency");
}

TEST_CASE("One GPU sends nothing") {
  const Value result = shared(R"({"gpus": 1, "algorithm": "in-switch"})");
  CHECK(number_of(result, "traffic_gb") == 0);
  CHECK(number_of(result, "realistic_seconds") == 0);
  CHECK(result.at("outputs.bus_gb_s.value").is_null());
}

TEST_CASE("Two GPUs of a switchless mesh have one wire between them") {
  const Value result = shared(R"({"gpus": 2, "link": "infinity_fabric_mi300"})");
  CHECK_THAT(number_of(result, "realistic_seconds"), WithinRel(16 / (64 * 0.79) + 6e-6, 1e-12));
}

TEST_CASE("A link whose switch cannot add uses the ring, and says so") {
  const Value asked = shared(R"({"link": "nvlink3", "algorithm": "in-switch"})");
  CHECK(asked["outputs"] == shared(R"({"link": "nvlink3"})")["outputs"]);
  CHECK_THAT(base::to_json(asked["warnings"]), ContainsSubstring("NVLink 3 uses the ring"));
}

TEST_CASE("The picture's pieces fill as they do in a ring that is really run") {
  for (int gpus = 2; gpus <= 8; ++gpus) {
    std::vector<std::vector<int>> held(gpus, std::vector<int>(gpus, 1));
    for (int step = 0; step < 2 * (gpus - 1); ++step) {
      const std::vector<std::vector<int>> before = held;
      for (int gpu = 0; gpu < gpus; ++gpu) {
        const int piece = (gpu - step + 2 * gpus) % gpus;
        int& received = held[(gpu + 1) % gpus][piece];
        received = before[gpu][piece] + (step < gpus - 1 ? received : 0);
      }
      std::vector<std::vector<int>> drawn = held;
      for (int gpu = 0; gpu < gpus; ++gpu) {
        for (int piece = 0; piece < gpus; ++piece) drawn[gpu][piece] = labs::shares_held(gpus, gpu, piece, step + 1);
      }
      CAPTURE(gpus, step);
      CHECK(drawn == held);
    }
    CHECK(held == std::vector(gpus, std::vector(gpus, gpus)));
  }
}
