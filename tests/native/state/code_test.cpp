#include "state/code.hpp"

#include "base/random.hpp"
#include "base/strings.hpp"
#include "state/exhibit_commands.hpp"
#include "state/lab_state.hpp"
#include "state/link.hpp"
#include "state/setup.hpp"
#include "support.hpp"

using namespace coldplate;
using namespace coldplate::testing;

namespace {

// Worked out from docs/links.md by a separate program.
std::vector<Value> samples() { return json(read_file("tests/data/kept/samples.json"))["codes"].items(); }

void check_round_trip(const Value& setup) {
  const std::string code = *state::to_code(setup);
  CAPTURE(setup, code);
  REQUIRE_FALSE(code.empty());
  CHECK(code.size() <= 12);
  CHECK(*state::from_code(code) == *state::whole_setup(setup));
}

}  // namespace

TEST_CASE("Printed codes go on meaning what they did") {
  for (const Value& sample : samples()) {
    CHECK(*state::to_code(sample["setup"]) == sample["code"].text());
    CHECK(*state::from_code(sample["code"].text()) == *state::whole_setup(sample["setup"]));
  }
}

TEST_CASE("Every lab has a code wherever its front controls stop") {
  base::Random random(1);
  for (const labs::Lab& lab : labs::all_labs()) {
    for (int trial = 0; trial < 40; ++trial) {
      state::LabState state(lab);
      state::Remarks remarks;
      for (const labs::Input& input : lab.inputs) {
        if (input.assumption || (trial > 0 && random.below(4) == 0)) continue;
        const size_t count = input.is_choice() ? input.choices.size() : input.stops.size();
        const size_t index = trial == 0 ? count - 1 : random.below(count);
        const Value stop = input.is_choice() ? Value(input.choices[index].id) : Value(input.stops[index]);
        state.change_inputs(Value::record({{input.key, stop}}), remarks);
      }
      check_round_trip(state.to_value());
    }
  }
}

TEST_CASE("Every exhibit has a code at every stop of its tour and its sliders") {
  for (const exhibits::Exhibit& exhibit : exhibits::all_exhibits()) {
    for (const std::string& variant : exhibit.variants) {
      const Value plain = Value::record({{"exhibit", exhibit.id}, {"variant", variant}});
      for (size_t step = 0; step < state::ExhibitState::from_value(plain).tour_stops().size(); ++step)
        check_round_trip(Value(plain).set("tour", true).set("tourStep", step));
      for (const double count : exhibit.count.stops) check_round_trip(Value(plain).set("count", count));
      check_round_trip(Value(plain).set("explode", 0.99).set("cut", 0.49).set("part", exhibit.parts.back()));
    }
  }
}

TEST_CASE("A set-up off the stops gets no code, rather than a rounded one") {
  for (const char* setup :
       {R"({"lab": "gpu-memory", "inputs": {"params_b": 70.5}})",
        R"({"lab": "gpu-memory", "inputs": {"working_room": 0.21}})",
        R"({"lab": "power", "inputs": {"price_per_kwh": 0.1234}})", R"({"exhibit": "module", "camera": {"yaw": 1.5}})",
        R"({"exhibit": "cluster", "count": 9})"})
    CHECK(state::to_code(json(setup))->empty());
}

TEST_CASE("A code with one character wrong, missed or added, or with two neighbours swapped, is refused") {
  for (const Value& sample : samples()) {
    const std::string code = sample["code"].text();
    int accepted = 0;
    const auto attempt = [&](const std::string& typed) {
      accepted += typed != code && state::from_code(typed) ? 1 : 0;
    };
    for (size_t at = 0; at < code.size(); ++at) {
      for (const char letter : std::string_view("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ- .")) {
        attempt(std::string(code).replace(at, 1, 1, letter));
        if (at > 0 && letter >= '0') attempt(std::string(code).insert(at, 1, letter));
      }
      if (at > 0) attempt(std::string(code).replace(at - 1, 2, {code[at], code[at - 1]}));
    }
    CAPTURE(code);
    CHECK(accepted == 0);
  }
}

TEST_CASE("Case, spaces and dashes in a code are ignored, and a look-alike is named") {
  const Value sample = samples()[3];
  const std::string code = sample["code"].text();
  for (const std::string& typed : {base::lower_case(code), " " + state::grouped_code(code) + ".\n",
                                   code.substr(0, 2) + "\u00a0\u2013 " + code.substr(2)})
    CHECK(*state::from_code(typed) == *state::whole_setup(sample["setup"]));
  CHECK((*state::from_link("labs/power.html#code=" + code))["setup"] == *state::from_code(code));
  CHECK_THAT(state::from_code("2O45").problem().message, ContainsSubstring("“O”"));
  CHECK(state::from_code("").problem().field == "code");
}
