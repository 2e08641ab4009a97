#pragma once

#include "estimate/training_step.hpp"
#include "labs/report.hpp"

namespace coldplate::labs {

// From the top: the cuts in the order in which they are met, the model on its servers, the pipeline's timetable, and
// where a step's time goes.
void draw_split(Chart& chart, const Report& report);

// The last of those alone.
void glance_at_step(Chart& chart, const words::Subject& text, const estimate::StepTime& step);

}  // namespace coldplate::labs
