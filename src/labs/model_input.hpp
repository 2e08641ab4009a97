#pragma once

#include "labs/lab.hpp"

// The two inputs with which a lab asks for a model: `model`, a real one, and `params_b`, a size.
namespace coldplate::labs {

Input model_input();
Input params_input(double initial_billions);

// For Lab::settle: a chosen model overrides the size.
void settle_model(Inputs& inputs);

}  // namespace coldplate::labs
