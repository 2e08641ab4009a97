#include "state/kiosk.hpp"

#include "support.hpp"

using namespace coldplate;
using namespace coldplate::testing;

TEST_CASE("A kiosk warns for its last 20 seconds, and then draws a crowd") {
  const auto after = [](double seconds) { return state::kiosk_step("", seconds, true)["state"]; };
  CHECK(after(69)["phase"] == "used");
  CHECK(after(70.5) == json(R"({"phase": "warning", "secondsLeft": 20})"));
  CHECK(after(90) == json(R"({"phase": "attract", "show": {"spin": true}})"));
  CHECK(after(100).at("show.view") == "xray");
  CHECK(state::kiosk_step("", 0, false).at("state.phase") == "attract");
}

TEST_CASE("A kiosk's wait can be set, and a bad one is named") {
  CHECK(state::kiosk_step("5 min", 200, true).at("state.phase") == "used");
  const Value bad = state::kiosk_step("soon", 75, true);
  CHECK(bad.at("state.phase") == "warning");
  CHECK(bad["problems"].items().at(0)["field"] == "kiosk");
}

TEST_CASE("A kiosk can be turned off as any flag can") {
  for (const char* off : {"false", "0", "off"}) CHECK(state::kiosk_step(off, 0, false).at("state.phase") == "off");
}
