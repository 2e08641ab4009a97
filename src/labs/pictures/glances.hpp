#pragma once

#include <optional>

#include "estimate/memory.hpp"
#include "estimate/rack.hpp"
#include "labs/report.hpp"

// The small charts that stand on the benches.
namespace coldplate::labs {

// Whole servers' GPUs, filling up with the model and its working room.
void glance_at_memory(Chart& chart, const words::Subject& text, const estimate::MemoryQuestion& question,
                      int gpus_in_server);

// The rack's power, with a segment for each server and a line at the limit.
void glance_at_power(Chart& chart, const Report& report, const estimate::RackQuestion& question);

// The chip's time in a hundred parts, of which `busy` is the share that goes on arithmetic.
void glance_at_chip_time(Chart& chart, const words::Subject& text, double busy);

// The days of a year, or the years of a longer run.
void glance_at_calendar(Chart& chart, const words::Subject& text, base::Duration learning,
                        std::optional<base::Duration> likely);

}  // namespace coldplate::labs
