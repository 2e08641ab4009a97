#include "estimate/electricity.hpp"
#include "labs/accelerator_input.hpp"
#include "labs/country_input.hpp"
#include "labs/pictures/power_picture.hpp"
#include "labs/two_figures.hpp"

namespace coldplate::labs::each {
namespace {

using namespace base::units;
using base::Value;

struct Device {
  std::string id;
  std::string name;
  std::optional<base::Power> power;
  bool rough = false;
  double gpus = 1;
  Message group;
};

std::vector<Device> listed_devices() {
  std::vector<Device> devices;
  for (const estimate::Accelerator& chip : estimate::accelerators()) {
    devices.push_back({chip.id, chip.name, chip.power, chip.provenance.is_approximate("watts")});
  }
  for (const estimate::Server& server : estimate::servers()) {
    devices.push_back({server.id, server.name, server.power, server.provenance.is_approximate("max_kw"), server.gpus,
                       shared_text()("hardware.groups.servers")});
  }
  for (const Value& system : estimate::catalogue_table("racks")) {
    if (!system.has("chips") || !system.has("kw")) continue;
    devices.push_back({system["id"].text(), system["name"].text(), system["kw"].number() * kilowatt,
                       estimate::Provenance(system).is_approximate("kw"), system["chips"].number(),
                       shared_text()("hardware.groups.racks")});
  }
  return devices;
}

bool is_custom(const Inputs& inputs) { return inputs.choice("device") == "custom"; }

Device device_of(const Inputs& inputs) {
  if (is_custom(inputs)) return {.power = inputs.number("kw") * kilowatt};
  const std::vector<Device> devices = listed_devices();
  return *estimate::find_entry(devices, inputs.choice("device"));
}

std::optional<base::Power> hardware_power(const Inputs& inputs) {
  const std::optional<base::Power> each = device_of(inputs).power;
  if (!each) return std::nullopt;
  return *each * inputs.number("count") * inputs.number("load");
}

// To two figures, which is as far as the sources agree, and which matches the fill-rack lab.
Value usual_home_kw(const Inputs& inputs) { return home_draw(country_of(inputs)).in(kilowatt); }
Value usual_price(const Inputs& inputs) { return country_of(inputs).price_per_kwh.value; }
Value usual_carbon(const Inputs& inputs) { return country_of(inputs).grams_co2_per_kwh.value; }

template <size_t Column>
Value first_released(const Inputs& inputs) {
  const Value& row = (*find_lab("power"))->content()["defaults_of_0.1.0"][inputs.choice("country")];
  return row.is_null() ? Value() : row.items()[Column];
}

void report_unpublished(const Device& device, Report& report) {
  for (const Output& output : report.lab().outputs) {
    report.output(output.key, {}, shared_text()("hardware.unpublished"));
  }
  report.step("unpublished", {{"name", words::named(device.name)}});
  report.answer("unavailable", {{"name", words::named(device.name)}});
  report.decide("unavailable", Tone::Bad, {{"name", words::named(device.name)}});
}

// Only of the figures that the visitor has left as the catalogue has them.
void say_how_figures_stand(Report& report) {
  const estimate::Country& country = country_of(report.inputs());
  const auto is_usual = [&](const char* key) {
    return report.inputs().values()[key] == report.lab().find_input(key)->follows(report.inputs());
  };
  if (is_usual("home_kw")) warn_of_home(report);
  if (is_usual("price_per_kwh") && country.price_per_kwh.stand_in) report.warn("no_price");
}

// Its year, or whose figure it is instead.
Message origin(const Report& report, const char* key, const estimate::CountryFigure& figure) {
  const Input& input = *report.lab().find_input(key);
  const Value& value = report.inputs().values()[key];
  if (value == input.follows(report.inputs())) return origin_of(report, figure);
  return report.text()(value == input.followed(report.inputs()) ? "country.older_figure" : "country.own_figure");
}

void show_working(Report& report, const Device& device, const estimate::ElectricityUse& use) {
  const estimate::Country& country = country_of(report.inputs());
  const words::Args numbers =
      report.with_inputs({{"each_kw", about(precise(device.power.value_or(base::Power()).in(kilowatt)), device.rough)},
                          {"draw_kw", report.number("draw_kw")},
                          {"btu_per_kw", kilowatt.in(estimate::btu_per_hour)},
                          {"btu", report.number("btu_per_hour")},
                          {"tons", report.number("cooling_tons")},
                          {"homes", report.number("homes")},
                          {"building_kw", use.building.in(kilowatt)},
                          {"kwh", use.yearly_energy.in(kilowatt_hour)},
                          {"cost", use.yearly_cost},
                          {"currency", country.currency},
                          {"tonnes", use.yearly_tonnes_co2},
                          {"cooling_rate", cooling_litres_per_kwh(report.inputs())},
                          {"litres", report.number("water_litres_per_year")},
                          {"grid_rate", country.litres_per_kwh.value_or(0)},
                          {"grid_litres", report.number("grid_water_litres_per_year")},
                          {"home_origin", origin(report, "home_kw", country.home_kwh_per_year)},
                          {"price_origin", origin(report, "price_per_kwh", country.price_per_kwh)},
                          {"carbon_origin", origin(report, "carbon_g_per_kwh", country.grams_co2_per_kwh)}});
  report.step("draw", numbers);
  if (counts_heat_in_btu(report.inputs())) {
    for (const char* step : {"heat", "tons"}) report.step(step, numbers);
  }
  for (const char* step : {"homes", "building", "energy", "cost", "carbon", "water"}) report.step(step, numbers);
  if (country.litres_per_kwh) report.step("grid_water", numbers);
}

void evaluate(const Inputs& inputs, Report& report) {
  const Device device = device_of(inputs);
  const std::optional<base::Power> hardware = hardware_power(inputs);
  if (!device.power || !hardware) return report_unpublished(device, report);

  const estimate::ElectricityUse use = estimate::electricity_use(
      {*hardware, inputs.number("pue"), inputs.number("price_per_kwh"), inputs.number("carbon_g_per_kwh")});
  const double homes = *hardware / (inputs.number("home_kw") * kilowatt);
  const double btu = hardware->in(estimate::btu_per_hour);
  const double tons = hardware->in(estimate::cooling_ton);
  const estimate::Country& country = country_of(inputs);
  const words::Subject text = report.text();
  const auto output = [&](const char* key, double value, const Message& figure, bool rough = false) {
    report.output(key, value, about(figure, rough || device.rough));
  };
  // A figure that the visitor has changed is theirs, and no longer the catalogue's rough one.
  const auto rests_on_rough = [&](const char* key, const estimate::CountryFigure& figure) {
    return (figure.approximate || figure.stand_in) &&
           inputs.values()[key] == report.lab().find_input(key)->follows(inputs);
  };
  output("draw_kw", hardware->in(kilowatt), rounded(*hardware, 3));
  output("btu_per_hour", btu, text("figures.btu", {{"btu", rounded(btu)}}));
  output("homes", homes, two_figures(homes), rests_on_rough("home_kw", country.home_kwh_per_year));
  output("cooling_tons", tons, rounded(tons));
  output("building_kw", use.building.in(kilowatt), rounded(use.building));
  output("kwh_per_year", use.yearly_energy.in(kilowatt_hour), rounded(use.yearly_energy));
  output("cost_per_year", use.yearly_cost,
         text("figures.cost", {{"cost", two_figures(use.yearly_cost)}, {"currency", country.currency}}),
         rests_on_rough("price_per_kwh", country.price_per_kwh));
  output("co2_tonnes_per_year", use.yearly_tonnes_co2,
         text("figures.tonnes", {{"tonnes", two_figures(use.yearly_tonnes_co2)}}),
         rests_on_rough("carbon_g_per_kwh", country.grams_co2_per_kwh));
  const double litres = (*hardware * year).in(kilowatt_hour)*cooling_litres_per_kwh(inputs);
  output("water_litres_per_year", litres, water_amount(litres));
  if (country.litres_per_kwh) {
    const double at_stations = use.yearly_energy.in(kilowatt_hour) * *country.litres_per_kwh;
    output("grid_water_litres_per_year", at_stations, water_amount(at_stations));
  } else {
    report.output("grid_water_litres_per_year", {}, text("country.no_figure"));
  }

  show_working(report, device, use);
  const words::Args numbers = {{"power", report.figure("draw_kw").text},
                               {"bare_power", rounded(*hardware, 3)},
                               {"unsure", text(device.rough ? "figures.roughly" : "figures.steadily")},
                               {"homes", two_figures(homes)},
                               {"share", percent(homes)}};
  report.summarise(numbers);
  report.answer(homes < 1 ? "part_of_a_home" : "homes", numbers);
  say_how_figures_stand(report);
  if (is_custom(inputs)) return;
  if (device.gpus == 1) report.warn("board_only");
  report.drive("gpus", device.gpus * inputs.number("count"));
}

void picture_of_power(const Report& report, Chart& chart) {
  draw_power_picture(report, hardware_power(report.inputs()), chart);
}

Input device_input() {
  Input input{.key = "device", .initial = "dgx_b200"};
  for (const Device& device : listed_devices()) {
    const estimate::Accelerator* chip = estimate::find_entry(estimate::accelerators(), device.id);
    input.choices.push_back(chip != nullptr ? choice_of(*chip)
                                            : Choice{device.id, words::named(device.name), device.group});
  }
  input.choices.push_back({"custom"});
  return input;
}

Input power_country_input() {
  Input input = country_input();
  input.resets = {"home_kw", "price_per_kwh", "carbon_g_per_kwh"};
  return input;
}

}  // namespace

Lab power() {
  return {
      .id = "power",
      .inputs =
          {device_input(),
           {.key = "kw",
            .initial = 1,
            .rule = {.min = 0.001, .max = 1e7, .unit = "kW"},
            .stops = {0.02, 0.1, 0.3, 0.5, 1, 2, 5, 10, 15, 45, 130, 600, 1000},
            .shown = is_custom},
           {.key = "count",
            .initial = 1,
            .rule = {.min = 1, .max = 1e7, .whole = true},
            .stops = {1, 2, 4, 8, 16, 32, 72, 100, 250, 1000, 1250, 10000, 100000}},
           power_country_input(),
           {.key = "pue", .initial = 1.2, .rule = {.min = 1, .max = 3}, .stops = {1, 1.1, 1.2, 1.3, 1.4, 1.56, 1.8, 2}},
           {.key = "load",
            .initial = 1,
            .rule = {.min = 0.01, .max = 1, .unit = "share"},
            .stops = {0.1, 0.25, 0.5, 0.6, 0.7, 0.8, 0.9, 1},
            .assumption = true},
           {.key = "home_kw",
            .rule = {.min = 0.01, .max = 100, .unit = "kW"},
            .stops = {0.12, 0.29, 0.41, 0.8, 1.2, 2},
            .assumption = true,
            .follows = usual_home_kw,
            .followed = first_released<0>},
           {.key = "price_per_kwh",
            .rule = {.min = 0, .max = 1e5, .currency = base::any_currency},
            .stops = {0.04, 0.08, 0.12, 0.1648, 0.2, 0.26, 0.2872, 0.4, 6.5},
            .assumption = true,
            .follows = usual_price,
            .followed = first_released<1>},
           {.key = "carbon_g_per_kwh",
            .rule = {.min = 0, .max = 2000, .unit = "g/kWh"},
            .stops = {0, 41, 56, 150, 238, 240, 369, 381, 475, 582, 662, 713, 1000},
            .assumption = true,
            .follows = usual_carbon,
            .followed = first_released<2>},
           cooling_input()},
      .outputs = {{.key = "draw_kw", .unit = "kW"},
                  {.key = "homes", .unit = "homes"},
                  {"btu_per_hour", "BTU/h", counts_heat_in_btu},
                  {"cooling_tons", "tons", counts_heat_in_btu},
                  {"building_kw", "kW"},
                  {"kwh_per_year", "kWh"},
                  {"cost_per_year", "a year"},
                  {"co2_tonnes_per_year", "tonnes"},
                  {"water_litres_per_year", "litres"},
                  {"grid_water_litres_per_year", "litres"}},
      .front = {"count", "device", "kw", "country"},
      .evaluate = evaluate,
      .draw = picture_of_power,
  };
}

}  // namespace coldplate::labs::each
