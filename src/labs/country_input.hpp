#pragma once

#include "estimate/countries.hpp"
#include "labs/report.hpp"

// The inputs with which a lab asks where a data centre stands, and how it is cooled.
namespace coldplate::labs {

// `country`, which also takes a code such as "DE".
Input country_input();
// `cooling`
Input cooling_input();

const estimate::Country& country_of(const Inputs& inputs);
double cooling_litres_per_kwh(const Inputs& inputs);
// Elsewhere, heat is counted in kW.
bool counts_heat_in_btu(const Inputs& inputs);
// Averaged over the year, to two figures.
base::Power home_draw(const estimate::Country& country);

// A sentence that gives a figure's year, and says so if it is another place's.
Message origin_of(const Report& report, const estimate::CountryFigure& figure);
// If the country's figure for a home is missing or old.
void warn_of_home(Report& report);

// To two figures, from "0.43 mL" to "190 million L".
Message water_amount(double litres);

}  // namespace coldplate::labs
