#pragma once

#include <optional>

#include "base/quantity.hpp"
#include "labs/report.hpp"

namespace coldplate::labs {

// Electricity flowing through the hardware and out as heat, and beneath it the hardware among familiar things on a
// linear scale. With no figure for the hardware, only the familiar things are drawn.
void draw_power_picture(const Report& report, std::optional<base::Power> hardware, Chart& chart);

}  // namespace coldplate::labs
