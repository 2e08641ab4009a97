#pragma once

#include "labs/answer_question.hpp"
#include "labs/receipt.hpp"
#include "labs/report.hpp"

// The picture of `answer-cost`, and its panels.
namespace coldplate::labs {

void draw_cost(const Report& report, Chart& chart);

inline constexpr float receipt_height = 322;
void draw_receipt(Chart& chart, const Box& slip, const Receipt& receipt);

// A server with the GPUs at work lit, a bar of what takes the energy, and what sharing does to it.
void draw_energy_split(Chart& chart, const Box& area, const Report& report, const Answered& answered);

// The racks that scaled-up answers keep busy, and the homes that use as much.
void draw_racks_and_homes(Chart& chart, const Box& area, const Report& report);

inline constexpr float energy_line_height = 216;
// One answer among the published figures and some everyday things, on a scale of powers of ten.
void draw_energy_line(Chart& chart, const Box& card, const Report& report, std::optional<base::Energy> answer);

}  // namespace coldplate::labs
