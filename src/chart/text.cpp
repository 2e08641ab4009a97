#include "chart/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "base/characters.hpp"
#include "chart/fit.hpp"
#include "words/speaker.hpp"

namespace coldplate::chart {
namespace {

// Inter's advances for the printable ASCII characters, in hundredths of the font size.
constexpr std::array<uint8_t, 95> regular_advances{
    28, 29, 47, 63, 64, 98, 64, 30, 36, 36, 50, 66, 29, 46, 29, 36, 63, 41, 61, 62, 65, 59, 62, 57,
    62, 62, 29, 30, 66, 66, 66, 51, 97, 69, 65, 73, 72, 60, 59, 75, 74, 27, 57, 67, 57, 90, 75, 76,
    64, 76, 64, 64, 65, 74, 69, 99, 68, 68, 63, 36, 36, 36, 47, 46, 32, 56, 61, 57, 61, 58, 37, 61,
    59, 24, 24, 55, 24, 88, 59, 60, 61, 61, 38, 53, 33, 59, 56, 82, 55, 56, 55, 43, 33, 43, 66};
constexpr std::array<uint8_t, 95> bold_advances{
    25, 32, 52, 64, 65, 100, 66, 33,  37,  37, 54, 67, 32, 47, 32, 38, 66, 42, 62, 64, 67, 61, 64, 58,
    64, 64, 32, 33, 67, 67,  67, 54,  100, 73, 66, 74, 72, 61, 59, 75, 75, 28, 58, 70, 57, 92, 76, 77,
    65, 77, 65, 65, 66, 74,  73, 102, 72,  71, 65, 37, 38, 37, 48, 47, 35, 57, 62, 58, 62, 59, 39, 63,
    61, 26, 26, 57, 26, 90,  61, 61,  62,  62, 40, 55, 35, 61, 59, 84, 57, 59, 57, 45, 36, 45, 67};
constexpr float other_advance = 66;

}  // namespace

float text_width(const Message& message, Font font) {
  const std::string text = words::say(message);
  if (const std::optional<float> measured = words::measure(text, size_of(font), is_bold(font))) return *measured;
  const auto& advances = is_bold(font) ? bold_advances : regular_advances;
  float width = 0;
  for (const char32_t code : base::read_utf8(text)) {
    const bool unseen = code < ' ' || code == 0xAD || (code >= 0x2066 && code <= 0x2069);
    if (!unseen) width += code <= '~' ? advances[code - ' '] : other_advance;
  }
  return width * size_of(font) / 100;
}

bool reads_right_to_left(std::string_view text) {
  // In UTF-8 these bytes begin U+05C0 to U+07FF.
  return std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0xD7 && byte <= 0xDF; });
}

float paragraph(Chart& chart, Point top_left, float width, const Message& text, Lettering lettering) {
  const float line_height = size_of(lettering.font) + 4;
  const float x = top_left.x + width * static_cast<float>(lettering.align) / 2;
  float height = 0;
  for (const std::string& line : lines_of(words::say(text), width, lettering.font)) {
    chart.label({x, top_left.y + height + line_height / 2}, line, lettering);
    height += line_height;
  }
  return height;
}

float legend(Chart& chart, float top, const std::vector<LegendEntry>& entries) {
  constexpr float row = 20;
  constexpr float side = 14;
  Point next{0, top};
  for (const LegendEntry& entry : entries) {
    const float swatch = entry.line ? 3 * dash_length : side;
    const float width = swatch + 5 + text_width(entry.label, Font::Small);
    if (next.x > 0 && next.x + width > chart.width()) next = {0, next.y + row};
    const Box box{std::round(next.x), next.y + (row - side) / 2, swatch, side};
    if (entry.line) {
      chart.line({{box.x, box.centre().y}, {box.right(), box.centre().y}}, entry.fill.paint);
    } else if (entry.dot) {
      chart.circle(box.centre(), 3, entry.fill.paint);
    } else {
      fill_box(chart, box, entry.fill, 2);
    }
    wrap_label(chart, {next.x + swatch + 5, next.y + row / 2}, chart.width() - swatch - 5, entry.label,
               {.ink = Ink::Muted});
    next.x += width + 12;
  }
  return next.y + row - top;
}

}  // namespace coldplate::chart
