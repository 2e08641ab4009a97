#pragma once

#include "labs/likely_time.hpp"
#include "labs/report.hpp"

namespace coldplate::labs {

// The days that one job takes on any number of GPUs, at best and with talking and failures, among published runs.
// Tapping a run sets the lab's inputs to that run's.
void draw_time_against_gpus(Chart& chart, const Report& report, const LikelyTime& likely);

// The round number of GPUs under `x`, in such a chart `width` wide that now shows `gpus`.
double gpus_under(float x, float width, double gpus);

}  // namespace coldplate::labs
