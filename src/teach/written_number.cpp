#include "teach/written_number.hpp"

#include <algorithm>

#include "base/dialect.hpp"
#include "base/format.hpp"
#include "base/strings.hpp"
#include "base/typed_number.hpp"

namespace coldplate::assets {
const base::Value& written_numbers();
}

namespace coldplate::teach {
namespace {

using base::Value;
using Words = std::vector<std::string>;

constexpr size_t nowhere = std::string::npos;

const Value& wording(std::string_view part) { return assets::written_numbers()["written_numbers"][part]; }

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool is_letter(char letter) { return letter >= 'a' && letter <= 'z'; }
bool has_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }

// "h100" is a name, but "x24" is part of a sum.
bool is_numeral(const std::string& word) { return has_digit(word) && (!is_letter(word[0]) || word[0] == 'x'); }

std::string singular(const std::string& word) {
  return word.size() > 3 && word.ends_with('s') ? word.substr(0, word.size() - 1) : word;
}

bool is_listed(std::string_view list, const std::string& word) {
  return std::ranges::any_of(wording(list).items(), [&](const Value& listed) {
    return listed.text() == word || listed.text() == singular(word);
  });
}

// One that can be converted, as GB can and GPUs cannot.
bool is_measure(const std::string& word) {
  return std::ranges::any_of(base::vocabulary("units").fields(), [&](const base::Field& kind) {
    return kind.key != "count" && (kind.value.has(word) || kind.value.has(singular(word)));
  });
}

std::vector<double> readings_of(std::string_view text, const std::string& unit) {
  std::vector<double> readings = base::read_typed_number(text, unit, false).values;
  // "1,125" may be a decimal, but no one writes 40 as "40,000": that is watts for kilowatts.
  const std::string plain = base::plain_characters(text);
  if (const size_t comma = plain.find(',');
      !readings.empty() && comma != nowhere && comma + 3 < plain.size() && plain[comma + 3] == '0')
    readings.resize(1);
  return readings;
}

Words with_digits(const Words& spelt) {
  Words words;
  for (double before = 0; const std::string& word : spelt) {
    const double number = wording("numbers")[word].number(-1);
    if (before >= 20 && number >= 1 && number <= 9) {
      words.back() = base::plain(before + number);
    } else {
      words.push_back(number < 0 ? word : base::plain(number));
    }
    before = number;
  }
  return words;
}

Words words_of(std::string_view text) {
  const auto in_word = [](char letter) { return is_letter(letter) || static_cast<unsigned char>(letter) >= 0x80; };
  std::string spaced;
  for (size_t at = 0; at < text.size(); ++at) {
    spaced += text[at];
    // As in "7cards".
    const std::string_view next = text.substr(at + 1, 3);
    if (is_digit(text[at]) && next.size() == 3 && std::ranges::all_of(next, in_word)) spaced += ' ';
  }
  Words words = base::split(spaced, has_digit(text) ? " \n()!?:;\"~" : " \n()!?:;\"~-");
  for (std::string& word : words) word.resize(word.find_last_not_of(has_digit(word) ? ".,x" : ".,") + 1);
  std::erase(words, "");
  return has_digit(text) ? words : with_digits(words);
}

// Whether a bare number in front of `word` is in the question's unit. A misspelt "terrabytes" must not pass for GB.
bool only_names_things(const std::string& word, const std::string& unit) {
  if (unit.empty()) return true;
  return !is_measure(base::plain_characters(unit)) && !is_measure(word) && !is_listed("other_units", word) &&
         !base::vocabulary("currencies").has(word);
}

// The one number among words that leave it as it is.
std::vector<double> number_among(const Words& words, const std::string& unit) {
  const auto harmless = [](const std::string& word) {
    return !is_numeral(word) && !is_listed("change_the_number", word);
  };
  auto start = std::ranges::find_if(words, is_numeral);
  if (start == words.end()) return {};
  if (start != words.begin() && (start[-1] == "-" || base::vocabulary("currencies").has(start[-1]))) --start;
  if (!std::all_of(words.begin(), start, harmless)) return {};
  for (auto end = words.end(); end != start; --end) {
    std::vector<double> readings = readings_of(base::join({start, end}, " "), unit);
    if (readings.empty()) continue;
    const bool bare = end != words.end() && is_digit(end[-1].back());
    if (!std::all_of(end, words.end(), harmless) || (bare && !only_names_things(*end, unit))) return {};
    return readings;
  }
  return {};
}

std::vector<double> meant_in_english(std::string_view typed, const std::string& unit) {
  if (std::vector<double> plain = readings_of(typed, unit); !plain.empty()) return plain;
  // Before it is cut into words, since a teacher's unit may hold any mark.
  if (std::vector<double> bare = readings_of(without_hedges(typed, unit), unit); !bare.empty()) return bare;

  std::string text = base::plain_characters(typed);
  for (const Value& reason : wording("reasons").items()) {
    if (const std::string claim = text.substr(0, text.find(reason.text())); has_digit(claim)) text = claim;
  }
  for (const Value& step : wording("steps").items()) text = base::replace_all(text, step.text(), "=");
  for (const Value& hedge : base::vocabulary("hedges").items()) {
    if (hedge != "=") text = base::replace_all(text, hedge.text(), " ");
  }
  for (const auto& [spelt, symbol] : wording("spelt_units").fields())
    text = base::replace_all(text, spelt, symbol.text());

  // A sum's result stands at its end, or else at its start.
  const Words sides = base::split(text, "=");
  if (sides.empty()) return {};
  const std::vector<double> last = number_among(words_of(sides.back()), unit);
  return last.empty() ? number_among(words_of(sides.front()), unit) : last;
}

}  // namespace

std::string without_hedges(std::string_view typed, const std::string& unit) {
  const auto unhedged = [](std::string words) {
    for (const Value& hedge : base::vocabulary("hedges").items()) words = base::replace_all(words, hedge.text(), "");
    return words;
  };
  const std::string text = base::plain_characters(typed);
  // One between digits stays, or "5~6" would be 56.
  const size_t end = text.find_last_of("0123456789") + 1;
  const size_t start = std::min(text.find_first_of("0123456789"), end);
  std::string bare = unhedged(text.substr(0, start)) + text.substr(start, end - start) + unhedged(text.substr(end));
  if (const std::string named = base::plain_characters(unit); bare.starts_with(named)) bare.erase(0, named.size());
  bare.resize(bare.find_last_not_of(".!x ") + 1);
  return bare;
}

std::vector<double> numbers_meant(std::string_view typed, const std::string& unit, std::string_view language) {
  if (typed.size() > max_written_number_bytes) return {};
  const base::Dialect dialect = base::Dialect::of(language);
  // A teacher's unit may be in the student's language. Ours are English, and a German "Billion" is not our billion.
  std::vector<double> meant =
      meant_in_english(dialect.in_english(typed), unit == "billion" ? unit : dialect.in_english(unit));
  if (dialect.is_english()) return meant;
  // An English sheet is used the world over. Any other says which mark is the decimal one.
  meant.resize(std::min<size_t>(meant.size(), 1));
  return meant;
}

}  // namespace coldplate::teach
