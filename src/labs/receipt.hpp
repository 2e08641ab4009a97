#pragma once

#include <string>
#include <vector>

#include "chart/strokes.hpp"
#include "estimate/countries.hpp"
#include "labs/answer_question.hpp"

// What some answers cost, each cost beside an everyday thing. Its words are `receipt` in the lab `answer-cost`.
namespace coldplate::labs {

struct ReceiptLine {
  // "energy", "water", "grid_water", "carbon" or "money".
  std::string id;
  Message label;
  Message amount;
  Message everyday;
};

struct Receipt {
  Message title;
  Message subtitle;
  std::vector<ReceiptLine> lines;
  Message left_out;
};

// All but the money, for `times` as much.
std::vector<ReceiptLine> footprint_lines(const std::optional<estimate::Footprint>& used,
                                         const estimate::Country& country, double times = 1);

// For one answer, or for as many as the lab is scaled up to.
Receipt receipt_for(const Inputs& inputs, const Answered& answered, double answers = 1);

// Of a line, or of an everyday thing.
Strokes cost_icon(std::string_view id);

// Each to two figures, in the unit that suits it.
Message energy_amount(base::Energy energy);
Message carbon_amount(double grams);
Message money_amount(double usd);
// "9 seconds" up to "40 years".
Message span_of(base::Duration time);

}  // namespace coldplate::labs
