#pragma once

#include <string>
#include <string_view>

namespace coldplate::base {

// How people type a number in one language. It is all in that language's typed.json, so a new one needs no compiler.
class Dialect {
 public:
  // English.
  Dialect() = default;
  // `words` is a list such as "mil millones = billion, horas = hours".
  Dialect(char point, std::string_view words);

  // By a language's id. One that the strings do not know is read as English.
  static Dialect of(std::string_view language);
  // The visitor's.
  static Dialect spoken();

  bool is_english() const { return point_ == '.' && words_.empty(); }
  // What an English speaker would have typed: "1.500,5 Mrd." as "1,500.5 billion.".
  std::string in_english(std::string_view typed) const;

 private:
  char point_ = '.';
  std::u32string words_;
};

}  // namespace coldplate::base
