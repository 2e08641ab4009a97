#pragma once

#include "estimate/training_load.hpp"
#include "labs/lab.hpp"

namespace coldplate::labs {

// `optimiser`
Input optimiser_input();
estimate::Optimiser optimiser_of(const Inputs& inputs);

// `format`, of the matrix products in training. estimate::rate_format reads it.
Input training_format_input();

}  // namespace coldplate::labs
