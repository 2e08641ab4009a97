#include "base/dialect.hpp"

#include <algorithm>

#include "base/characters.hpp"
#include "base/strings.hpp"
#include "base/typed_number.hpp"
#include "words/speaker.hpp"

namespace coldplate::base {
namespace {

std::string say_if_any(const std::string& key) { return words::say(words::Message(key, {}).if_any()); }

Dialect read_dialect(const std::string& subject) {
  std::string words;
  for (const char* group : {".scale", ".numbers", ".units", ".others"}) words += say_if_any(subject + group) + ",";
  return {say_if_any(subject + ".point") == "," ? ',' : '.', words};
}

bool is_digit(char32_t code) {
  const std::string plain = plain_characters(write_utf8({&code, 1}));
  return plain.size() == 1 && plain[0] >= '0' && plain[0] <= '9';
}

// Of the Latin, Greek, Cyrillic, Hebrew and Arabic alphabets. Other scripts set no spaces round a word.
bool is_letter(char32_t code) {
  if (code < 0xC0) return (code | 0x20) >= 'a' && (code | 0x20) <= 'z';
  return code != U'×' && code != U'÷' && (code < 0x5F3 || (code >= 0x620 && code < 0x64B));
}

// What people leave out or vary as they type: capitals, accents and the hamza on an alef.
char32_t folded(char32_t code) {
  if ((code >= 'A' && code <= 'Z') || (code >= 0xC0 && code <= 0xDE && code != U'×') || (code >= 0x410 && code < 0x430))
    code += 0x20;
  constexpr std::u32string_view marked = U"áéíóú\u0623\u0625\u0622\u0629\u0649";
  const size_t place = marked.find(code);
  return is_odd_space(code) ? ' ' : place == marked.npos ? code : U"aeiou\u0627\u0627\u0627\u0647\u064A"[place];
}

// With no Arabic vowel marks or stretching, and nothing invisible.
std::u32string letters_of(std::string_view text) {
  static const std::u32string invisible = read_utf8(vocabulary("invisible").text());
  std::u32string letters = read_utf8(text);
  std::erase_if(letters, [](char32_t code) {
    return code == 0x640 || (code >= 0x64B && code <= 0x652) || invisible.find(code) != invisible.npos;
  });
  return letters;
}

struct Entry {
  // Of the word that was typed.
  size_t size = 0;
  std::u32string_view english;
};

Entry longest_at(std::u32string_view letters, size_t at, std::u32string_view list) {
  Entry longest;
  while (!list.empty()) {
    const std::u32string_view entry = list.substr(0, list.find(','));
    list.remove_prefix(std::min(entry.size() + 1, list.size()));
    size_t size = 0;
    while (size < entry.size() && entry[size] != '=' && at + size < letters.size() &&
           folded(letters[at + size]) == entry[size])
      ++size;
    const bool ends_word = at + size == letters.size() || !is_letter(letters[at + size]);
    if (size > longest.size && size < entry.size() && entry[size] == '=' && ends_word)
      longest = {size, entry.substr(size + 1)};
  }
  return longest;
}

}  // namespace

Dialect::Dialect(char point, std::string_view words)
    : point_(point), words_(letters_of(replace_all(replace_all(words, " = ", "="), ", ", ","))) {
  for (char32_t& code : words_) code = folded(code);
}

Dialect Dialect::of(std::string_view language) {
  if (language.empty() || language == "en") return {};
  return read_dialect(language == say_if_any("language.id") ? "typed" : concat({"typed/", language}));
}

Dialect Dialect::spoken() { return of(say_if_any("language.id")); }

std::string Dialect::in_english(std::string_view typed) const {
  if (is_english()) return std::string(typed);
  const std::u32string letters = letters_of(typed);
  std::u32string english;
  for (size_t at = 0; at < letters.size();) {
    const bool starts_word = at == 0 || !is_letter(letters[at - 1]);
    if (const Entry found = starts_word ? longest_at(letters, at, words_) : Entry(); found.size > 0) {
      for (const char32_t code : found.english) english += code;
      at += found.size;
      continue;
    }
    const char32_t code = letters[at++];
    const bool swapped = point_ == ',' && (code == '.' || code == ',') && at < letters.size() && is_digit(letters[at]);
    english += swapped ? (code == '.' ? U',' : U'.') : code;
  }
  return write_utf8(english);
}

}  // namespace coldplate::base
