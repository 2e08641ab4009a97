#include <algorithm>
#include <cmath>

#include "base/strings.hpp"
#include "estimate/counting.hpp"
#include "labs/accelerator_input.hpp"
#include "labs/advice_prices.hpp"
#include "labs/advice_reasons.hpp"
#include "labs/fair_digits.hpp"
#include "labs/model_input.hpp"
#include "labs/pictures/shortlist_picture.hpp"
#include "labs/report.hpp"

namespace coldplate::labs::each {
namespace {

using namespace base::units;
using base::Value;
using estimate::Candidate;
using estimate::Job;

constexpr double most_kw = 1e7;

bool is_serving(const Inputs& inputs) { return inputs.choice("job") == "serve"; }
bool has_choice_of_bits(const Inputs& inputs) { return inputs.choice("job") != "train"; }

estimate::AdviceQuestion question_of(const Inputs& inputs) {
  return {.model = model_of(inputs),
          .job = is_serving(inputs)           ? Job::Serve
                 : has_choice_of_bits(inputs) ? Job::FineTune
                                              : Job::Train,
          .per_weight = inputs.number("bits") * bit,
          .users = inputs.number("users"),
          .context = inputs.number("context"),
          .power_at_hand = inputs.number("power_kw") * kilowatt,
          .machine_factor = inputs.number("machine_factor"),
          .tokens_per_second = inputs.number("target_tokens_per_s")};
}

// What the job comes to on no chip in particular.
void size_the_job(const estimate::AdviceQuestion& question, Report& report) {
  const estimate::JobSize size = estimate::job_size(question);
  report.output("model_gb", size.model.in(gigabyte), rounded(size.model));
  report.output("working_gb", size.working.in(gigabyte), rounded(size.working));
  report.output("memory_gb", (size.model + size.working).in(gigabyte), rounded(size.model + size.working));
  const words::Args numbers = report.with_inputs({{"bytes_each", size.model.in(byte) / question.model.total_params},
                                                  {"model_gb", size.model.in(gigabyte)},
                                                  {"working_gb", size.working.in(gigabyte)},
                                                  {"memory_gb", (size.model + size.working).in(gigabyte)}});
  report.step("model", numbers);
  report.step(question.job == Job::Serve ? "conversations" : "activations", numbers);
}

void output_or_none(Report& report, const char* key, std::optional<double> value, const Message& text) {
  report.output(key, value ? Value(*value) : Value(), value ? text : report.text()("none"));
}

void report_figures(const Candidate& best, Report& report) {
  const words::Subject text = report.text();
  const Candidate shown = best.suits() ? best : Candidate();
  report.output("best", best.suits() ? Value(best.chip->id) : Value(),
                best.suits() ? words::named(best.chip->name) : text("none"));
  report.output("kind", best.suits() ? estimate::catalogue_entry("accelerators", best.chip->id)["kind"] : Value(),
                best.suits() ? choice_of(*best.chip).group : text("none"));
  output_or_none(report, "gpus", shown.gpus, count_of(shown));
  const base::Power draw = shown.draw.value_or(base::Power());
  output_or_none(report, "draw_kw", shown.draw ? std::optional(draw.in(kilowatt)) : std::nullopt, about(rounded(draw)));
  const Message speed = text("speed", {{"speed", rounded(shown.tokens_per_second.value_or(0))}});
  report.output("tokens_per_s", shown.tokens_per_second ? Value(*shown.tokens_per_second) : Value(),
                shown.tokens_per_second ? speed : text(best.suits() ? "not_serving" : "none"));
  report_prices(best, report);
}

// The least power with which anything would suit.
std::optional<double> least_kw(const std::vector<Candidate>& ranked) {
  std::optional<double> least;
  for (Candidate candidate : ranked) {
    candidate.power = estimate::Grade::Good;
    if (!candidate.draw || !candidate.suits()) continue;
    const double kw = candidate.draw->in(kilowatt);
    least = std::min(kw, least.value_or(kw));
  }
  return least;
}

void report_best(const estimate::AdviceQuestion& question, const std::vector<Candidate>& ranked, Report& report) {
  // In the order of estimate::Edge.
  constexpr std::array edges{"only", "speed", "one_chip", "price", "size", "least_slow"};
  const Candidate& best = ranked.front();
  const words::Subject text = report.text();
  const bool single = best.gpus == 1.0;
  const std::string_view edge = edges[static_cast<size_t>(estimate::edge_of_best(ranked, question.job))];
  const std::string why = base::concat({"edges.", edge, edge == "price" && single ? "_of_one" : ""});
  const words::Args args = {{"choice", describe(best)},
                            {"name", words::named(best.chip->name)},
                            {"edge", text(why + ".brief")},
                            {"why", text(why + ".sentence")},
                            {"prices", prices_in_a_phrase(text, best)},
                            {"dated_prices", prices_in_full(text, best)}};
  report.decide(single ? "single" : "cluster", Tone::Good, args);
  report.answer("found", args);
  const base::Power draw = best.draw.value_or(base::Power());
  report.limit("power_kw", draw.in(kilowatt), {{"draw", rounded(draw)}});
  report.drive("gpus", best.gpus.value_or(0));
  report.drive("memory_share", best.needed_per_gpu / best.chip->usable_memory);
}

void report_layout(const Candidate& best, Report& report) {
  constexpr std::array splits{"layout.tensor", "layout.expert", "layout.layers"};
  const words::Subject text = report.text();
  report.step("layout",
              {{"copies", best.copies},
               {"per_copy", best.gpus_per_copy},
               {"split", text(best.gpus_per_copy == 1 ? "layout.whole" : splits[static_cast<size_t>(best.split)])},
               {"engine", text(best.engine == estimate::Engine::Server ? "layout.server" : "layout.desktop")},
               {"speed", rounded(best.tokens_per_second.value_or(0))}});
}

// Rounded up to three figures, so that it is enough.
double kw_to_offer(double kw) {
  const double places = std::pow(10, 2 - std::floor(std::log10(kw)));
  return estimate::whole_needed(kw * places) / places;
}

void report_none(const estimate::AdviceQuestion& question, const Candidate& nearest, Report& report) {
  const std::array<Reason, 4> reasons = reasons_for(report.text(), question, nearest);
  const Reason& failed = *std::ranges::find(reasons, estimate::Grade::RuledOut, &Reason::grade);
  const double kw = nearest.draw ? kw_to_offer(nearest.draw->in(kilowatt)) : 0;
  const words::Args args = {{"choice", describe(nearest)},
                            {"why", failed.sentence},
                            {"draw", rounded(kw * kilowatt, 3)},
                            {"target", rounded(question.tokens_per_second, 3)},
                            {"at_hand", rounded(question.power_at_hand, 6)}};
  report.decide("none", Tone::Bad, args);
  if (failed.test != "power") return report.answer(nearest.has_room ? "fails_speed" : "fails_memory", args);
  if (!nearest.draw) return report.answer("fails_cloud", args);
  report.answer("fails_power", args);
  report.limit("power_kw", nearest.draw->in(kilowatt), args);
  if (kw <= most_kw) report.offer("power", Value::record({{"power_kw", kw}}), args);
}

void evaluate(const Inputs& inputs, Report& report) {
  const estimate::AdviceQuestion question = question_of(inputs);
  const std::vector<Candidate> ranked = estimate::rank_hardware(question);
  const Candidate& best = ranked.front();
  report_figures(best, report);
  const std::optional<double> least = least_kw(ranked);
  output_or_none(report, "needed_kw", least, about(rounded(kw_to_offer(least.value_or(1)) * kilowatt, 3)));
  if (best.suits()) {
    report_best(question, ranked, report);
  } else {
    report_none(question, best, report);
  }
  size_the_job(question, report);
  if (best.suits() && best.tokens_per_second) report_layout(best, report);

  std::vector<std::string> suitable;
  for (const Candidate& candidate : ranked) {
    if (candidate.suits()) suitable.push_back(candidate.chip->id);
  }
  report.output("ranking", base::join(suitable, " "),
                report.text()("count", {{"suitable", suitable.size()}, {"all", ranked.size()}}));

  for (const Candidate* candidate : shortlist(ranked)) {
    const std::array<Reason, 4> reasons = reasons_for(report.text(), question, *candidate);
    report.step(candidate->suits() ? "suits" : "ruled_out",
                {{"rank", candidate - ranked.data() + 1},
                 {"choice", describe(*candidate)},
                 {"reasons", all_reasons(report.text(), reasons, *candidate)}});
  }
  warn_of_guessed_model(report);
  if (best.gpus != 1.0) report.warn("pcie");
  const auto could_be_rented = [](const Candidate& each) { return each.chip->cloud_only && each.gpus; };
  const auto rented = std::ranges::find_if(ranked, could_be_rented);
  if (!best.suits() && rented != ranked.end()) report.warn("cloud", {{"choice", describe(*rented)}});
  if (question.job == Job::Train) report.warn("fewest");
}

void picture_of_advisor(const Report& report, Chart& chart) {
  draw_shortlist(chart, report.text(), question_of(report.inputs()));
}

Input width_input() {
  Input input = bits_input();
  input.assumption = true;
  input.shown = has_choice_of_bits;
  return input;
}

}  // namespace

Lab advisor() {
  return {
      .id = "advisor",
      .inputs = {model_input(),
                 params_input(70),
                 {.key = "job", .initial = "serve", .choices = {{"serve"}, {"fine-tune"}, {"train"}}},
                 {.key = "users",
                  .initial = 100,
                  .rule = {.min = 1, .max = 1e7, .whole = true},
                  .stops = {1, 3, 10, 30, 100, 300, 1000, 3000, 10000},
                  .shown = is_serving},
                 {.key = "power_kw",
                  .initial = 15,
                  .rule = {.min = 0.01, .max = most_kw, .unit = "kW"},
                  .stops = {0.3, 1, 2, 3, 7, 15, 45, 130, 1000, 10000}},
                 width_input(),
                 {.key = "context",
                  .initial = 4096,
                  .rule = {.min = 1, .max = 1e8, .whole = true, .unit = "tokens"},
                  .stops = {512, 1024, 2048, 4096, 8192, 32768, 131072},
                  .assumption = true},
                 {.key = "machine_factor",
                  .initial = estimate::AdviceQuestion().machine_factor,
                  .rule = {.min = 1, .max = 10},
                  .stops = {1, 1.2, 1.4, 1.6, 1.8, 2},
                  .assumption = true},
                 {.key = "target_tokens_per_s",
                  .initial = estimate::brisk_tokens_per_second,
                  .rule = {.min = 0.01, .max = 1e6, .unit = "tokens/s"},
                  .stops = {5, 10, 20, 30, 50, 100, 200},
                  .assumption = true,
                  .shown = is_serving}},
      .outputs = {{.key = "best"},
                  {.key = "gpus", .unit = "GPUs"},
                  {"draw_kw", "kW"},
                  {"ranking"},
                  {"model_gb", "GB"},
                  {"working_gb", "GB"},
                  {"memory_gb", "GB"},
                  {"tokens_per_s", "tokens/s"},
                  {"buy_usd", "US dollars"},
                  {"rent_usd_per_hour", "US dollars"},
                  {"needed_kw", "kW"},
                  {"kind"}},
      .front = {"params_b", "job", "users", "power_kw"},
      .settle = settle_model,
      .evaluate = evaluate,
      .draw = picture_of_advisor,
  };
}

}  // namespace coldplate::labs::each
