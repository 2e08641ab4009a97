#include "base/strings.hpp"
#include "estimate/headline.hpp"
#include "labs/accelerator_input.hpp"
#include "labs/pictures/shrinking_bars.hpp"
#include "labs/report.hpp"
#include "labs/two_figures.hpp"

namespace coldplate::labs::each {
namespace {

using base::concat;
using estimate::Quote;
using estimate::RateFormat;

constexpr base::FlopRate tflops = base::teraflop / base::second;
constexpr std::string_view sparse_suffix = "-sparse";

// One accelerator's speed under one kind of small print.
struct Speed {
  Quote quote;
  std::optional<double> tflops;
  bool rough = false;
  // The figure, or why there is none.
  Message text;

  Message in_working() const { return about(precise(tflops.value_or(0)), rough); }
};

struct Contender {
  // "a" or "b", which ends its keys.
  std::string side;
  estimate::Accelerator accelerator;
  // The headline, the same without sparsity, and dense in the job's format.
  std::array<Speed, 3> speeds;
  Message name;

  bool typed() const { return accelerator.id.empty(); }
  const Speed& headline() const { return speeds.front(); }
  const Speed& usable() const { return speeds.back(); }
};

Message small_print(Quote quote, const words::Subject& text) {
  return text(quote.sparse ? "quote.sparse" : "quote.dense", {{"format", name_of(quote.format)}});
}

Contender contender_of(const Report& report, const std::string& side) {
  const Inputs& inputs = report.inputs();
  const words::Subject text = report.text();
  const estimate::Accelerator* listed =
      estimate::find_entry(estimate::accelerators(), inputs.choice("accelerator_" + side));
  const std::string& chosen = inputs.choice("quote_" + side);
  Quote quote = listed != nullptr ? boldest_quote(*listed) : Quote{RateFormat::Fp4, true};
  if (chosen != "biggest") {
    quote = {estimate::rate_format(chosen.substr(0, chosen.find('-'))), chosen.ends_with(sparse_suffix)};
  }

  Contender contender{
      side, listed != nullptr ? *listed : guess_from_headline(inputs.number("custom_tflops_" + side) * tflops, quote)};
  contender.name = contender.typed() ? text("typed_" + side) : words::named(contender.accelerator.name);
  const estimate::Provenance& provenance = contender.accelerator.provenance;
  const std::array<Quote, 3> quotes{quote, {quote.format}, {estimate::rate_format(inputs.choice("format"))}};
  for (size_t step = 0; step < quotes.size(); ++step) {
    Speed& speed = contender.speeds[step];
    speed.quote = quotes[step];
    const std::string_view format = id_of(speed.quote.format);
    if (const std::optional<base::FlopRate> rate = quoted_rate(contender.accelerator, speed.quote)) {
      speed.tflops = rate->in(tflops);
      speed.rough = contender.typed() ? speed.tflops != contender.headline().tflops
                                      : provenance.is_approximate(speed.quote.sparse ? "sparse_tflops" : format);
      speed.text = about(text("speed", {{"tflops", rounded(rate->in(tflops), 3)}}), speed.rough);
    } else if (contender.typed()) {
      speed.text = text("unknown");
    } else {
      const bool only_dense = contender.accelerator.dense(speed.quote.format).has_value();
      speed.text = only_dense ? shared_text()("hardware.unpublished") : missing_figure(provenance, format);
    }
  }
  return contender;
}

// Why a speed is missing.
Message reason_for(const Speed& speed, const Contender& contender, const words::Subject& text) {
  const words::Args names = {{"name", contender.name}, {"format", name_of(speed.quote.format)}};
  if (contender.typed()) return text("reasons.no_guess", names);
  if (contender.accelerator.dense(speed.quote.format)) return text("reasons.no_sparse", names);
  return missing_rate(contender.accelerator, speed.quote.format);
}

void report_contender(const Contender& contender, Report& report) {
  const words::Subject text = report.text();
  const auto output = [&](const char* prefix, const Speed& speed) {
    report.output(concat({prefix, contender.side, "_tflops"}), speed.tflops ? *speed.tflops : base::Value(),
                  speed.text);
  };
  output("headline_", contender.headline());
  output("usable_", contender.usable());

  const Message& name = contender.name;
  for (size_t step = 1; step < contender.speeds.size(); ++step) {
    const Speed& before = contender.speeds[step - 1];
    const Speed& after = contender.speeds[step];
    if (!before.tflops || !after.tflops || before.quote == after.quote) continue;
    report.step(concat({step == 1 ? "dense_" : "format_", contender.side}),
                {{"name", name},
                 {"from", small_print(before.quote, text)},
                 {"to", small_print(after.quote, text)},
                 {"before", before.in_working()},
                 {"after", after.in_working()},
                 {"divisor", *before.tflops / *after.tflops},
                 {"source", text(contender.typed() ? "sources.guess" : "sources.catalogue")}});
  }
  if (contender.typed() && contender.usable().rough) report.warn("guessed", {{"name", name}});
  const std::optional<base::FlopRate> measured = contender.accelerator.measured_bf16;
  if (measured && contender.usable().quote.format == RateFormat::Bf16) {
    report.warn("measured", {{"name", name}, {"measured", rounded(measured->in(tflops), 3)}});
  }
}

// The faster speed over the slower. A close race takes a third digit, or it would look like a tie.
Message lead_of(double ratio) {
  const double lead = std::max(ratio, 1 / ratio);
  return lead < 1.1 ? rounded(lead, 3) : two_figures(lead);
}

// The first one's speed over the second's, if both have one.
std::optional<double> report_ratio(const char* key, const Speed& first, const Speed& second, Report& report) {
  const bool known = first.tflops && second.tflops;
  const words::Subject text = report.text();
  if (!known) {
    report.output(key, {}, text("unknown"));
    return std::nullopt;
  }
  const double ratio = *first.tflops / *second.tflops;
  // Put as the verdict puts it, so that the two show the same figure.
  const Message lead = text(ratio < 1 ? "times_slower" : "times", {{"ratio", lead_of(ratio)}});
  report.output(key, ratio, about(lead, first.rough || second.rough));
  report.step(key, {{"first", first.in_working()}, {"second", second.in_working()}, {"ratio", ratio}});
  return ratio;
}

void evaluate(const Inputs& inputs, Report& report) {
  const std::array pair{contender_of(report, "a"), contender_of(report, "b")};
  const words::Subject text = report.text();
  const std::string_view format = name_of(estimate::rate_format(inputs.choice("format")));
  report.step("small_print", {{"first", small_print(pair[0].headline().quote, text)},
                              {"second", small_print(pair[1].headline().quote, text)},
                              {"job", small_print(pair[0].usable().quote, text)}});
  for (const Contender& contender : pair) report_contender(contender, report);
  const std::optional<double> claimed = report_ratio("headline_ratio", pair[0].headline(), pair[1].headline(), report);
  const std::optional<double> real = report_ratio("usable_ratio", pair[0].usable(), pair[1].usable(), report);

  if (!claimed || !real) {
    const Contender& lacking = pair[pair[0].headline().tflops && pair[0].usable().tflops ? 1 : 0];
    const Speed& speed = lacking.headline().tflops ? lacking.usable() : lacking.headline();
    report.answer(lacking.headline().tflops ? "no_speed" : "no_headline",
                  {{"name", lacking.name}, {"format", format}, {"quote", small_print(speed.quote, text)}});
    return report.decide("unavailable", Tone::Bad, {{"reason", reason_for(speed, lacking, text)}});
  }
  const bool first_wins = *real > 1;
  const double claimed_lead = first_wins ? *claimed : 1 / *claimed;
  const char* verdict = *real == 1 ? "level" : claimed_lead < 1 ? "reversed" : "holds";
  report.decide(verdict, Tone::Neutral,
                {{"winner", pair[first_wins ? 0 : 1].name},
                 {"loser", pair[first_wins ? 1 : 0].name},
                 {"format", format},
                 {"claimed", lead_of(*claimed)},
                 {"real", lead_of(*real)}});
  const Message speed = about(rounded(pair[0].usable().tflops.value_or(0), 3), pair[0].usable().rough);
  const char* const race = first_wins ? "faster" : "slower";
  report.answer(*real == 1 ? "level" : race,
                {{"real", lead_of(*real)}, {"claim", report.figure("headline_ratio").text}, {"speed", speed}});
}

void picture_of_spec_sheet(const Report& report, Chart& chart) {
  const std::array pair{contender_of(report, "a"), contender_of(report, "b")};
  const words::Subject text = report.text();
  std::array<Stage, 3> stages{
      {{text("chart.headline"), text("chart.looks_faster")},
       {text("chart.dense")},
       {text("chart.job", {{"format", name_of(pair[0].usable().quote.format)}}), text("chart.is_faster")}}};
  for (size_t step = 0; step < stages.size(); ++step) {
    for (size_t side = 0; side < pair.size(); ++side) {
      const Speed& speed = pair[side].speeds[step];
      const Message figure = speed.tflops ? about(rounded(*speed.tflops, 3), speed.rough) : speed.text;
      stages[step].bars[side] = {speed.tflops, pair[side].name, small_print(speed.quote, text), figure};
    }
  }
  draw_shrinking_bars(chart, stages);
}

Input contender_input(std::string_view key, std::string_view initial) {
  Input input = accelerator_input();
  input.key = key;
  input.initial = initial;
  return input;
}

Input typed_headline_input(std::string_view key, bool (*shown)(const Inputs&)) {
  Input input = custom_tflops_input();
  input.key = key;
  input.shown = shown;
  return input;
}

Input quote_input(std::string_view key) {
  const Lab named{.id = "spec-sheet"};
  Input input{.key = key, .initial = "biggest", .choices = {{"biggest", named.text()("quote.biggest")}}};
  for (const RateFormat format : estimate::rate_formats) {
    input.choices.push_back({concat({id_of(format), "-dense"}), small_print({format}, named.text())});
    if (format < RateFormat::Tf32) continue;
    input.choices.push_back({concat({id_of(format), sparse_suffix}), small_print({format, true}, named.text())});
  }
  return input;
}

}  // namespace

Lab spec_sheet() {
  return {
      .id = "spec-sheet",
      .inputs = {contender_input("accelerator_a", "rtx_5090"),
                 typed_headline_input("custom_tflops_a",
                                      [](const Inputs& inputs) { return inputs.choice("accelerator_a") == "custom"; }),
                 quote_input("quote_a"), contender_input("accelerator_b", "a100_80gb_sxm"),
                 typed_headline_input("custom_tflops_b",
                                      [](const Inputs& inputs) { return inputs.choice("accelerator_b") == "custom"; }),
                 quote_input("quote_b"), rate_format_input("format", RateFormat::Bf16)},
      .outputs = {{"headline_a_tflops", "TFLOP/s"},
                  {"headline_b_tflops", "TFLOP/s"},
                  {"usable_a_tflops", "TFLOP/s"},
                  {"usable_b_tflops", "TFLOP/s"},
                  {.key = "headline_ratio", .unit = "times"},
                  {.key = "usable_ratio", .unit = "times"}},
      .front = {"custom_tflops_a", "accelerator_a", "accelerator_b", "custom_tflops_b", "format"},
      .evaluate = evaluate,
      .draw = picture_of_spec_sheet,
  };
}

}  // namespace coldplate::labs::each
