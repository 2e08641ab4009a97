#include "estimate/all_reduce.hpp"

#include <algorithm>

#include "labs/follow.hpp"
#include "labs/pictures/gradient_ring.hpp"
#include "labs/pictures/wire_times.hpp"
#include "labs/report.hpp"
#include "labs/two_figures.hpp"

namespace coldplate::labs::each {
namespace {

using namespace base::units;

estimate::AllReduceQuestion question_of(const Inputs& inputs) {
  return {.gpus = inputs.number("gpus"),
          .size = inputs.number("gradient_gb") * gigabyte,
          .link = *estimate::find_entry(estimate::links(), inputs.choice("link")),
          .network = *estimate::find_entry(estimate::links(), inputs.choice("network")),
          .gpus_per_server = inputs.number("gpus_per_server"),
          .ports_per_server = inputs.number("ports_per_server"),
          .in_switch = inputs.choice("algorithm") == "in-switch"};
}

const char* verdict_on(const estimate::AllReduce& cost) {
  if (cost.steps == 0) return "alone";
  const Delay longest = longest_delay(cost);
  return longest == Delay::Waiting ? "latency" : longest == Delay::Across ? "network" : "link";
}

void explain_ideal(Report& report, const estimate::AllReduceQuestion& question, const estimate::AllReduce& cost) {
  const bool across = cost.across.ideal_time() > cost.inside.ideal_time();
  const estimate::Tier& slowest = across ? cost.across : cost.inside;
  const char* const wire = across ? "slowest.network" : cost.in_switch ? "slowest.switch" : "slowest.link";
  const words::Args names = {{"link", words::named(question.link.name)},
                             {"network", words::named(question.network.name)},
                             {"ports", cost.ports_used}};
  report.step("ideal", {{"traffic_gb", slowest.traffic.in(gigabyte)},
                        {"rate", slowest.rate.in(gigabyte / second)},
                        {"ideal", cost.ideal.in(second)},
                        {"wire", report.text()(wire, names)}});
}

void explain_tier(Report& report, std::string_view step, const estimate::Tier& tier, double ports) {
  if (tier.traffic == base::Bytes()) return;
  report.step(step, {{"traffic_gb", tier.traffic.in(gigabyte)},
                     {"rate", tier.rate.in(gigabyte / second)},
                     {"ports", ports},
                     {"port_rate", tier.rate.in(gigabyte / second) / ports},
                     {"efficiency", tier.efficiency},
                     {"seconds", tier.time().in(second)}});
}

void evaluate(const Inputs& inputs, Report& report) {
  const estimate::AllReduceQuestion question = question_of(inputs);
  const estimate::AllReduce cost = estimate::all_reduce(question);
  const std::string_view verdict = verdict_on(cost);
  report.output("traffic_gb", cost.traffic.in(gigabyte), rounded(cost.traffic));
  report.output("seconds", cost.ideal.in(second), two_figures(cost.ideal));
  report.output("realistic_seconds", cost.realistic.in(second), two_figures(cost.realistic));
  if (verdict == "alone") {
    report.output("bus_gb_s", {}, report.text()("nothing_sent"));
  } else {
    const base::Bandwidth bus = cost.traffic / cost.realistic;
    report.output("bus_gb_s", bus.in(gigabyte / second), rounded(bus));
  }
  report.output("servers", cost.servers, rounded(cost.servers));

  const words::Args numbers = {{"gpus", question.gpus},
                               {"gpus_per_server", question.gpus_per_server},
                               {"servers", cost.servers},
                               {"size_gb", question.size.in(gigabyte)},
                               {"traffic_gb", cost.traffic.in(gigabyte)},
                               {"link", words::named(question.link.name)},
                               {"sent", rounded(cost.traffic)},
                               {"best_time", two_figures(cost.ideal)},
                               {"steps", cost.steps},
                               {"step_us", 1000 * estimate::step_latency.in(millisecond)},
                               {"waiting", cost.waiting.in(second)},
                               {"inside", cost.inside.time().in(second)},
                               {"across", cost.across.time().in(second)},
                               {"realistic", cost.realistic.in(second)},
                               {"time", two_figures(cost.realistic)}};
  report.step("traffic", numbers);
  explain_ideal(report, question, cost);
  report.step("servers", numbers);
  explain_tier(report, cost.in_switch ? "in_switch" : "inside", cost.inside, cost.ports_used);
  explain_tier(report, "across", cost.across, cost.ports_used);
  report.step("waiting", numbers);
  report.step("realistic", numbers);
  report.decide(verdict, Tone::Neutral, numbers);
  report.answer(verdict == "link" && cost.in_switch ? "switch" : verdict, numbers);
  report.limit("gpus", question.gpus_per_server, numbers);

  const bool measured = question.link.name.starts_with("NVLink") && question.link.kind == estimate::LinkKind::ScaleUp;
  const bool uses_link = cost.inside.traffic > base::Bytes();
  if (uses_link && question.in_switch && !estimate::adds_in_switch(question.link)) report.warn("no_switch", numbers);
  if (uses_link && !measured) report.warn("unmeasured_link", numbers);
  if (cost.servers > 1 && cost.waiting > cost.realistic / 4) report.warn("trees");
  report.drive("gpus", question.gpus);
}

void picture_of_all_reduce(const Report& report, Chart& chart) {
  const estimate::AllReduceQuestion question = question_of(report.inputs());
  const estimate::AllReduce cost = estimate::all_reduce(question);
  const float below_ring = draw_gradient_ring(chart, report.text(), question, cost);
  chart.set_height(draw_wire_times(chart, report.text(), below_ring + 4, cost));
}

std::vector<Choice> link_choices(bool ports_only) {
  std::vector<Choice> choices;
  for (const estimate::Link& link : estimate::links()) {
    if (!ports_only || link.kind == estimate::LinkKind::NetworkPort)
      choices.push_back({link.id, words::named(link.name)});
  }
  return choices;
}

}  // namespace

Lab all_reduce() {
  return {
      .id = "all-reduce",
      .inputs = {{.key = "gpus",
                  .initial = 8,
                  .rule = {.min = 1, .max = 1e7, .whole = true, .unit = "GPUs"},
                  .stops = {2, 3, 4, 6, 8, 16, 32, 64, 72, 128, 256, 1024, 4096, 16384, 100000}},
                 {.key = "gradient_gb",
                  .initial = 16,
                  .rule = {.min = 1e-9, .max = 1e6, .unit = "GB"},
                  .stops = {0.00001, 0.001, 0.01, 0.1, 1, 2, 6, 16, 64, 140, 810}},
                 {.key = "link", .initial = "nvlink4", .choices = link_choices(false)},
                 {.key = "network", .initial = "ib_ndr", .choices = link_choices(true)},
                 {.key = "algorithm", .initial = "ring", .choices = {{"ring"}, {"in-switch"}}},
                 {.key = "gpus_per_server",
                  .initial = 8,
                  .rule = {.min = 1, .max = 1e5, .whole = true, .unit = "GPUs"},
                  .stops = {1, 2, 4, 8, 16, 72},
                  .assumption = true},
                 {.key = "ports_per_server",
                  .initial = 8,
                  .rule = {.min = 1, .max = 1e5, .whole = true, .unit = "ports"},
                  .stops = {1, 2, 4, 8, 16, 72},
                  .assumption = true}},
      .outputs = {{"traffic_gb", "GB"},
                  {.key = "seconds", .unit = "s"},
                  {.key = "realistic_seconds", .unit = "s"},
                  {"bus_gb_s", "GB/s"},
                  {"servers", "servers"}},
      .front = {"gpus", "gradient_gb", "link"},
      .evaluate = evaluate,
      .draw = picture_of_all_reduce,
      .follow = follow_gpus,
  };
}

}  // namespace coldplate::labs::each
