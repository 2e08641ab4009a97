#include "state/code.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "base/bad_input.hpp"
#include "base/characters.hpp"
#include "base/strings.hpp"
#include "state/setup.hpp"

namespace coldplate::assets {
const base::Value& codes();
}

namespace coldplate::state {
namespace {

using base::Value;

// No two of these look alike, and with no vowels they spell nothing. Their number is prime, so a weighted sum
// notices any one wrong character and any swap.
constexpr std::string_view alphabet = "23456789CDFHJKMNPRTVWXY";
constexpr uint64_t radix = alphabet.size();
constexpr size_t min_code_length = 4;
constexpr size_t max_typed_bytes = 200;

constexpr uint64_t power(size_t digits) { return digits == 0 ? 1 : radix * power(digits - 1); }

// The most digits in a number: format 1 spends one character on its row, and format 2 two on its slot.
constexpr size_t first_digits = max_code_length - 3;
constexpr size_t slot_digits = max_code_length - 4;
constexpr uint64_t slots_in_bank = power(2);

// One digit of a code's number, which picks one of the stops. Null leaves a setting to its default.
struct Place {
  std::string key;
  // The stops name the list that the input is in, if any, and not its value.
  bool access = false;
  std::vector<Value> stops;

  size_t digit_of(const Value& stop) const { return std::ranges::find(stops, stop) - stops.begin(); }
  bool has(const Value& stop) const { return digit_of(stop) < stops.size(); }
};

Place read_place(const Value& entry, const Value& tables) {
  if (entry["access"].flag()) return {entry["key"].text(), true, {{}, "locked", "hide"}};
  const Value& listed = entry["stops"];
  std::vector<Value> stops = (listed.is_text() ? tables["v1"]["lists"][listed.text()] : listed).items();
  if (entry.has("zero")) {
    std::ranges::rotate(stops, std::ranges::find(stops, entry["zero"]));
  } else {
    stops.emplace(stops.begin());
  }
  return {entry["key"].text(), false, stops};
}

// A row, like a whole set-up, starts with its subject: "lab": "serving".
const base::Field& subject_of(const Value& record) { return record.fields().front(); }
bool is_about(const Value& row, const Value& record) { return record[subject_of(row).key] == subject_of(row).value; }

struct Row {
  const Value* entry;
  bool added;
  // Its index in format 1, or its first slot in format 2.
  uint64_t start;
  uint64_t slots;

  uint64_t room() const { return added ? slots * power(slot_digits) : power(first_digits); }
};

std::vector<Row> rows_of(const Value& tables) {
  std::vector<Row> rows;
  for (const Value& entry : tables["v1"]["subjects"].items()) rows.push_back({&entry, false, rows.size(), 1});
  for (uint64_t start = 0; const Value& entry : tables["added"].items()) {
    rows.push_back({&entry, true, start, static_cast<uint64_t>(entry["slots"].number(1))});
    start += rows.back().slots;
  }
  return rows;
}

// Lowest digit first. No later row has a say, which is why a code never changes.
std::vector<Place> places_of(const Row& wanted, const Value& tables) {
  std::vector<Place> places;
  for (const Row& row : rows_of(tables)) {
    const Value& entry = *row.entry;
    const bool last = row.entry == wanted.entry;
    if (!is_about(entry, *wanted.entry)) continue;
    for (const Value& listed : entry["places"].items()) places.push_back(read_place(listed, tables));
    if (entry.has("key")) {
      const Place more = read_place(entry, tables);
      auto place = std::ranges::find_if(
          places, [&](const Place& other) { return other.key == more.key && other.access == more.access; });
      if (place == places.end()) place = places.insert(place, {more.key, more.access, {Value()}});
      // A set-up with none of the row's own stops is left to the other rows.
      if (last) place->stops.clear();
      // The first is the null of a new place. A null among the rest lets an old place follow other inputs.
      for (const Value& stop : std::span(more.stops).subspan(1)) {
        if (!place->has(stop)) place->stops.push_back(stop);
      }
      if (last || entry["front"].flag()) std::rotate(places.begin(), place, place + 1);
    }
    if (last) break;
  }
  return places;
}

base::Result<Value> setup_of(const Row& listed, const std::vector<Place>& places, const std::vector<size_t>& digits) {
  const Value& row = *listed.entry;
  Value setup = Value::record({subject_of(row)});
  Value inputs = Value::record();
  for (size_t index = 0; const Place& place : places) {
    const Value& stop = place.stops[digits[index++]];
    if (row.has("exhibit")) {
      // Null too, or a tour's stop would fill it in.
      setup.set(place.key, stop);
    } else if (place.access && !stop.is_null()) {
      setup.set(stop.text(), Value::list_of(setup[stop.text()].items()).push(place.key));
    } else if (!stop.is_null()) {
      inputs.set(place.key, stop);
    }
  }
  if (!row.has("exhibit")) setup.set("inputs", inputs);
  return whole_setup(listed.added ? setup : as_first_released(setup));
}

size_t digit_in(const Value& setup, const Place& place) {
  Value stop;
  if (!place.access) stop = (setup.has("exhibit") ? setup : setup["inputs"])[place.key];
  for (const char* list : {"locked", "hide"}) {
    if (place.access && std::ranges::count(setup[list].items(), place.key) > 0) stop = list;
  }
  // A value off the stops may yet follow from the others.
  return place.has(stop) ? place.digit_of(stop) : place.has({}) ? place.digit_of({}) : 0;
}

// Nothing if the row cannot give exactly this set-up, or has no room for it.
std::optional<uint64_t> number_of(const Value& setup, const Row& row, const Value& tables) {
  const std::vector<Place> places = places_of(row, tables);
  std::vector<size_t> digits;
  digits.reserve(places.size());
  for (const Place& place : places) digits.push_back(digit_in(setup, place));
  const auto gives_it = [&] {
    const base::Result<Value> decoded = setup_of(row, places, digits);
    return decoded && std::ranges::all_of(setup.fields(), [&](const base::Field& field) {
             const Value& other = (*decoded)[field.key];
             return field.value.is_list() ? std::ranges::is_permutation(field.value.items(), other.items())
                                          : field.value == other;
           });
  };
  if (!gives_it()) return std::nullopt;
  // A value that follows from the others need not lengthen the code.
  for (size_t index = 0; index < places.size(); ++index) {
    if (places[index].access || digits[index] == 0 || !places[index].stops[0].is_null()) continue;
    const size_t digit = std::exchange(digits[index], 0);
    if (!gives_it()) digits[index] = digit;
  }
  uint64_t number = 0;
  for (size_t index = places.size(); index-- > 0;) {
    number = number * places[index].stops.size() + digits[index];
    if (number >= row.room()) return std::nullopt;
  }
  return number;
}

// Lowest digit first.
std::string spelt(uint64_t number, size_t fewest_digits) {
  std::string digits;
  for (; number > 0 || digits.size() < fewest_digits; number /= radix) digits += alphabet[number % radix];
  return digits;
}

uint64_t value_of(std::string_view digits) {
  return digits.empty() ? 0 : alphabet.find(digits[0]) + radix * value_of(digits.substr(1));
}

// Weighted by the distance from the end, where the check character stands.
uint64_t weighted_sum(std::string_view code) {
  uint64_t sum = 0;
  for (size_t index = 0; index < code.size(); ++index) sum += (code.size() - index) * alphabet.find(code[index]);
  return sum % radix;
}

// The first character gives the length, so that a missed one is always noticed.
std::string written(const Row& row, uint64_t number) {
  std::string code;
  if (row.added) {
    const uint64_t slot = row.start + number / power(slot_digits);
    const uint64_t bank = slot / slots_in_bank;
    const std::string digits = spelt(number % power(slot_digits), bank == 0 ? 1 : slot_digits);
    code = spelt(first_digits + digits.size() - 1 + bank, 1) + spelt(slot % slots_in_bank, 2) + digits;
  } else {
    const std::string digits = spelt(number, 1);
    code = spelt(digits.size() - 1, 1) + spelt(row.start, 1) + digits;
  }
  return code + alphabet[(radix - weighted_sum(code + alphabet[0])) % radix];
}

base::Problem refusal(std::string_view key, std::string_view typed, std::string_view character = "") {
  return {"code", base::say_of_input(base::concat({"code.", key}),
                                     {{"code", base::shortened(base::trim(typed), 40)}, {"character", character}})};
}

base::Result<std::string> cleaned(std::string_view typed) {
  if (typed.size() > max_typed_bytes) return refusal("length", typed);
  std::string code;
  for (char32_t letter : base::read_utf8(typed.substr(0, typed.find_last_not_of(".,;! \r\n") + 1))) {
    // Keyboards for Chinese and Japanese type wide forms of ASCII.
    if (letter >= 0xFF01 && letter <= 0xFF5E) letter -= 0xFEE0;
    if (letter >= 'a' && letter <= 'z') letter -= 'a' - 'A';
    const bool space = letter <= ' ' || letter == 0xA0 || letter == 0x202F || letter == 0x3000;
    if (space || letter == '-' || letter == 0x2212 || (letter >= 0x2000 && letter <= 0x2015)) continue;
    if (letter > 'Z' || alphabet.find(static_cast<char>(letter)) == std::string_view::npos)
      return refusal("character", typed, base::write_utf8({&letter, 1}));
    code += static_cast<char>(letter);
  }
  if (code.size() < min_code_length || code.size() > max_code_length) return refusal("length", typed);
  return code;
}

}  // namespace

const Value& code_tables() { return assets::codes(); }

base::Result<std::string> to_code(const Value& setup, const Value& tables) {
  const base::Result<Value> whole = whole_setup(setup);
  if (!whole) return whole.problem();
  for (const Row& row : rows_of(tables)) {
    if (!is_about(*row.entry, *whole)) continue;
    if (const std::optional<uint64_t> number = number_of(*whole, row, tables)) return written(row, *number);
  }
  return std::string();
}

base::Result<Value> from_code(std::string_view typed, const Value& tables) {
  const base::Result<std::string> read = cleaned(typed);
  if (!read) return read.problem();
  const std::string_view code = *read;
  if (weighted_sum(code) != 0) return refusal("mistyped", typed);

  const size_t first = alphabet.find(code[0]);
  const bool added = first >= first_digits;
  const size_t digit_count = added ? std::min(first - first_digits + 1, slot_digits) : first + 1;
  const size_t bank = added ? first - first_digits + 1 - digit_count : 0;
  const size_t head = added ? 3 : 2;
  const uint64_t slot = bank * slots_in_bank + value_of(code.substr(1, head - 1));
  const std::vector<Row> rows = rows_of(tables);
  const auto row =
      std::ranges::find_if(rows, [&](const Row& any) { return any.added == added && slot < any.start + any.slots; });
  if (row == rows.end()) return refusal("newer", typed);
  if (head + digit_count + 1 != code.size()) return refusal("mistyped", typed);

  uint64_t number = (slot - row->start) * power(slot_digits) + value_of(code.substr(head, digit_count));
  const std::vector<Place> places = places_of(*row, tables);
  std::vector<size_t> digits;
  for (const Place& place : places) {
    digits.push_back(number % place.stops.size());
    number /= place.stops.size();
  }
  base::Result<Value> setup = setup_of(*row, places, digits);
  if (number > 0 || !setup) return refusal("mistyped", typed);
  return setup;
}

bool was_added_later(const Value& setup, std::string_view key, const Value& tables) {
  for (const Row& row : rows_of(tables)) {
    if (!is_about(*row.entry, setup)) continue;
    if ((*row.entry)["key"] == key) return true;
    if (std::ranges::count((*row.entry)["places"].items(), Value(key),
                           [](const Value& place) { return place["key"]; }) > 0)
      break;
  }
  return false;
}

std::string grouped_code(std::string_view code) {
  const size_t groups = (code.size() + 3) / 4;
  std::string text;
  for (size_t left = groups; left > 0; --left) {
    const size_t size = (code.size() + left - 1) / left;
    text.append(code.substr(0, size)).append(left > 1 ? "-" : "");
    code.remove_prefix(size);
  }
  return text;
}

}  // namespace coldplate::state
