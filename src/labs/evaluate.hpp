#pragma once

#include <string_view>

#include "labs/report.hpp"

namespace coldplate::labs {

// {inputs, outputs, verdict, summary, steps, warnings}, or the first problem with the lab's id or its inputs.
base::Result<base::Value> evaluate(const base::Value& lab_id, const base::Value& inputs);

// Every lab with its inputs and outputs, as the JS API lists them.
base::Value describe_labs();

}  // namespace coldplate::labs
