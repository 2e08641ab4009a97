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

}  // namespace coldplate::base
