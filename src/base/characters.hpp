#pragma once

#include <string>
#include <string_view>

namespace coldplate::base {

// A text file as people save it: UTF-8, UTF-16 or UTF-32, with or without a byte-order mark. Bytes that are not
// UTF-8 are read as Windows-1252. Every line ends in \n.
std::u32string read_text_file(std::string_view bytes);
// The same for text that is known to be 8-bit.
std::u32string read_utf8(std::string_view bytes);
std::string write_utf8(std::u32string_view characters);

// What a word processor puts in place of a space and of a straight quote.
constexpr bool is_odd_space(char32_t code) {
  return code == 0xA0 || code == 0x3000 || (code >= 0x2000 && code <= 0x200F);
}
constexpr bool is_curly_quote(char32_t code) { return code >= 0x201C && code <= 0x201E; }

}  // namespace coldplate::base
