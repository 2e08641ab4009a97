#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"

namespace coldplate::chart {

// Writes SVG with presentation attributes only, since a strict content security policy forbids style attributes.
class Svg {
 public:
  // `description` is what a screen reader says for the whole picture.
  Svg(double width, double height, const words::Message& description);

  // Numbers are written to a tenth of a unit or two digits, text is escaped, and null attributes are left out.
  void element(std::string_view tag, base::Args attributes, std::string_view text = {});
  void open_group(base::Args attributes);
  // Another finished picture, at the origin.
  void include(std::string_view svg) { text_ += svg; }
  void close_group() { text_ += "</g>"; }

  std::string finish() const { return text_ + "</svg>"; }

 private:
  void open(std::string_view tag, base::Args attributes);

  std::string text_;
};

std::string svg_number(double number);

// A colour of assets/palette.json in the light theme, as "#rrggbb".
const std::string& palette_colour(std::string_view name);

inline constexpr std::string_view svg_font_family = "'Coldplate Sans', Inter, Helvetica, Arial, sans-serif";

}  // namespace coldplate::chart
