#include "labs/pictures/bit_switches.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "chart/fit.hpp"
#include "chart/targets.hpp"
#include "chart/text.hpp"

namespace coldplate::labs {
namespace {

using estimate::BitFormat;
using estimate::BitPattern;

constexpr float switches_top = 22;
constexpr float readings_height = 44;

// Neighbouring bits with one job.
struct Group {
  Message name;
  int bits = 0;
  Ink ink = Ink::Text;
  Message reading;
};

std::vector<Group> groups_of(const words::Subject& text, const BitFormat& format, BitPattern pattern) {
  const double number = estimate::decode(format, pattern);
  if (format.is_whole()) {
    const double offset = number < 0 ? static_cast<double>(estimate::lowest_rank(format)) : 0;
    return {{text("chart.sign"), 1, Ink::Accent, precise(offset)},
            {text("chart.count"), format.bits - 1, Ink::Blue, term("+", number - offset)}};
  }
  const estimate::FloatParts parts = estimate::parts_of(format, pattern);
  const bool finite = std::isfinite(number);
  return {{text("chart.sign"), 1, Ink::Accent, parts.negative ? "−1" : "+1"},
          {text("chart.exponent"), format.exponent_bits, Ink::Violet,
           finite ? term("×", rounded(std::ldexp(1, parts.power), std::abs(parts.power) < 20 ? 5 : 2))
                  : text("chart.reserved")},
          {text("chart.fraction"), format.fraction_bits(), Ink::Blue,
           finite ? term("×", parts.significand) : text(std::isinf(number) ? "infinity" : "not_a_number")}};
}

int rows_for(int bits, int columns) { return (bits + columns - 1) / columns; }
int most_columns(float width) { return static_cast<int>(width / smallest_target); }

// Enough for 64 switches that can each be tapped.
float switches_room(float width) { return smallest_target * std::max(4, rows_for(64, most_columns(width))); }

// Halves a row only when that makes switches that are too narrow bigger. Failing that, it wraps where it must.
int columns_for(int bits, float width) {
  constexpr float wide_enough = 32;
  int columns = bits;
  while (true) {
    const float halved_height = switches_room(width) / (2 * rows_for(bits, columns));
    if (halved_height < smallest_target || width / columns >= std::min(wide_enough, halved_height)) break;
    columns /= 2;
  }
  return std::min(columns, most_columns(width));
}

void draw_switch(Chart& chart, Box cell, Ink ink, bool on) {
  const float side = std::min(cell.width, cell.height);
  const float gap = side < 30 ? 1 : 2;
  const Box face{cell.x + gap, cell.y + gap, cell.width - 2 * gap, cell.height - 2 * gap};
  const float radius = std::min(face.width, face.height) / 6;
  chart.box(face, {.ink = ink, .radius = radius, .opacity = on ? 1 : 0.1F});
  if (!on) chart.box(face, {.ink = ink, .finish = Finish::Outline, .radius = radius, .opacity = 0.55F});
  const Font font = side < 30 ? Font::SmallBold : side < 50 ? Font::Large : Font::Huge;
  chart.label(face.centre(), on ? "1" : "0", {.ink = on ? Ink::OnColour : ink, .font = font, .align = Align::Centre});
}

Message heading_of(const words::Subject& text, const std::vector<Group>& groups, const Group& group) {
  return &group == &groups.front() ? group.name : text("chart.group", {{"name", group.name}, {"bits", group.bits}});
}

// Each stands under its own switches if they are in one row and wide enough. If not, they share the width.
// Returns whether they stand under their own.
bool draw_readings(Chart& chart, const words::Subject& text, const std::vector<Group>& groups, const Box& row,
                   int columns) {
  const float cell = row.width / columns;
  int bits = 0;
  bool aligned = true;
  for (const Group& group : groups) {
    const float needed =
        std::max(text_width(heading_of(text, groups, group), Font::Small), text_width(group.reading, Font::BodyBold));
    aligned = aligned && needed <= cell * group.bits + std::min(2 * row.x, 20.0F);
    bits += group.bits;
  }
  aligned = aligned && bits == columns;

  const float shared_width = std::min(chart.width(), 420.0F);
  float x = aligned ? row.x : (chart.width() - shared_width) / 2;
  for (const Group& group : groups) {
    const float share = &group == &groups.front() ? 0.2F : 0.8F / (groups.size() - 1);
    const float column = aligned ? cell * group.bits : share * shared_width;
    const float top = row.bottom() + 4;
    chart.box({x + 2, top, column - 4, 3}, {.ink = group.ink, .radius = 1.5F});
    const float room = aligned ? chart.width() : column - 4;
    wrap_label(chart, {x + column / 2, top + 14}, room, heading_of(text, groups, group),
               {.ink = Ink::Muted, .align = Align::Centre});
    fit_label(chart, {x + column / 2, top + 32}, {room, 3, 6}, group.reading,
              {.ink = group.ink, .font = Font::BodyBold, .align = Align::Centre});
    x += column;
  }
  return aligned;
}

}  // namespace

std::string spelled(const BitFormat& format, BitPattern pattern) {
  std::string digits = "0b";
  for (int place = format.bits - 1; place >= 0; --place) digits += (pattern >> place & 1) != 0 ? '1' : '0';
  return digits;
}

float draw_bit_switches(Chart& chart, const words::Subject& text, const BitFormat& format, BitPattern pattern) {
  label_ends(chart, {0, 9}, chart.width(),
             {text(format.scale == 1 ? "chart.bits" : "chart.scaled_bits",
                   {{"bits", format.bits}, {"scale", rounded(format.scale, 4)}}),
              {.font = Font::BodyBold}},
             {text("chart.tap"), {.ink = Ink::Muted}});

  const int columns = columns_for(format.bits, chart.width());
  const int rows = rows_for(format.bits, columns);
  const float cell_width = std::min(chart.width() / static_cast<float>(columns), 66.0F);
  const float cell_height =
      std::min(switches_room(chart.width()) / static_cast<float>(rows), chart.width() < 450 ? 46.0F : 56.0F);
  const Point corner{(chart.width() - cell_width * static_cast<float>(columns)) / 2, switches_top};

  const std::vector<Group> groups = groups_of(text, format, pattern);
  std::vector<Box> dividers;
  int index = 0;
  for (const Group& group : groups) {
    for (int within = 1; within <= group.bits; ++within, ++index) {
      const int row = index / columns;
      const Box cell{corner.x + cell_width * static_cast<float>(index % columns),
                     corner.y + cell_height * static_cast<float>(row), cell_width, cell_height};
      const BitPattern mask = BitPattern{1} << (format.bits - 1 - index);
      const bool on = (pattern & mask) != 0;
      draw_switch(chart, cell, group.ink, on);
      if (within == 1 && index % columns > 0) dividers.push_back({cell.x - 1, cell.y, 2, cell.height});
      chart.hotspot({cell, text("chart.flip", {{"name", group.name}, {"place", within}, {"state", on ? 1 : 0}}),
                     base::Value::record({{"pattern", spelled(format, pattern ^ mask)}})});
    }
  }
  if (!draw_readings(chart, text, groups, {corner.x, corner.y, cell_width * columns, cell_height * rows}, columns)) {
    // Otherwise only colour would show where a group starts.
    for (const Box& divider : dividers) chart.box(divider, {});
  }
  return switches_top + cell_height * rows + readings_height;
}

float tallest_bit_switches(float width) { return switches_top + switches_room(width) + readings_height; }

}  // namespace coldplate::labs
