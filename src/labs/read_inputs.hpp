#pragma once

#include <string>
#include <vector>

#include "labs/lab.hpp"

namespace coldplate::labs {

struct InputsRead {
  Inputs inputs;
  // One for each field that was refused. The other fields were taken.
  std::vector<base::Problem> problems;
  // How ambiguous text was read.
  std::vector<std::string> notices;
};

// Lays `changes` over `current`, and gives what is still missing its default.
InputsRead read_inputs(const Lab& lab, const base::Value& changes, const Inputs& current = {},
                       base::Origin origin = base::Origin::Program);

Inputs default_inputs(const Lab& lab);
// `given`, and for each input that it leaves out, the default of 0.1.0 if that has changed.
base::Value with_first_defaults(const Lab& lab, base::Value given);

// The listed choices with their labels, and `current` as well if it is an adopted one.
std::vector<Choice> labelled_choices(const Lab& lab, const Input& input, const base::Value& current = {});
// The value as a reader sees it: "70 billion", "Llama 3.1 8B".
Message value_text(const Lab& lab, const Input& input, const base::Value& value);

}  // namespace coldplate::labs
