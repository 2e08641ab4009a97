#include "labs/report.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "base/strings.hpp"

namespace coldplate::labs {

using base::Value;

Report::Report(const Lab& lab, Inputs inputs) : lab_(&lab), inputs_(std::move(inputs)) { lab.evaluate(inputs_, *this); }

void Report::output(std::string_view key, Value value, std::string text) {
  const auto declared = std::ranges::find(lab_->outputs, key, &Output::key);
  assert(declared != lab_->outputs.end());
  outputs_.set(key, Value::record({{"value", std::move(value)}, {"unit", declared->unit}, {"text", std::move(text)}}));
}

void Report::step(std::string_view key, base::Args args) {
  Value step = Value::record({{"id", key}});
  for (const std::string_view line : {"title", "formula", "numbers", "result", "source"}) {
    step.set(line, text()(base::concat({"steps.", key, ".", line}), args));
  }
  steps_.push(std::move(step));
}

void Report::warn(std::string_view key, base::Args args) {
  warnings_.push_back(text()(base::concat({"warnings.", key}), args));
}

void Report::summarise(base::Args args) { summary_ = text()("summary", args); }

void Report::decide(std::string_view id, Tone tone, base::Args args) {
  verdict_ = id;
  tone_ = tone;
  summary_ = text()(base::concat({"verdicts.", id}), args);
}

Value Report::to_value() const {
  return Value::record({{"inputs", inputs_.values()},
                        {"outputs", outputs_},
                        {"verdict", verdict_.empty() ? Value() : Value(verdict_)},
                        {"summary", summary_},
                        {"steps", steps_},
                        {"warnings", Value::list_of(warnings_)}});
}

Chart draw_chart(const Report& report, float width, double seconds) {
  Chart chart(std::clamp(width, Chart::min_width, Chart::max_width), seconds);
  report.lab().draw(report, chart);
  return chart;
}

}  // namespace coldplate::labs
