#include "teach/own_answer.hpp"

#include <algorithm>
#include <cmath>

#include "base/dialect.hpp"
#include "base/format.hpp"
#include "base/strings.hpp"
#include "base/typed_number.hpp"
#include "teach/written_number.hpp"
#include "words/figures.hpp"

namespace coldplate::teach {
namespace {

using base::Value;

struct Typed {
  base::Readings readings;
  std::string unit;
  // In plain characters, with no unit or hedge.
  std::string figure;
};

Typed typed_answer(const OwnQuestion& own) {
  const std::string answer(base::trim(own.answer));
  Typed typed{.unit = std::string(base::trim(own.unit))};
  // "140 GB" is a number too, though its unit is in the wrong box.
  if (typed.unit.empty()) typed.unit = base::unit_after_number(answer);
  const std::string unit = base::plain_characters(typed.unit);
  std::string& bare = typed.figure;
  bare = without_hedges(answer, typed.unit);
  typed.readings = base::read_typed_number(answer, typed.unit, false);
  if (typed.readings.values.empty()) typed.readings = base::read_typed_number(bare, typed.unit, false);
  if (bare.ends_with(unit)) bare.resize(bare.size() - unit.size());
  bare = std::string(base::trim(bare));
  return typed;
}

bool has_only(const std::string& figure, std::string_view allowed) {
  return figure.find_first_not_of(allowed) == std::string::npos;
}

bool is_fraction(const Typed& typed) {
  return typed.figure.find('/') != std::string::npos && has_only(typed.figure, "0123456789/ -");
}

// Four digits with no unit may be a year, which no one groups.
bool may_be_year(const Typed& typed) {
  return typed.unit.empty() && typed.figure.size() == 4 && has_only(typed.figure, "0123456789") &&
         typed.figure[0] != '0';
}

bool is_measure(const std::string& unit) {
  const std::string word = base::plain_characters(unit);
  const std::string singular = word.ends_with('s') ? word.substr(0, word.size() - 1) : word;
  return word.find('/') != std::string::npos ||
         std::ranges::any_of(base::vocabulary("units").fields(),
                             [&](const base::Field& kind) { return kind.value.has(word) || kind.value.has(singular); });
}

double place_of_digit(double value, int digit) {
  return std::pow(10, std::floor(std::log10(std::abs(value))) + 1 - digit);
}

// No one can type a third exactly, so a fraction whose decimals run on is right to three digits.
double least_tolerance(const Typed& typed) {
  const double value = typed.readings.values[0];
  if (!is_fraction(typed) || value == std::round(value)) return 0;
  const double in_sixth_places = value / place_of_digit(value, 6);
  if (std::abs(in_sixth_places - std::round(in_sixth_places)) < 1e-6) return 0;
  return std::min(place_of_digit(value, 3), 0.1) / 2 / std::abs(value);
}

Message with_own_unit(Message figure, const std::string& unit) {
  if (unit.empty()) return figure;
  return unit == "%" ? Message("common.percent", {{"number", figure}}) : words::with_symbol(std::move(figure), unit);
}

std::vector<Tolerance> tolerance_choices(double own) {
  std::vector<double> shares{0, 0.01, usual_tolerance, 0.05, 0.1, 0.25};
  if (std::ranges::count(shares, own) == 0) shares.insert(std::ranges::upper_bound(shares, own), own);
  std::vector<Tolerance> choices;
  choices.reserve(shares.size());
  for (const double share : shares) choices.push_back({share, share == 0 ? text("exactly") : words::percent(share, 6)});
  return choices;
}

// Digits that have one reading only: 1.5 for "1,500", and 1.1250 for "1,125".
std::string unmistakable(double value) {
  const std::string digits = base::pointed(base::plain(value));
  return base::read_typed_number(digits, "", false).values.size() > 1 ? digits + "0" : digits;
}

// A lesson is read alike on every device, so what the teacher's language decides is written out.
std::string settled(const OwnQuestion& own) {
  OwnQuestion english = own;
  english.answer = base::Dialect::spoken().in_english(own.answer);
  const Typed meant = typed_answer(english);
  const std::vector<double> read = typed_answer(own).readings.values;
  if (meant.readings.values.empty() || (!read.empty() && read[0] == meant.readings.values[0])) return "";
  const std::string unit = base::trim(own.unit).empty() ? base::unit_after_number(own.answer) : "";
  return unmistakable(meant.readings.values[0]) + (unit.empty() ? "" : " " + unit);
}

Message accepted(const Typed& typed, const NumberQuestion& question) {
  // Never grouped, since how digits are grouped is the very doubt.
  const auto figure = [](double number) {
    const Message rounded = words::precise(number);
    return rounded.kind() == Message::Kind::Figure ? Message(base::pointed(base::plain(rounded.number()))) : rounded;
  };
  const Message read = with_own_unit(figure(question.value), question.unit);
  const double slack = std::abs(question.value) * question.tolerance;
  if (slack == 0) return text("answer.exact", {{"read", read}});
  return text("answer.range", {{"read", read},
                               {"low", figure(question.value - slack)},
                               {"high", with_own_unit(figure(question.value + slack), typed.unit)}});
}

}  // namespace

std::optional<NumberQuestion> own_number_question(const OwnQuestion& own) {
  const Typed typed = typed_answer(own);
  if (typed.readings.values.empty()) return std::nullopt;
  const double value = typed.readings.values[0];
  const Message figure = is_fraction(typed) || may_be_year(typed) ? Message(typed.figure) : Message(value);
  return NumberQuestion{.prompt = own.prompt,
                        .unit = typed.unit,
                        .unit_name = typed.unit,
                        .answer = with_own_unit(figure, typed.unit),
                        .value = value,
                        .tolerance = std::max(own.tolerance, least_tolerance(typed))};
}

double fitting_tolerance(const OwnQuestion& own) {
  const Typed typed = typed_answer(own);
  if (typed.readings.values.empty() || is_measure(typed.unit)) return usual_tolerance;
  const bool hedged = std::ranges::any_of(base::vocabulary("hedges").items(), [&](const Value& word) {
    return word != "=" && base::plain_characters(own.answer).find(word.text()) != std::string::npos;
  });
  const double value = typed.readings.values[0];
  return !hedged && value == std::round(value) && has_only(typed.figure, "0123456789,. -") ? 0 : usual_tolerance;
}

AnswerRead read_answer(const OwnQuestion& own) {
  AnswerRead read{.fitting_tolerance = fitting_tolerance(own), .tolerances = tolerance_choices(own.tolerance)};
  read.settled = settled(own);
  const std::optional<NumberQuestion> number = own_number_question(own);
  if (!own.options.empty()) {
    read.kind = "choice";
  } else if (number) {
    const Typed typed = typed_answer(own);
    read.kind = "number";
    read.text = accepted(typed, *number);
    if (const std::vector<double>& values = typed.readings.values; values.size() > 1) {
      const bool unit_in_answer = base::trim(own.unit).empty() && !typed.unit.empty();
      read.other = unmistakable(values[1]) + (unit_in_answer ? " " + typed.unit : "");
      read.offer = text("answer.other", {{"other", base::pointed(base::plain(values[1]))}});
    }
  } else {
    read.kind = "words";
    read.text = text(base::trim(own.answer).empty() ? "answer.none" : "answer.words");
  }
  const bool begun = !own.options.empty() || !base::trim(own.answer).empty();
  if (const std::string_view lacks = own.lacks(); begun && !lacks.empty()) {
    read.kind = "unfinished";
    read.text = text(base::concat({"answer.lacks.", lacks}));
  }
  return read;
}

}  // namespace coldplate::teach
