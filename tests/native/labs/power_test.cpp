#include <algorithm>

#include "labs/read_inputs.hpp"
#include "labs/report.hpp"
#include "state/lab_csv.hpp"
#include "state/lab_panel.hpp"
#include "support.hpp"
#include "teach/lesson.hpp"

using namespace coldplate;
using namespace coldplate::testing;

namespace {

Value power_with(const std::string& inputs) { return evaluated("power", json(inputs)); }

}  // namespace

TEST_CASE("A kilowatt is 3,412 BTU/h whatever the PUE, and a ton of cooling is 12,000") {
  const Value result = power_with(R"({"device": "custom", "kw": 1, "pue": 2})");
  CHECK(text_of(result, "btu_per_hour") == "3,412 BTU/h");
  CHECK_THAT(number_of(result, "cooling_tons"), WithinRel(3412.14 / 12000, 1e-6));
  CHECK(number_of(result, "building_kw") == 2);
}

TEST_CASE("14 to 15 kW is 48,000 to 51,000 BTU/h, and about a dozen homes") {
  CHECK_THAT(number_of(power_with(R"({"device": "custom", "kw": 14})"), "btu_per_hour"), WithinAbs(48000, 500));
  CHECK_THAT(number_of(power_with(R"({"device": "dgx_b300"})"), "btu_per_hour"), WithinAbs(51000, 500));
  CHECK(text_of(evaluated("power"), "homes") == "12");
}

TEST_CASE("A year's energy, cost and carbon take in the building") {
  const Value result = power_with(R"({"device": "custom", "kw": 5, "count": 4, "load": 0.5, "pue": 1.5})");
  CHECK(number_of(result, "draw_kw") == 10);
  CHECK_THAT(number_of(result, "kwh_per_year"), WithinRel(131400, 1e-12));
  CHECK_THAT(number_of(result, "cost_per_year"), WithinRel(21654.72, 1e-12));
  CHECK_THAT(number_of(result, "co2_tonnes_per_year"), WithinRel(48.4866, 1e-12));
}

TEST_CASE("The biggest desktop card draws 575 W, and 10,000 H100s draw as much as their 1,250 servers") {
  CHECK(text_of(power_with(R"({"device": "rtx_5090"})"), "draw_kw") == "575 W");
  CHECK_THAT(number_of(power_with(R"({"device": "cluster_10k"})"), "draw_kw"),
             WithinRel(number_of(power_with(R"({"device": "dgx_h100", "count": 1250})"), "draw_kw"), 1e-12));
}

TEST_CASE("A country brings its own home, price and carbon, and a typed figure overrides them") {
  const Value britain = power_with(R"({"country": "uk"})");
  CHECK(britain.at("inputs.home_kw").number() == 0.29);
  CHECK(britain.at("inputs.carbon_g_per_kwh").number() == 216);
  CHECK(text_of(britain, "cost_per_year") == "40,000 GBP");
  CHECK_THAT(text_of(power_with(R"({"country": "india"})"), "cost_per_year"), ContainsSubstring("about"));
  const Value own_price = power_with(R"({"country": "uk", "price_per_kwh": 0.1})");
  CHECK_THAT(number_of(own_price, "cost_per_year"), WithinRel(15032.16, 1e-9));
  CHECK(text_of(own_price, "cost_per_year") == "15,000 GBP");

  const labs::Lab& lab = **labs::find_lab("power");
  const labs::Inputs moved =
      labs::read_inputs(lab, json(R"({"country": "france"})"), labs::Inputs(britain["inputs"])).inputs;
  CHECK(moved.number("carbon_g_per_kwh") == 44);
  CHECK(moved.number("price_per_kwh") == 0.2926);
}

TEST_CASE("Germany has its own home, and no BTU, tons or British kettle") {
  const state::LabState germany = state::LabState::from_value(json(R"({"lab": "power", "inputs": {"country": "DE"}})"));
  CHECK(germany.inputs.number("home_kw") == 0.36);
  const state::LabView view = state::lab_view(germany, {.width = 620});
  std::string all = view.chart.svg + say(view.chart.hotspots.at(0).label) + state::lab_csv(germany);
  for (const state::Readout& readout : view.panel.readouts) all += say(readout.label) + say(readout.text);
  for (const labs::Step& step : view.panel.steps) all += say(step.formula) + say(step.result) + say(step.source);
  CHECK_THAT(all, !ContainsSubstring("BTU") && !ContainsSubstring(" tons") && !ContainsSubstring("ettle"));
  CHECK_THAT(all, ContainsSubstring("The figure is for 2021") && ContainsSubstring("The figure is for 2024"));
}

TEST_CASE("A figure that a country lacks, or that is old, is said to be") {
  const auto warnings = [](const char* inputs) { return base::to_json(power_with(inputs)["warnings"]); };
  CHECK_THAT(warnings(R"({"country": "poland"})"),
             ContainsSubstring("no figure for a home") && ContainsSubstring("no price"));
  CHECK_THAT(warnings(R"({"country": "nigeria"})"), ContainsSubstring("from 2010"));
  CHECK(warnings(R"({"country": "poland", "home_kw": 0.3, "price_per_kwh": 0.2})") == "[]");
  CHECK(power_with(R"({"country": "egypt"})").at("outputs.grid_water_litres_per_year.value").is_null());
}

TEST_CASE("Cooling water goes by the hardware's energy, and power stations' by the whole building's") {
  const Value result = power_with(R"({"device": "custom", "kw": 10, "pue": 1.5, "cooling": "tower"})");
  CHECK_THAT(number_of(result, "water_litres_per_year"), WithinRel(87600 * 2.5, 1e-12));
  CHECK_THAT(number_of(result, "grid_water_litres_per_year"), WithinRel(131400 * 3.13, 1e-12));
}

TEST_CASE("A lesson file of format 1 that names only a country keeps the figures that it had") {
  const auto carbon = [](int version) {
    const Value step = json(R"({"setup": {"lab": "power", "inputs": {"country": "germany"}}})");
    const Value file = Value::record({{"v", version}, {"steps", Value::list({step})}});
    return teach::Lesson::read(file)->steps[0].setup.at("inputs.carbon_g_per_kwh").number();
  };
  CHECK(carbon(1) == 381);
  CHECK(carbon(2) == 342);
}

TEST_CASE("A chip with no published wattage gets no figures rather than zeros") {
  const Value result = power_with(R"({"device": "tpu_ironwood"})");
  for (const auto& [key, output] : result["outputs"].fields()) {
    CHECK(output["value"].is_null());
    CHECK(output["text"].text() == "not published");
  }
  CHECK_THAT(result["summary"].text(), ContainsSubstring("Ironwood"));
}

TEST_CASE("Power bars are as long as their watts, and give them exactly on a tap") {
  const labs::Lab& lab = **labs::find_lab("power");
  const labs::Chart chart = labs::draw_chart({lab, labs::default_inputs(lab)}, 620);
  const auto length_of = [&](const char* name) {
    const auto label = std::ranges::find(chart.marks(), name, &labs::Mark::text);
    REQUIRE(label != chart.marks().end());
    const float y = label->points[0].y;
    const auto bar = std::ranges::find_if(chart.marks(), [&](const labs::Mark& mark) {
      return mark.shape == labs::Mark::Shape::Box && mark.points[0].y < y && mark.points[1].y > y;
    });
    REQUIRE(bar != chart.marks().end());
    return static_cast<double>(bar->points[1].x - bar->points[0].x);
  };
  CHECK_THAT(length_of("Your hardware") / length_of("Games card"), WithinRel(14300.0 / 575, 1e-4));
  REQUIRE(chart.hotspots().size() == 1);
  CHECK_THAT(say(chart.hotspots()[0].label),
             ContainsSubstring("Your hardware: 14,300 W") && ContainsSubstring("Games card: 575 W"));
}

TEST_CASE("An input that has no effect is warned of") {
  CHECK_THAT(base::to_json(evaluated("power", json(R"({"kw": 7})"))["warnings"]),
             ContainsSubstring("kw has no effect"));
  CHECK_THAT(base::to_json(evaluated("power", json(R"({"kw": 7, "device": "custom"})"))["warnings"]),
             !ContainsSubstring("no effect"));
}
