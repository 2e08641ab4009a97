#include <algorithm>
#include <cmath>

#include "chart/labels.hpp"
#include "estimate/counting.hpp"
#include "labs/accelerator_input.hpp"
#include "labs/brief_time.hpp"
#include "labs/pictures/glances.hpp"
#include "labs/pictures/roofline_picture.hpp"

namespace coldplate::labs::each {
namespace {

using namespace base::units;

constexpr base::FlopRate tflops = teraflop / second;
constexpr double most_dragged_rows = 65536;

estimate::RateFormat format_of(const Inputs& inputs) { return estimate::rate_format(inputs.choice("format")); }

estimate::MatrixProduct job_of(const Inputs& inputs) {
  return {inputs.number("m"), inputs.number("n"), inputs.number("k"), size_of(format_of(inputs))};
}

// Nothing if the accelerator has no speed in the chosen format.
std::optional<estimate::Roofline> roof_of(const Inputs& inputs) {
  const estimate::Accelerator accelerator = chosen_accelerator(inputs);
  const std::optional<base::FlopRate> peak = accelerator.dense(format_of(inputs));
  if (!peak) return std::nullopt;
  return estimate::Roofline{*peak, accelerator.bandwidth};
}

void report_job(const estimate::MatrixProduct& job, Report& report) {
  report.output("intensity", job.intensity(), rounded(job.intensity()));
  for (const char* step : {"work", "traffic", "intensity"}) {
    report.step(step, {{"m", job.m},
                       {"n", job.n},
                       {"k", job.k},
                       {"bytes", job.per_number.in(byte)},
                       {"work", job.work().in(flop)},
                       {"traffic", job.traffic().in(byte)},
                       {"intensity", job.intensity()}});
  }
}

void answer(Report& report, bool waits) {
  constexpr double least_shown = 0.001;
  const double share = report.number("share_of_peak");
  const Figure& rows = report.figure("m_at_ridge");
  // A chip that waits at all must not read as 100% busy.
  const Message busy = share < least_shown ? report.text()("under", {{"share", percent(least_shown)}})
                                           : percent(waits ? std::min(share, 0.99) : 1);
  const bool reachable = rows.value.is_number();
  report.answer(!waits      ? "compute"
                : reachable ? "memory"
                            : "always_memory",
                {{"share", busy}, {"rows", rows.text}, {"sums", report.figure("intensity").text}});
  if (reachable) report.limit("m", rows.value.number(), {{"rows", rows.value.number()}});
  report.drive("compute_share", share);
}

void evaluate(const Inputs& inputs, Report& report) {
  const estimate::Accelerator accelerator = chosen_accelerator(inputs);
  const estimate::RateFormat format = format_of(inputs);
  const estimate::MatrixProduct job = job_of(inputs);
  const std::optional<estimate::Roofline> roof = roof_of(inputs);
  report_job(job, report);
  if (!roof) {
    for (const char* key : {"ridge", "attainable_tflops", "time_ms", "share_of_peak", "m_at_ridge"}) {
      report.output(key, {}, missing_figure(accelerator.provenance, id_of(format)));
    }
    report.answer(accelerator.provenance.is_unpublished(id_of(format)) ? "unpublished" : "unsupported",
                  {{"format", name_of(format)}});
    report.drive("compute_share", 0);
    return report.decide("unavailable", Tone::Bad, {{"reason", missing_rate(accelerator, format)}});
  }

  const words::Subject text = report.text();
  const bool rough = accelerator.provenance.is_approximate(id_of(format));
  const base::FlopRate attainable = roof->attainable(job.intensity());
  const double time_ms = (job.work() / attainable).in(millisecond);
  const double m_at_ridge = estimate::whole_needed(job.rows_for(roof->ridge()));
  report.output("ridge", roof->ridge(), about(rounded(roof->ridge()), rough));
  report.output("attainable_tflops", attainable.in(tflops), about(rounded(attainable), rough));
  report.output("time_ms", time_ms, about(brief_time(job.work() / attainable), rough));
  // Just short of the ridge must not read as 100%.
  const Message share = percent(attainable / roof->peak, attainable > 0.99 * roof->peak ? 4 : 2);
  report.output("share_of_peak", attainable / roof->peak, share);
  const bool reachable = std::isfinite(m_at_ridge);
  report.output("m_at_ridge", reachable ? m_at_ridge : base::Value(),
                reachable ? about(rounded(m_at_ridge), rough) : text("never"));

  const words::Args numbers = {{"name", name_of(accelerator)},
                               {"format", name_of(format)},
                               {"peak", about(precise(roof->peak.in(tflops)), rough)},
                               {"bandwidth", roof->bandwidth.in(terabyte / second)},
                               {"work", job.work().in(flop)},
                               {"intensity", job.intensity()},
                               {"ridge", roof->ridge()},
                               {"attainable", attainable.in(tflops)},
                               {"time_ms", time_ms},
                               {"short_intensity", rounded(job.intensity())},
                               {"short_ridge", rounded(roof->ridge())},
                               {"share", share}};
  for (const char* step : {"ridge", "attainable", "time"}) report.step(step, numbers);
  const bool waits = roof->memory_bound(job);
  report.decide(waits ? "memory" : "compute", waits ? Tone::Neutral : Tone::Good, numbers);
  answer(report, waits);

  if (accelerator.id != "custom" && job.traffic() > accelerator.usable_memory) {
    report.warn("too_big", {{"needed", rounded(job.traffic())}, {"memory", rounded(accelerator.usable_memory, 3)}});
  }
  if (time_ms < 0.005) report.warn("too_short");
  if (!waits && format == estimate::RateFormat::Bf16 && accelerator.measured_bf16) {
    report.warn("measured", {{"measured", rounded(*accelerator.measured_bf16, 3)},
                             {"share", percent(*accelerator.measured_bf16 / roof->peak)}});
  }
}

void picture_of_roofline(const Report& report, Chart& chart) {
  chart.set_height(roofline_height(chart.width()));
  if (const std::optional<estimate::Roofline> roof = roof_of(report.inputs())) {
    return draw_roofline(report, *roof, job_of(report.inputs()), chart);
  }
  draw_notice(chart, {0, 0, chart.width(), chart.height()}, report.summary());
}

base::Value drag(const Inputs& inputs, float width, Point pointer) {
  const std::optional<estimate::Roofline> roof = roof_of(inputs);
  if (!roof) return base::Value::record();
  const estimate::MatrixProduct job = job_of(inputs);
  const double rows = std::round(job.rows_for(intensity_at(*roof, job, width, pointer)));
  return base::Value::record({{"m", std::clamp(rows, 1.0, most_dragged_rows)}});
}

Input side_input(std::string_view key) {
  return {.key = key,
          .initial = 4096,
          .rule = {.min = 1, .max = 1e7, .whole = true},
          .stops = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384}};
}

}  // namespace

Lab roofline() {
  return {
      .id = "roofline",
      .inputs = {accelerator_input(), custom_bandwidth_input(), custom_tflops_input(),
                 rate_format_input("format", estimate::RateFormat::Bf16), side_input("m"), side_input("n"),
                 side_input("k")},
      .outputs = {{"ridge", "FLOP/byte"},
                  {"intensity", "FLOP/byte"},
                  {.key = "attainable_tflops", .unit = "TFLOP/s"},
                  {"time_ms", "ms"},
                  {.key = "share_of_peak", .unit = "share"},
                  {"m_at_ridge", "rows"}},
      .front = {"m", "accelerator", "format"},
      .evaluate = evaluate,
      .draw = picture_of_roofline,
      .glance = [](const Report& report,
                   Chart& chart) { glance_at_chip_time(chart, report.text(), report.number("share_of_peak")); },
      .drag = drag,
  };
}

}  // namespace coldplate::labs::each
