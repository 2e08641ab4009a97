#include "labs/pictures/training_memory_picture.hpp"

#include <algorithm>
#include <array>

#include "chart/fit.hpp"
#include "chart/text.hpp"
#include "estimate/memory.hpp"
#include "labs/fair_digits.hpp"
#include "labs/memory_fills.hpp"
#include "labs/pictures/stacked_bar.hpp"

namespace coldplate::labs {
namespace {

using base::byte;

constexpr int stages = 4;
constexpr float inset = 12;

// Sixteen boxes of a byte each. Returns the bottom of the legend under them.
float draw_bytes(Chart& chart, const words::Subject& text, const estimate::TrainingMemoryQuestion& question) {
  const estimate::TrainingMemory whole = estimate::unshared_training_memory(question);
  const auto each = [&](base::Bytes size) { return size.in(byte) / question.model.total_params; };
  draw_heading(chart, 8, text("chart.each_parameter"), text("chart.bytes", {{"bytes", rounded(each(whole.state()))}}));

  const double boxes = estimate::training_bytes_per_parameter.in(byte);
  const auto pitch = static_cast<float>((chart.width() + 3) / boxes);
  const float height = std::min(pitch - 3, 28.0F);
  const std::array<Slice, 3> parts{{{each(whole.weights), weights_fill},
                                    {each(whole.gradients), gradients_fill},
                                    {each(whole.optimiser), optimiser_fill}}};
  for (int index = 0; index < boxes; ++index) {
    const Box box{index * pitch, 22, pitch - 3, height};
    chart.box(box, {.ink = Ink::Faint, .radius = 3});
    double start = -index;
    for (const Slice& part : parts) {
      const auto from = static_cast<float>(std::clamp(start, 0.0, 1.0));
      start += part.amount;
      const float width = (static_cast<float>(std::clamp(start, 0.0, 1.0)) - from) * box.width;
      if (width < 0.01F) continue;
      fill_box(chart, {box.x + from * box.width, box.y, width, box.height}, part.fill, 3);
    }
  }
  const float top = 26 + height;
  return top + legend(chart, top,
                      {{text("chart.weights"), weights_fill},
                       {text("chart.gradients"), gradients_fill},
                       {text("chart.optimiser"), optimiser_fill},
                       {text("chart.activations"), working_fill}});
}

void draw_stage(Chart& chart, const words::Subject& text, const Box& row,
                const estimate::TrainingMemoryQuestion& question, base::Bytes room, base::Bytes full, bool chosen) {
  const estimate::TrainingMemory memory = estimate::training_memory(question);
  const bool fits = memory.total() <= room;
  const Message name = text("chart.stages." + std::to_string(question.zero_stage));

  const Font font = chosen ? Font::SmallBold : Font::Small;
  if (chosen) chart.box(row, {.ink = Ink::Blue, .radius = 8, .opacity = 0.075F});

  const Message size = rounded(memory.total(), digits_against(memory.total().in(byte), room.in(byte)));
  const Message verdict = text(fits ? "chart.fits" : "chart.too_big", {{"size", size}});
  label_ends(chart, {inset, row.y + row.height / 4}, row.width - 2 * inset, {name, {.font = font}},
             {verdict, {fits ? Ink::Text : Ink::Red, Font::SmallBold}});

  const Box track{inset, row.y + row.height / 2, row.width - 2 * inset, std::round(0.3F * row.height)};
  const auto width_of = [&](base::Bytes size) { return static_cast<float>(size / full) * track.width; };
  draw_stacked_bar(chart, track, full.in(byte),
                   {{memory.weights.in(byte), weights_fill},
                    {memory.gradients.in(byte), gradients_fill},
                    {memory.optimiser.in(byte), optimiser_fill},
                    {(memory.activations + memory.buffers).in(byte), working_fill}});
  if (!fits) draw_overflow(chart, {track.x + width_of(room), track.y, width_of(memory.total() - room), track.height});
  chart.box({track.x - 2, track.y - 2, width_of(room) + 3.5F, track.height + 4},
            {.ink = Ink::Muted, .finish = Finish::Outline, .radius = 4});
  chart.hotspot(
      {row, words::listed({name, verdict}, "heading"), base::Value::record({{"zero_stage", question.zero_stage}})});
}

}  // namespace

void draw_training_memory(Chart& chart, const words::Subject& text, const estimate::TrainingMemoryQuestion& question,
                          base::Bytes room) {
  const float heading = draw_bytes(chart, text, question) + 20;
  draw_heading(chart, heading, text("chart.each_gpu", {{"gpus", question.gpus}}),
               text("chart.room", {{"room", rounded(room)}}));

  estimate::TrainingMemoryQuestion staged = question;
  // Gathering can take more than sharing saves, in a model of very few layers.
  staged.zero_stage = stages - 1;
  const base::Bytes full =
      std::max({room, estimate::unshared_training_memory(question).total(), estimate::training_memory(staged).total()});
  Box row{0, heading + 14, chart.width(), chart.width() < 480 ? 46.0F : 60.0F};
  for (staged.zero_stage = 0; staged.zero_stage < stages; ++staged.zero_stage, row.y += row.height) {
    draw_stage(chart, text, row, staged, room, full, staged.zero_stage == question.zero_stage);
  }
  chart.set_height(row.y + 1);
}

}  // namespace coldplate::labs
