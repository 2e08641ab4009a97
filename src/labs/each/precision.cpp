#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <limits>

#include "base/format.hpp"
#include "base/strings.hpp"
#include "chart/text.hpp"
#include "estimate/block_formats.hpp"
#include "labs/pictures/bit_switches.hpp"
#include "labs/pictures/number_line.hpp"
#include "labs/report.hpp"
#include "words/speaker.hpp"

namespace coldplate::labs::each {
namespace {

using base::Value;
using estimate::BitFormat;
using estimate::BitPattern;

constexpr std::string_view pattern_prefix = "0b";

struct Held {
  BitFormat format;
  BitPattern pattern = 0;
  double wanted = 0;
  double stored = 0;
  // The bits were given, rather than found from the value.
  bool by_hand = false;

  // Flipped bits can spell infinity or NaN, which the value cannot.
  bool is_special() const { return by_hand && !std::isfinite(stored); }
  double error() const { return std::abs(stored - wanted); }
};

Held held_by(const Inputs& inputs) {
  const estimate::BlockFormat* block = estimate::find_block_format(inputs.choice("format"));
  Held held{.format = estimate::bit_format(block != nullptr ? "fp4-e2m1" : inputs.choice("format")),
            .wanted = inputs.number("value")};
  const std::string& pattern = inputs.choice("pattern");
  held.by_hand = pattern.starts_with(pattern_prefix) && pattern.size() == pattern_prefix.size() + held.format.bits;
  // Flipping a bit changes the number, and must leave the block's scale alone.
  if (block != nullptr)
    held.format = estimate::within_block(
        *block, std::max(inputs.number("block_largest"), held.by_hand ? 0 : std::abs(held.wanted)));
  held.pattern = held.by_hand ? std::strtoull(pattern.c_str() + pattern_prefix.size(), nullptr, 2)
                              : estimate::encode(held.format, held.wanted);
  held.stored = estimate::decode(held.format, held.pattern);
  return held;
}

bool is_in_block(const Inputs& inputs) { return estimate::find_block_format(inputs.choice("format")) != nullptr; }

// Until the visitor says otherwise, their number is the largest of its block.
Value usual_largest(const Inputs& inputs) { return is_in_block(inputs) ? std::abs(inputs.number("value")) : 1; }

bool keeps_largest(const Inputs& before, const Inputs& after) {
  const bool flipped = before.choice("pattern") != "nearest";
  return after.choice("pattern") != "nearest" ||
         (!flipped && before.values()["block_largest"] != usual_largest(before));
}

base::Result<Choice> adopt_pattern(const Value& seen) {
  const std::string_view text = base::trim(seen.text());
  const std::string_view digits = text.substr(text.starts_with(pattern_prefix) ? pattern_prefix.size() : 0);
  const bool fits_a_format =
      std::ranges::count(estimate::bit_formats, static_cast<int>(digits.size()), &BitFormat::bits) > 0;
  if (!fits_a_format || digits.find_first_not_of("01") != std::string_view::npos) {
    return base::refuse("pattern", seen, words::say((*find_lab("precision"))->text()("inputs.pattern.allowed")));
  }
  return Choice{base::concat({pattern_prefix, digits}), std::string(digits)};
}

void settle(Inputs& inputs) {
  // Adding zero turns -0 into 0.
  if (const Held held = held_by(inputs); held.by_hand && !held.is_special()) inputs.set("value", held.stored + 0.0);
}

// With as many digits as it takes to read the same number back.
Message in_full(double number) {
  const std::string digits = base::plain(number);
  return digits.size() <= 9 ? rounded(number, 9) : base::pointed(base::replace_all(digits, "-", "−"));
}

// With enough digits to tell the number from its neighbours: nine do for every format but FP64.
Message written(const words::Subject& text, const BitFormat& format, double number) {
  if (std::isnan(number)) return text("not_a_number");
  if (number == 0 && std::signbit(number)) return "−0";
  return format.bits <= 32 ? rounded(number, 9) : in_full(number);
}

// A number that was rounded must not look the same as the one stored.
Message written_wanted(const words::Subject& text, const Held& held) {
  const Message digits = written(text, held.format, held.wanted);
  const bool misleads =
      held.wanted != held.stored && words::say(digits) == words::say(written(text, held.format, held.stored));
  return misleads ? in_full(held.wanted) : digits;
}

// A double holds any power of two exactly, so even 2^64 can be written in full.
Message positions_of(const BitFormat& format) { return Message::figure(std::ldexp(1, format.bits)); }

// A double's own digits, which for 0.1 run on to 0.1000000000000000055511.
std::string true_digits(double number, int count) {
  std::array<char, 64> digits{};
  std::snprintf(digits.data(), digits.size(), "%.*g", count, number);
  return base::replace_all(base::replace_all(digits.data(), "-", "−"), "+", "");
}

// A typed decimal has been rounded to FP64 before the lab sees it, so it would look exact when it is not.
bool rounded_on_reading(const Held& held) {
  if (held.format.bits < 64 || held.by_hand) return false;
  // Whole numbers up to 2^53 are all exact.
  return std::abs(held.wanted) > 0x1p53 || true_digits(held.wanted, 17) != true_digits(held.wanted, 40);
}

std::string_view verdict_on(const Held& held) {
  if (held.is_special()) return "special";
  if (std::isinf(held.stored)) return "overflow";
  if (rounded_on_reading(held)) return "nearest";
  if (held.stored == held.wanted) return "exact";
  if (held.stored == 0) return "underflow";
  // A block's last mark moves with its numbers, so one that is within half a gap of it is only rounded.
  const double slack = estimate::find_block_format(held.format.id) != nullptr ? held.format.scale : 0;
  const bool beyond = held.wanted - slack > estimate::value_at_rank(held.format, estimate::highest_rank(held.format)) ||
                      held.wanted + slack < estimate::value_at_rank(held.format, estimate::lowest_rank(held.format));
  return beyond ? "saturated" : "rounded";
}

std::string bits_by_field(const Held& held) {
  std::string digits = spelled(held.format, held.pattern).substr(pattern_prefix.size());
  if (!held.format.is_whole()) digits.insert(1 + held.format.exponent_bits, " ");
  return digits.insert(1, " ");
}

void show_working(Report& report, const Held& held, std::string_view verdict) {
  const words::Subject text = report.text();
  const BitFormat& format = held.format;
  const bool finite = std::isfinite(held.stored);
  const double gap = estimate::gap_at(format, held.wanted);
  const estimate::FloatParts parts =
      format.is_whole() ? estimate::FloatParts{} : estimate::parts_of(format, held.pattern);
  const double offset = held.stored < 0 ? static_cast<double>(estimate::lowest_rank(format)) : 0;
  const words::Args numbers = {{"name", text(base::concat({"names.", format.id}))},
                               {"bits", format.bits},
                               {"fraction_bits", format.fraction_bits()},
                               {"positions", positions_of(format)},
                               {"value", written_wanted(text, held)},
                               {"stored", written(text, format, held.stored)},
                               {"error", held.error()},
                               {"gap", gap},
                               {"gap_power", std::ilogb(gap)},
                               {"value_power", std::ilogb(gap) + format.fraction_bits()},
                               {"gaps", written(text, format, held.wanted / gap)},
                               {"whole_gaps", written(text, format, held.stored / gap)},
                               {"largest", report.number("largest")},
                               {"pattern", bits_by_field(held)},
                               {"sign", parts.negative ? -1 : 1},
                               {"power", parts.power},
                               {"bias", format.bias()},
                               {"significand", written(text, format, parts.significand)},
                               {"scale", format.scale},
                               {"offset", offset},
                               {"count", held.stored - offset}};
  const bool in_range = finite && verdict != "saturated";
  report.step("positions", numbers);
  const estimate::BlockFormat* block = estimate::find_block_format(format.id);
  if (block != nullptr) {
    report.step(
        base::concat({"scale_", format.id}),
        {{"largest", std::max(report.inputs().number("block_largest"), held.by_hand ? 0 : std::abs(held.wanted))},
         {"scale", format.scale},
         {"numbers", block->numbers},
         {"bits", block->bits_per_number()}});
  }
  if (in_range && !format.is_whole() && block == nullptr) report.step("gap", numbers);
  if (!held.is_special()) report.step(in_range ? "round" : "beyond", numbers);
  report.step(!finite             ? "read_special"
              : format.is_whole() ? "read_whole"
              : block != nullptr  ? "read_scaled"
                                  : "read_float",
              numbers);
  if (finite) report.step("error", numbers);
}

void evaluate(const Inputs& inputs, Report& report) {
  const words::Subject text = report.text();
  const Held held = held_by(inputs);
  const BitFormat& format = held.format;
  const bool finite = std::isfinite(held.stored);
  const double error = held.error();
  const double gap = estimate::gap_at(format, held.wanted);
  const double largest = estimate::value_at_rank(format, estimate::highest_rank(format));
  const Message stored = written(text, format, held.stored);
  const auto output_if = [&](bool known, std::string_view key, double number, const Message& shown) {
    report.output(key, known ? Value(number) : Value(), known ? shown : text("no_figure"));
  };
  report.output("stored", finite ? Value(held.stored + 0.0) : Value(), stored);
  output_if(finite, "error", error, rounded(error, 3));
  const double error_share = error == 0 ? 0 : error / std::abs(held.wanted);
  output_if(finite, "error_share", error_share, percent(error_share));
  output_if(!held.is_special(), "gap", gap, rounded(gap, 4));
  report.output("largest", largest, rounded(largest, largest < 1e6 ? 6 : 3));
  report.output("positions", std::ldexp(1, format.bits), positions_of(format));
  report.output("scale", format.scale, rounded(format.scale, 6));

  const std::string_view verdict = verdict_on(held);
  show_working(report, held, verdict);
  const words::Args numbers = {{"name", text(base::concat({"names.", format.id}))},
                               {"bits", format.bits},
                               {"value", written_wanted(text, held)},
                               {"stored", stored},
                               {"digits", true_digits(held.wanted, 23)},
                               {"error", report.figure("error").text},
                               {"scale", report.figure("scale").text},
                               {"last_mark", report.figure("largest").text},
                               {"largest", largest}};
  report.decide(verdict,
                verdict == "exact"                             ? Tone::Good
                : verdict == "rounded" || verdict == "nearest" ? Tone::Neutral
                                                               : Tone::Bad,
                numbers);
  const bool scaled = is_in_block(inputs);
  report.answer(verdict == "special" && std::isinf(held.stored) ? "infinite"
                : scaled && verdict == "rounded"                ? "scaled"
                : scaled && verdict == "saturated"              ? "clipped"
                : scaled && verdict == "underflow"              ? "drowned"
                                                                : verdict,
                numbers);
  if (!scaled) report.limit("value", largest, numbers);

  if (!held.by_hand && inputs.choice("pattern") != "nearest") report.warn("wrong_length", numbers);
  if (verdict == "nearest") report.warn("already_fp64");
  if (format.bits <= 8 && !scaled && (verdict == "saturated" || verdict == "underflow")) report.warn("scale_factors");
}

void picture_of_precision(const Report& report, Chart& chart) {
  const words::Subject text = report.text();
  const Held held = held_by(report.inputs());
  const auto captioned = [&](const char* key, const Message& digits) {
    const Message caption = text(key, {{"number", digits}});
    return text_width(caption, Font::BodyBold) < chart.width() - 12 ? caption : digits;
  };
  constexpr float gap = 6;
  const float airing = chart.width() < 450 ? 0 : 40;
  chart.set_height(tallest_bit_switches(chart.width()) + gap + least_number_line_height + airing);
  draw_number_line(chart, text, draw_bit_switches(chart, text, held.format, held.pattern) + gap,
                   {.format = held.format,
                    .compared = estimate::bit_format(report.inputs().choice("compare_with")),
                    .wanted = held.wanted,
                    .stored = held.is_special() ? std::numeric_limits<double>::quiet_NaN() : held.stored,
                    .wanted_label = captioned("chart.wanted", written_wanted(text, held)),
                    .stored_label = captioned("chart.stored", written(text, held.format, held.stored)),
                    .stored_ink = report.tone() == Tone::Bad ? Ink::Red : Ink::Blue});
}

Input format_choice(std::string_view key, const char* initial) {
  Input input{.key = key, .initial = initial};
  for (const BitFormat& format : estimate::bit_formats) input.choices.push_back({std::string(format.id)});
  return input;
}

}  // namespace

Lab precision() {
  constexpr double widest = std::numeric_limits<double>::max();
  Input format = format_choice("format", "fp8-e4m3");
  format.resets = {"pattern"};
  for (const estimate::BlockFormat& block : estimate::block_formats) format.choices.push_back({std::string(block.id)});
  return {
      .id = "precision",
      .inputs = {{.key = "value",
                  .initial = 3.14159,
                  .rule = {.min = -widest, .max = widest},
                  .stops = {-100, -2.7,    0,   1e-8, 1e-4, 0.01, 0.1, 0.3,  0.7,  1,      1.2,
                            2.5,  3.14159, 5.4, 9.81, 42,   100,  365, 1000, 2049, 100000, 299792458},
                  .resets = {"pattern"}},
                 format,
                 format_choice("compare_with", "fp4-e2m1"),
                 {.key = "pattern",
                  .initial = "nearest",
                  .choices = {{"nearest"}},
                  .assumption = true,
                  .shown = [](const Inputs& inputs) { return inputs.choice("pattern") != "nearest"; },
                  .adopt = adopt_pattern},
                 {.key = "block_largest",
                  .initial = 1,
                  .rule = {.min = 0, .max = widest},
                  .stops = {0.01, 0.1, 1, 4, 6, 10, 20, 50, 100, 1000},
                  .assumption = true,
                  .shown = is_in_block,
                  .follows = usual_largest,
                  .outlasts = keeps_largest}},
      .outputs = {{.key = "stored"},
                  {.key = "error"},
                  {"error_share", "share"},
                  {"gap"},
                  {"largest"},
                  {"positions"},
                  {.key = "scale", .shown = is_in_block}},
      .front = {"value", "format", "block_largest"},
      .settle = settle,
      .evaluate = evaluate,
      .draw = picture_of_precision,
  };
}

}  // namespace coldplate::labs::each
