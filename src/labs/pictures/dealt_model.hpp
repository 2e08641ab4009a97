#pragma once

#include <array>

#include "labs/split_question.hpp"

namespace coldplate::labs {

// A stage has the same colour in the model, the servers, the timetable and the hall.
inline Ink stage_ink(int stage) { return std::array{Ink::Blue, Ink::Teal, Ink::Violet, Ink::Green}[stage % 4]; }

// The model as a block that is cut into slices and stages, and beside it the servers that its pieces are dealt onto.
void draw_dealt_model(Chart& chart, const words::Subject& text, const Box& area, const SplitUp& split);

}  // namespace coldplate::labs
