#pragma once

#include "base/quantity.hpp"

namespace coldplate::estimate {

// The International Table BTU is 1,055.05585262 joules.
inline constexpr base::Power btu_per_hour = 1055.05585262 * base::watt * base::second / base::hour;
inline constexpr base::Power cooling_ton = 12000 * btu_per_hour;

struct ElectricityQuestion {
  // What the hardware draws, all of which it gives off as heat.
  base::Power hardware;
  // The whole building's power over the hardware's.
  double pue = 1.2;
  double price_per_kwh = 0;
  double grams_co2_per_kwh = 0;
};

struct ElectricityUse {
  base::Power building;
  base::Energy yearly_energy;
  double yearly_cost = 0;
  double yearly_tonnes_co2 = 0;
};

// For a steady draw, day and night. Making the hardware and the water that cools it are left out.
ElectricityUse electricity_use(const ElectricityQuestion& question);

}  // namespace coldplate::estimate
