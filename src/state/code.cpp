#include "state/code.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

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
// The first character, the subject and the check.
constexpr size_t frame_length = 3;
constexpr size_t max_digits = max_code_length - frame_length;
constexpr size_t max_typed_bytes = 200;

enum Access : uint8_t { Free, Locked, Hidden, AccessCount };

const std::vector<Value>& subjects() { return assets::codes()["v1"]["subjects"].items(); }

// One place of the code's number. Its digit counts stops onwards from the one called "zero".
struct Place {
  const Value* entry;

  const std::string& key() const { return (*entry)["key"].text(); }
  bool is_access() const { return (*entry)["access"].flag(); }
  const std::vector<Value>& stops() const {
    const Value& stops = (*entry)["stops"];
    return (stops.is_text() ? assets::codes()["v1"]["lists"][stops.text()] : stops).items();
  }
  size_t size() const { return is_access() ? size_t{AccessCount} : stops().size(); }
  size_t index_of(const Value& value) const { return std::ranges::find(stops(), value) - stops().begin(); }
  const Value& value_of(size_t digit) const { return stops()[(index_of((*entry)["zero"]) + digit) % size()]; }
  std::optional<size_t> digit_of(const Value& value) const {
    if (index_of(value) == size()) return std::nullopt;
    return (index_of(value) + size() - index_of((*entry)["zero"])) % size();
  }
};

std::vector<Place> places_of(const Value& subject) {
  std::vector<Place> places;
  for (const Value& entry : subject["places"].items()) places.push_back({&entry});
  return places;
}

base::Result<Value> setup_of(const Value& subject, const std::vector<size_t>& digits) {
  const bool lab = subject.has("lab");
  Value settings = lab ? Value::record() : Value::record({{"exhibit", subject["exhibit"]}});
  Value locked = Value::list();
  Value hide = Value::list();
  for (size_t index = 0; const Place& place : places_of(subject)) {
    const size_t digit = digits[index++];
    if (place.is_access()) {
      if (digit != Free) (digit == Locked ? locked : hide).push(place.key());
    } else if (!lab || !place.value_of(digit).is_null()) {
      // A lab's null stop stands for the value that follows from its other inputs.
      settings.set(place.key(), place.value_of(digit));
    }
  }
  if (!lab) return whole_setup(settings);
  return whole_setup(
      Value::record({{"lab", subject["lab"]}, {"inputs", settings}, {"locked", locked}, {"hide", hide}}));
}

bool gives(const Value& subject, const std::vector<size_t>& digits, const Value& setup) {
  const base::Result<Value> decoded = setup_of(subject, digits);
  return decoded && std::ranges::all_of(setup.fields(), [&](const base::Field& field) {
           const Value& other = (*decoded)[field.key];
           return field.value.is_list() ? std::ranges::is_permutation(field.value.items(), other.items())
                                        : field.value == other;
         });
}

std::optional<std::vector<size_t>> digits_of(const Value& subject, const Value& setup) {
  const std::vector<Place> places = places_of(subject);
  const Value& settings = subject.has("lab") ? setup["inputs"] : setup;
  std::vector<size_t> digits;
  for (const Place& place : places) {
    const auto lists = [&](const char* list) { return std::ranges::count(setup[list].items(), place.key()) > 0; };
    if (place.is_access()) {
      digits.push_back(lists("hide") ? Hidden : lists("locked") ? Locked : Free);
    } else {
      digits.push_back(place.digit_of(settings[place.key()]).value_or(place.digit_of({}).value_or(0)));
    }
  }
  // A value that follows from the others need not lengthen the code.
  for (size_t index = 0; index < places.size(); ++index) {
    if (places[index].is_access() || digits[index] == 0 || !places[index].value_of(0).is_null()) continue;
    std::vector<size_t> shorter = digits;
    shorter[index] = 0;
    if (gives(subject, shorter, setup)) digits = shorter;
  }
  if (!gives(subject, digits, setup)) return std::nullopt;
  return digits;
}

// Weighted by the distance from the end, where the check character stands.
uint64_t weighted_sum(std::string_view code) {
  uint64_t sum = 0;
  for (size_t index = 0; index < code.size(); ++index) sum += (code.size() - index) * alphabet.find(code[index]);
  return sum % radix;
}

std::string written(size_t subject, const std::vector<size_t>& digits) {
  uint64_t limit = 1;
  for (size_t count = 0; count < max_digits; ++count) limit *= radix;
  const std::vector<Place> places = places_of(subjects()[subject]);
  uint64_t number = 0;
  for (size_t index = places.size(); index-- > 0;) {
    number = number * places[index].size() + digits[index];
    if (number >= limit) return "";
  }
  std::string body;
  for (; number > 0 || body.empty(); number /= radix) body += alphabet[number % radix];
  std::string code = std::string{alphabet[body.size() - 1], alphabet[subject]} + body + alphabet[0];
  code.back() = alphabet[(radix - weighted_sum(code)) % radix];
  return code;
}

base::Problem refusal(std::string_view key, std::string_view typed, std::string_view character = "") {
  return {"code", base::input_text()(base::concat({"code.", key}),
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
  if (code.size() <= frame_length || code.size() > max_code_length) return refusal("length", typed);
  return code;
}

}  // namespace

base::Result<std::string> to_code(const Value& setup) {
  const base::Result<Value> whole = whole_setup(setup);
  if (!whole) return whole.problem();
  for (size_t index = 0; index < subjects().size(); ++index) {
    const Value& subject = subjects()[index];
    if (subject["lab"] != (*whole)["lab"] || subject["exhibit"] != (*whole)["exhibit"]) continue;
    if (const auto digits = digits_of(subject, *whole)) return written(index, *digits);
  }
  return std::string();
}

base::Result<Value> from_code(std::string_view typed) {
  const base::Result<std::string> read = cleaned(typed);
  if (!read) return read.problem();
  const std::string& code = *read;
  if (weighted_sum(code) != 0) return refusal("mistyped", typed);
  // In format 1 the first character counts the digits, so that a missed one is always noticed.
  const size_t digit_count = alphabet.find(code[0]) + 1;
  const size_t subject = alphabet.find(code[1]);
  if (digit_count > max_digits || subject >= subjects().size()) return refusal("newer", typed);
  if (digit_count + frame_length != code.size()) return refusal("mistyped", typed);

  uint64_t number = 0;
  for (size_t index = digit_count; index-- > 0;) number = number * radix + alphabet.find(code[2 + index]);
  std::vector<size_t> digits;
  for (const Place& place : places_of(subjects()[subject])) {
    digits.push_back(number % place.size());
    number /= place.size();
  }
  base::Result<Value> setup = setup_of(subjects()[subject], digits);
  if (number > 0 || !setup) return refusal("mistyped", typed);
  return setup;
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
