#pragma once

#include <optional>
#include <string>
#include <vector>

// What electricity is like in each country of assets/catalogue/everyday.json.
namespace coldplate::estimate {

struct CountryFigure {
  double value = 0;
  double year = 0;
  // No source confirms it.
  bool approximate = false;
  // The catalogue has none for this country, so it is the EU's average.
  bool stand_in = false;
};

struct Country {
  std::string id;
  // "DE". The EU has none.
  std::string iso;
  CountryFigure grams_co2_per_kwh;
  CountryFigure home_kwh_per_year;
  // What a household pays, in `currency`.
  CountryFigure price_per_kwh;
  std::string currency;
  // What its power stations consume, reservoirs included.
  std::optional<double> litres_per_kwh;
};

const std::vector<Country>& countries();

}  // namespace coldplate::estimate
