#pragma once

#include <string>
#include <variant>
#include <vector>

#include "labs/report.hpp"

// Labs as the JS API gives them.
namespace coldplate::labs {

// Or the first problem with the lab's id or its inputs.
base::Result<Evaluation> evaluate(const base::Value& lab_id, const base::Value& inputs);

// Its picture as SVG. `options` may give a `width`.
base::Result<std::string> chart_of(const base::Value& lab_id, const base::Value& inputs, const base::Value& options);

struct NumberInput {
  std::string key;
  Message label;
  double initial = 0;
  bool assumption = false;
  std::string unit;
  double min = 0;
  double max = 0;
  bool whole = false;
  std::vector<double> stops;
};

struct ChoiceInput {
  std::string key;
  Message label;
  std::string initial;
  bool assumption = false;
  std::vector<Choice> choices;
};

struct OutputName {
  std::string key;
  Message label;
  std::string unit;
};

struct LabDescription {
  std::string id;
  Message title;
  Message intro;
  Message big_idea;
  std::vector<std::variant<NumberInput, ChoiceInput>> inputs;
  std::vector<OutputName> outputs;
};

std::vector<LabDescription> describe_labs(const std::vector<Lab>& labs = all_labs());

}  // namespace coldplate::labs
