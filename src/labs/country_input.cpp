#include "labs/country_input.hpp"

#include <algorithm>
#include <cmath>

#include "base/format.hpp"
#include "base/strings.hpp"
#include "estimate/catalogue.hpp"
#include "labs/two_figures.hpp"

namespace coldplate::labs {
namespace {

using namespace base::units;

base::Result<Choice> adopt_code(const base::Value& seen) {
  for (const estimate::Country& country : estimate::countries()) {
    if (!country.iso.empty() && base::lower_case(country.iso) == base::lower_case(seen.text()))
      return Choice{country.id};
  }
  return base::refuse_choice("country", seen, base::ids_of(estimate::countries()));
}

}  // namespace

Input country_input() {
  Input input{.key = "country", .initial = "us", .adopt = adopt_code};
  for (const estimate::Country& country : estimate::countries())
    input.choices.push_back({.id = country.id, .keywords = country.iso});
  return input;
}

Input cooling_input() {
  return {.key = "cooling",
          .initial = "evaporative",
          .choices = {{"dry"}, {"hybrid"}, {"evaporative"}, {"tower"}, {"desert_summer"}},
          .assumption = true};
}

const estimate::Country& country_of(const Inputs& inputs) {
  return *estimate::find_entry(estimate::countries(), inputs.choice("country"));
}

double cooling_litres_per_kwh(const Inputs& inputs) {
  return estimate::catalogue_entry("everyday", "cooling_" + inputs.choice("cooling"))["litres_per_kwh"].number();
}

bool counts_heat_in_btu(const Inputs& inputs) { return inputs.choice("country") == "us"; }

base::Power home_draw(const estimate::Country& country) {
  return to_digits((country.home_kwh_per_year.value * kilowatt_hour / year).in(watt)) * watt;
}

Message origin_of(const Report& report, const estimate::CountryFigure& figure) {
  return report.text()(figure.stand_in ? "country.stand_in" : "country.of_year", {{"year", base::plain(figure.year)}});
}

void warn_of_home(Report& report) {
  constexpr double oldest_trusted = 2017;
  const estimate::CountryFigure& home = country_of(report.inputs()).home_kwh_per_year;
  if (home.stand_in) {
    report.warn("no_home");
  } else if (home.year < oldest_trusted) {
    report.warn("old_home", {{"year", base::plain(home.year)}});
  }
}

Message water_amount(double litres) {
  const auto in = [](const char* key, double amount) { return shared_text()(key, {{"amount", two_figures(amount)}}); };
  return litres < 1     ? in("water.ml", 1000 * litres)
         : litres < 1e6 ? in("water.litres", litres)
                        : in("water.million", litres / 1e6);
}

}  // namespace coldplate::labs
