#include "base/characters.hpp"

#include <algorithm>

namespace coldplate::base {
namespace {

constexpr char32_t replacement = 0xFFFD;
constexpr char32_t byte_order_mark = 0xFEFF;
constexpr std::u32string_view windows_1252_from_0x80 =
    U"\u20AC\uFFFD\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\uFFFD\u017D\uFFFD"
    U"\uFFFD\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\uFFFD\u017E\u0178";

struct Encoding {
  size_t unit_bytes = 1;
  bool big_endian = false;
};

// Our files start with ASCII, so where the zero bytes fall gives the encoding away even with no byte-order mark.
Encoding encoding_of(std::string_view bytes) {
  if (bytes.size() < 4) return {};
  const auto zero = [&](size_t index) { return bytes[index] == 0; };
  if (zero(0) && zero(1)) return {4, true};
  if (zero(2) && zero(3)) return {4, false};
  if (zero(0) || bytes.starts_with("\xFE\xFF")) return {2, true};
  if (zero(1) || bytes.starts_with("\xFF\xFE")) return {2, false};
  return {};
}

char32_t take_unit(std::string_view& bytes, Encoding encoding) {
  char32_t code = 0;
  for (size_t index = 0; index < encoding.unit_bytes; ++index) {
    const size_t place = encoding.big_endian ? index : encoding.unit_bytes - 1 - index;
    code = code << 8 | (place < bytes.size() ? bytes[place] & 0xFF : 0);
  }
  bytes.remove_prefix(std::min(encoding.unit_bytes, bytes.size()));
  return code;
}

char32_t take_character(std::string_view& bytes, Encoding encoding) {
  char32_t code = take_unit(bytes, encoding);
  if (encoding.unit_bytes == 2 && code >> 10 == 0x36) {
    std::string_view rest = bytes;
    if (const char32_t low = take_unit(rest, encoding); low >> 10 == 0x37) {
      bytes = rest;
      return 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
    }
  }
  if (encoding.unit_bytes > 1 || code < 0x80) return code;

  const size_t more = code >= 0xF0 ? 3 : code >= 0xE0 ? 2 : 1;
  const auto continues = [](char byte) { return (byte & 0xC0) == 0x80; };
  if (code < 0xC2 || bytes.size() < more || !std::ranges::all_of(bytes.substr(0, more), continues)) {
    return code < 0xA0 ? windows_1252_from_0x80[code - 0x80] : code;
  }
  code &= 0x3F >> more;
  for (size_t index = 0; index < more; ++index) code = code << 6 | (take_unit(bytes, encoding) & 0x3F);
  return code;
}

std::u32string read(std::string_view bytes, Encoding encoding) {
  std::u32string text;
  for (char32_t before = 0; !bytes.empty();) {
    const char32_t code = take_character(bytes, encoding);
    const bool valid = code <= 0x10FFFF && code >> 11 != 0x1B;
    if (code != byte_order_mark && (code != '\n' || before != '\r')) {
      text += code == '\r' ? U'\n' : valid ? code : replacement;
    }
    before = code;
  }
  return text;
}

}  // namespace

std::u32string read_text_file(std::string_view bytes) {
  std::u32string text = read(bytes, encoding_of(bytes));
  // Some tools end a file with zeros or with Ctrl-Z.
  while (!text.empty() && (text.back() == 0 || text.back() == 0x1A)) text.pop_back();
  return text;
}

std::u32string read_utf8(std::string_view bytes) { return read(bytes, {}); }

std::string write_utf8(std::u32string_view characters) {
  std::string text;
  for (const char32_t code : characters) {
    const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>(more == 0 ? code : 0xFF80 >> more | code >> (6 * more));
    for (int index = more - 1; index >= 0; --index) text += static_cast<char>(0x80 | (code >> (6 * index) & 0x3F));
  }
  return text;
}

}  // namespace coldplate::base
