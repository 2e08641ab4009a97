#include "estimate/countries.hpp"

#include "base/strings.hpp"
#include "estimate/catalogue.hpp"

namespace coldplate::estimate {
namespace {

using base::concat;
using base::Value;

const Value& entry(const std::string& id) { return catalogue_entry("everyday", id); }

CountryFigure figure(const Value& own, const Value& average, std::string_view field) {
  const Value& used = own.is_null() ? average : own;
  return {used[field].number(), used["year"].number(), Provenance(used).is_approximate(field), own.is_null()};
}

Country read_country(const Value& grid) {
  const std::string id = grid["id"].text().substr(grid["id"].text().find('_') + 1);
  const Value& price = entry(concat({"price_", id, "_home"}));
  const Value& average_price = entry("price_eu_home");
  const Value& water = entry("water_" + id)["litres_per_kwh"];
  return {.id = id,
          .iso = grid["iso"].text(),
          .grams_co2_per_kwh = figure(grid, grid, "g_co2e_per_kwh"),
          .home_kwh_per_year = figure(entry("home_" + id), entry("home_eu"), "kwh_per_year"),
          .price_per_kwh = figure(price, average_price, "per_kwh"),
          .currency = (price.is_null() ? average_price : price)["unit"].text(),
          .litres_per_kwh = water.is_number() ? std::optional(water.number()) : std::nullopt};
}

}  // namespace

const std::vector<Country>& countries() {
  static const std::vector<Country> all = [] {
    std::vector<Country> read;
    for (const Value& grid : catalogue_table("everyday")) {
      if (grid.has("iso") || grid["id"] == "carbon_eu") read.push_back(read_country(grid));
    }
    return read;
  }();
  return all;
}

}  // namespace coldplate::estimate
