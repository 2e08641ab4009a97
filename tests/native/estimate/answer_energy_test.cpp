// Repeats the fit behind DrawConstants, and tries it on models that it has not seen.
#include "energy_fit.hpp"
#include "estimate/serving_runs.hpp"
#include "support.hpp"

using namespace coldplate;
using namespace coldplate::estimate;
using namespace coldplate::testing;
using namespace base::units;

namespace {

const std::vector<fit::EnergyRun>& runs() {
  static const std::vector<fit::EnergyRun> all = fit::energy_runs();
  return all;
}

}  // namespace

TEST_CASE("The power constants are the fit to the measured runs") {
  REQUIRE(runs().size() == 384);
  const DrawConstants used;
  const DrawConstants fitted = fit::fitted_draw(runs());
  INFO("run scripts/fit");
  CHECK_THAT(used.awake, WithinRel(fitted.awake, 0.01));
  CHECK_THAT(used.reading, WithinRel(fitted.reading, 0.01));
  CHECK_THAT(used.arithmetic, WithinRel(fitted.arithmetic, 0.01));
  CHECK_THAT(used.host_per_token / fitted.host_per_token, WithinRel(1, 0.01));
}

TEST_CASE("With each model left out in turn, the energy's errors are within their limits, and are those stated") {
  const Value errors = fit::energy_errors(runs());
  CHECK(errors.at("all.runs") == 316);
  CHECK(errors.at("all.median").number() <= 0.20);
  CHECK(errors.at("all.ninetieth").number() <= 0.50);
  CHECK(errors.at("all.in_range").number() >= 0.8 * 316);
  INFO("run scripts/fit");
  CHECK(errors == json(read_file("assets/measurements/energy_errors.json")));
  CHECK(energy_error().median == errors.at("all.median").number());
}

TEST_CASE("Google's accelerators, building and cooling give Google's published energy and water") {
  const Footprint used = footprint(0.14 * watt * hour, {.pue = 1.09, .cooling_litres_per_kwh = 1.15});
  CHECK_THAT(used.whole().in(watt * hour), WithinAbs(0.24, 0.005));
  CHECK_THAT(used.gpus / used.whole(), WithinAbs(0.58, 0.005));
  CHECK_THAT(used.cooling_ml, WithinAbs(0.26, 0.01));
}

TEST_CASE("No GPU draws more than its rating") { CHECK(share_of_rated_power({.reading = 1, .arithmetic = 1}) == 1); }
