#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "labs/lab.hpp"

namespace coldplate::labs {

enum class Tone { Neutral, Good, Bad };

// One evaluation of a lab. The lab's evaluate function fills it in, naming keys of the lab's text.
class Report {
 public:
  Report(const Lab& lab, Inputs inputs);

  // `value` is never rounded; `text` is. Give a null value, and text that says why, where there is no figure.
  void output(std::string_view key, base::Value value, std::string text);
  // steps.<key> has a title, a formula, the formula with numbers in it, a result and a source.
  void step(std::string_view key, base::Args args);
  // warnings.<key>
  void warn(std::string_view key, base::Args args = {});
  // The answer in a sentence: `summary`. It also stands for the picture, for those who cannot see it.
  void summarise(base::Args args);
  // As summarise, for a lab with verdicts: verdicts.<id> is the sentence.
  void decide(std::string_view id, Tone tone, base::Args args = {});
  // What an exhibit that this lab drives should show, such as "gpus" or "memory_share".
  void drive(std::string_view key, double amount) { load_.set(key, amount); }

  const Lab& lab() const { return *lab_; }
  base::Text text() const { return lab_->text(); }
  const Inputs& inputs() const { return inputs_; }
  // By key: {value, unit, text}.
  const base::Value& outputs() const { return outputs_; }
  double number(std::string_view output_key) const { return outputs_[output_key]["value"].number(); }
  const std::string& verdict() const { return verdict_; }
  Tone tone() const { return tone_; }
  const std::string& summary() const { return summary_; }
  // Each is {id, title, formula, numbers, result, source}.
  const base::Value& steps() const { return steps_; }
  const base::Value& load() const { return load_; }

  // As the JS API returns it.
  base::Value to_value() const;

 private:
  const Lab* lab_;
  Inputs inputs_;
  base::Value outputs_ = base::Value::record();
  base::Value steps_ = base::Value::list();
  base::Value load_ = base::Value::record();
  std::vector<std::string> warnings_;
  std::string verdict_;
  std::string summary_;
  Tone tone_ = Tone::Neutral;
};

// `seconds` moves the charts that are animated.
Chart draw_chart(const Report& report, float width, double seconds = 0);

}  // namespace coldplate::labs
