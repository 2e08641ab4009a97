#include "estimate/catalogue.hpp"

#include "support.hpp"

using namespace coldplate;
using namespace coldplate::base::units;
using namespace coldplate::estimate;
using namespace coldplate::testing;

namespace {

const Accelerator& chip(const char* id) {
  const Accelerator* found = find_entry(accelerators(), id);
  REQUIRE(found != nullptr);
  return *found;
}

double tflops(std::optional<base::FlopRate> rate) { return rate ? rate->in(teraflop / second) : -1; }

}  // namespace

TEST_CASE("An H100 does 989 dense TFLOP/s at BF16, reads 3.35 TB/s and draws 700 W") {
  CHECK(tflops(chip("h100_sxm").dense(RateFormat::Bf16)) == 989);
  CHECK(tflops(chip("h100_sxm").sparse(RateFormat::Bf16)) == 1979);
  CHECK(chip("h100_sxm").bandwidth.in(gigabyte / second) == 3350);
  CHECK(chip("h100_sxm").power == 700 * watt);
}

TEST_CASE("An 80 GB H100 holds 85.5 GB, and a TPU's label is in GiB") {
  CHECK(chip("h100_sxm").labelled_memory == 80 * gigabyte);
  CHECK_THAT(chip("h100_sxm").usable_memory.in(gigabyte), WithinAbs(85.5, 0.05));
  CHECK(chip("tpu_v6e").usable_memory == 32 * gibibyte);
  CHECK(chip("mi355x").usable_memory == 288 * gigabyte);
}

TEST_CASE("A figure that a chip lacks is missing, and the catalogue says why") {
  CHECK_FALSE(chip("a100_80gb_sxm").dense(RateFormat::Fp8).has_value());
  CHECK_FALSE(chip("a100_80gb_sxm").provenance.is_unpublished("fp8"));
  CHECK_FALSE(chip("tpu_v5p").power.has_value());
  CHECK(chip("tpu_v5p").provenance.is_unpublished("watts"));
  CHECK(chip("h100_sxm").provenance.is_approximate("fp64"));
  CHECK_FALSE(chip("h100_sxm").provenance.is_approximate("bf16"));
}

TEST_CASE("Only the five cards with nothing but PCIe are not clusterable") {
  std::vector<std::string> lone;
  for (const Accelerator& accelerator : accelerators()) {
    if (!accelerator.clusterable) lone.push_back(accelerator.id);
  }
  CHECK(lone == std::vector<std::string>{"l40s", "l4", "rtx_4090", "rtx_5090", "rtx_pro_6000"});
}

TEST_CASE("One way against one way, NVLink 4 is 9 times a 400 Gb/s port") {
  CHECK(find_entry(links(), "ib_ndr")->one_way == 400 * gigabit / second);
  CHECK(find_entry(links(), "nvlink4")->one_way / find_entry(links(), "ib_ndr")->one_way == 9);
}

TEST_CASE("An accelerator's link has the rate that the table of links gives it") {
  for (const Accelerator& accelerator : accelerators()) {
    if (accelerator.link_id.empty()) continue;
    CAPTURE(accelerator.id);
    CHECK(accelerator.link_one_way == find_entry(links(), accelerator.link_id)->one_way);
  }
}

TEST_CASE("No chip is slower in a narrower format, slower with sparsity, or measured above its peak") {
  for (const Accelerator& accelerator : accelerators()) {
    CAPTURE(accelerator.id);
    double wider = 0;
    for (const RateFormat format : rate_formats) {
      const double dense = tflops(accelerator.dense(format));
      if (accelerator.sparse(format)) CHECK(tflops(accelerator.sparse(format)) > dense);
      if (dense < 0) continue;
      CHECK(dense >= wider);
      wider = dense;
    }
    CHECK(tflops(accelerator.measured_bf16) < tflops(accelerator.dense(RateFormat::Bf16)));
  }
}

TEST_CASE("A server's GPUs add up to its memory, and draw less than the whole of it") {
  for (const Server& server : servers()) {
    CAPTURE(server.id);
    const Accelerator& gpu = chip(server.accelerator_id.c_str());
    CHECK(server.gpus * gpu.labelled_memory.in(gigabyte) ==
          catalogue_entry("servers", server.id)["gpu_memory_gb"].number());
    CHECK(gpu.power < server.power / server.gpus);
  }
}

TEST_CASE("A rack-scale system's totals are its chips' figures added up") {
  for (const Value& system : catalogue_table("racks")) {
    if (!system.has("accelerator_id")) continue;
    CAPTURE(system["id"]);
    const Accelerator& each = chip(system["accelerator_id"].text().c_str());
    const double chips = system["chips"].number();
    CHECK_THAT(system["dense_bf16_pflops"].number(),
               WithinRel(chips * tflops(each.dense(RateFormat::Bf16)) / 1000, 1e-3));
    CHECK_THAT(system["bandwidth_tb_s"].number(), WithinRel(chips * each.bandwidth.in(terabyte / second), 1e-3));
  }
}

TEST_CASE("A home's average power is its yearly energy spread over a year") {
  for (const Value& entry : catalogue_table("everyday")) {
    if (entry["kind"].text() != "home") continue;
    CHECK_THAT(entry["average_watts"].number(), WithinAbs(entry["kwh_per_year"].number() * 1000 / 8760, 0.5));
  }
}
