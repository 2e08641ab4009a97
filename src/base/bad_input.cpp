#include "base/bad_input.hpp"

#include <algorithm>
#include <cmath>

#include "base/dialect.hpp"
#include "base/format.hpp"
#include "base/strings.hpp"
#include "base/typed_number.hpp"
#include "words/figures.hpp"
#include "words/speaker.hpp"

namespace coldplate::base {
namespace {

constexpr size_t max_quoted_bytes = 40;

std::string describe(const Value& seen) {
  if (seen.is_number()) {
    if (std::isnan(seen.number())) return "NaN";
    return std::isinf(seen.number()) ? say_of_input(seen.number() > 0 ? "seen.infinity" : "seen.minus_infinity")
                                     : plain(seen.number());
  }
  if (seen.is_flag()) return seen.flag() ? "true" : "false";
  if (seen.is_list()) return say_of_input("seen.list");
  if (seen.is_record()) return say_of_input("seen.record");
  if (trim(seen.text()).empty()) return say_of_input("seen.empty");
  return say_of_input("seen.text", {{"text", shortened(seen.text(), max_quoted_bytes)}});
}

// With spaces between the thousands, which no one can take for decimals.
std::string with_spaces(std::string written) {
  const char separator = pointed(".") == "," ? '.' : ',';
  for (size_t at = 1; at + 1 < written.size(); ++at) {
    if (written[at] == separator && written[at + 1] >= '0' && written[at + 1] <= '9') written[at] = ' ';
  }
  return written;
}

bool allows(const NumberRule& rule, double number) {
  return number >= rule.min && number <= rule.max && (!rule.whole || number == std::floor(number));
}

Problem refuse_number(std::string_view field, const Value& seen, const NumberRule& rule) {
  const bool share = rule.unit == "share";
  const char* key = rule.whole ? "allowed.whole" : share ? "allowed.share" : "allowed.number";
  return refuse(field, seen,
                say_of_input(key, {{"min", rule.min},
                                   {"max", share ? precise(rule.max) : with_unit(rule.max, rule.unit)},
                                   {"min_percent", percent(rule.min)},
                                   {"max_percent", percent(rule.max)}}));
}

}  // namespace

std::string say_of_input(std::string_view key, words::Args args) {
  return words::say(words::Subject("input")(key, std::move(args)));
}

Problem refuse(std::string_view field, const Value& seen, std::string_view allowed) {
  return {std::string(field),
          say_of_input("refused", {{"field", field}, {"allowed", allowed}, {"seen", describe(seen)}})};
}

Problem refuse_choice(std::string_view field, const Value& seen, const std::vector<std::string>& allowed) {
  return refuse(field, seen, say_of_input("allowed.choice", {{"choices", join(allowed, ", ")}}));
}

Problem refuse_record(std::string_view field, const Value& seen) {
  return refuse(field, seen, say_of_input("allowed.record"));
}

Problem refuse_key(std::string_view key, const std::vector<std::string>& known) {
  return {std::string(key),
          say_of_input("unknown_key", {{"key", shortened(key, max_quoted_bytes)}, {"known", join(known, ", ")}})};
}

Result<std::string> read_choice(std::string_view field, const Value& seen, const std::vector<std::string>& allowed) {
  const auto found = std::ranges::find(allowed, lower_case(trim(seen.text())), lower_case);
  if (found == allowed.end()) return refuse_choice(field, seen, allowed);
  return *found;
}

Result<bool> read_flag(std::string_view field, const Value& seen) {
  if (seen.is_flag()) return seen.flag();
  const std::string word = seen.is_number() ? plain(seen.number()) : lower_case(trim(seen.text()));
  // A boolean attribute holds nothing, or its own name.
  if (seen.is_text() && (word.empty() || word == field)) return true;
  const Value& meaning = vocabulary("flags")[word];
  if (meaning.is_null()) return refuse(field, seen, say_of_input("allowed.flag"));
  return meaning.flag();
}

Result<NumberRead> read_number(std::string_view field, const Value& seen, const NumberRule& rule, Origin origin) {
  // Adding zero turns -0 into 0.
  if (seen.is_number() && allows(rule, seen.number())) return NumberRead{seen.number() + 0.0};

  // A link or a program means the same in every language.
  const bool typed = origin == Origin::Typed && seen.text().size() <= max_typed_number_bytes;
  Readings readings =
      read_typed_number(typed ? Dialect::spoken().in_english(seen.text()) : seen.text(), rule.unit, typed);
  if (origin == Origin::Program) {
    const auto literal = std::ranges::find(readings.values, trim(seen.text()), plain);
    if (literal != readings.values.end() && allows(rule, *literal)) return NumberRead{*literal};
  }
  if (!readings.currency.empty() && rule.currency.empty()) return refuse_number(field, seen, rule);
  // A count has no decimals, so its "100.000" is grouped. A program may well print 100 so.
  if (rule.whole && typed && readings.as_written && readings.values.size() == 2 && !readings.guessed)
    readings.values = {std::ranges::max(readings.values, {}, [](double number) { return std::abs(number); })};
  const bool foreign =
      !readings.currency.empty() && rule.currency != any_currency && rule.currency != readings.currency;
  const bool ambiguous = readings.guessed || foreign || readings.values.size() > 1;
  std::erase_if(readings.values, [&](double number) { return !allows(rule, number); });
  if (readings.values.empty()) return refuse_number(field, seen, rule);

  const double number = readings.values.front();
  const auto spaced = [&](double any) { return with_spaces(with_unit(any, foreign ? rule.currency : rule.unit)); };
  if (ambiguous)
    return NumberRead{number, say_of_input("read_as", {{"seen", describe(seen)}, {"reading", spaced(number)}})};
  if (readings.binary == 0 || (!rule.whole && rule.unit != "bytes") || !allows(rule, readings.binary))
    return NumberRead{number};
  return NumberRead{number, say_of_input("read_as_decimal", {{"seen", describe(seen)},
                                                             {"reading", spaced(number)},
                                                             {"binary", spaced(readings.binary)}})};
}

std::string with_unit(double number, std::string_view unit) { return words::say(words::with_unit(number, unit)); }

}  // namespace coldplate::base
