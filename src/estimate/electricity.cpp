#include "estimate/electricity.hpp"

namespace coldplate::estimate {

ElectricityUse electricity_use(const ElectricityQuestion& question) {
  constexpr double grams_per_tonne = 1e6;
  const base::Power building = question.hardware * question.pue;
  const base::Energy yearly = building * base::year;
  return {.building = building,
          .yearly_energy = yearly,
          .yearly_cost = yearly.in(base::kilowatt_hour)*question.price_per_kwh,
          .yearly_tonnes_co2 = yearly.in(base::kilowatt_hour)*question.grams_co2_per_kwh / grams_per_tonne};
}

}  // namespace coldplate::estimate
