#pragma once

#include "estimate/attention.hpp"
#include "labs/report.hpp"

namespace coldplate::labs {

// Side by side, the square of scores in HBM and one tile of it on the die. Beneath them, each one's place on the roof.
void draw_attention(Chart& chart, const Report& report, const estimate::AttentionQuestion& question,
                    const estimate::Roofline& roof);

}  // namespace coldplate::labs
