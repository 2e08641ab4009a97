#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/amounts.hpp"
#include "base/bad_input.hpp"
#include "base/result.hpp"
#include "base/value.hpp"
#include "chart/chart.hpp"

namespace coldplate::labs {

// A lab is mostly a picture.
using namespace chart;
using words::percent;
using words::precise;
using words::rounded;
using words::short_number;
using words::term;
using words::with_unit;

template <int Data, int Work, int Time, int Joules>
Message rounded(base::Quantity<Data, Work, Time, Joules> quantity, int digits = 2) {
  return base::amount(quantity, digits);
}

class Report;

// A lab's input values by key. Once they have been read, every key is present and within its rule.
class Inputs {
 public:
  Inputs() = default;
  explicit Inputs(base::Value values) : values_(std::move(values)) {}

  double number(std::string_view key) const { return values_[key].number(); }
  const std::string& choice(std::string_view key) const { return values_[key].text(); }
  const base::Value& values() const { return values_; }

  void set(std::string_view key, base::Value value) { values_.set(key, std::move(value)); }

 private:
  base::Value values_ = base::Value::record();
};

struct Choice {
  std::string id;
  // If empty, the label is inputs.<key>.choices.<id> in the lab's strings.
  Message label;
  // The heading under which a long menu lists it. Choices with none stand alone.
  Message group;
  // More names by which a search finds it, such as its maker's.
  std::string keywords;
};

// A number if it has stops, a choice if it has choices. Its label is inputs.<key>.label in the lab's strings, and
// inputs.<key>.help may explain it.
struct Input {
  std::string_view key;
  base::Value initial;
  // The widest range that makes physical sense: typed values may go well beyond the stops.
  base::NumberRule rule;
  std::vector<double> stops;
  std::vector<Choice> choices;
  // Part of the method rather than of the question.
  bool assumption = false;
  // Inputs that go back to their defaults when this one changes: moving the size leaves the chosen model.
  std::vector<std::string_view> resets;
  // Hides the control while the input has no effect.
  bool (*shown)(const Inputs&) = nullptr;
  // A default that follows other inputs, in place of `initial`.
  base::Value (*follows)(const Inputs&) = nullptr;
  // What `follows` gave in 0.1.0, where its figures have been brought up to date since. What was stored then with no
  // value for this input means that one. Null where there was none.
  base::Value (*followed)(const Inputs&) = nullptr;
  // With `follows`: whether a value outlasts this change of the other inputs. If not, it goes back to following.
  bool (*outlasts)(const Inputs& before, const Inputs& after) = nullptr;
  // For a choice that takes more than its listed ids, such as a model read from a file. It is given whatever is not
  // listed, and returns the id to store, which it must accept again, and the label to show.
  base::Result<Choice> (*adopt)(const base::Value&) = nullptr;

  bool is_choice() const { return !choices.empty(); }
  bool has_effect(const Inputs& inputs) const { return shown == nullptr || shown(inputs); }
};

inline Input as_assumption(Input input) {
  input.assumption = true;
  return input;
}

// Its label is outputs.<key> in the lab's strings.
struct Output {
  std::string_view key;
  std::string_view unit;
  // Leaves it out of a widget's read-outs and CSV. A program gets it all the same.
  bool (*shown)(const Inputs&) = nullptr;

  bool is_shown(const Inputs& inputs) const { return shown == nullptr || shown(inputs); }
};

// All that there is to a lab. The panel, its HTML twin, links, the JS API and sheets walk this table.
struct Lab {
  std::string_view id;
  std::vector<Input> inputs;
  std::vector<Output> outputs;
  // The keys of the inputs that stand in front, of which the first three that have an effect are shown. The first is
  // a number, and the only one that a bench has room for on a phone.
  std::vector<std::string_view> front;
  // Lets inputs override others before evaluation: a chosen model sets the size.
  void (*settle)(Inputs&) = nullptr;
  void (*evaluate)(const Inputs&, Report&) = nullptr;
  // Sets the chart's height from its width alone, so that the controls stay still while a slider moves. Name it
  // picture_of_<id>: the build puts all that only it calls into a file that only this lab's page fetches.
  void (*draw)(const Report&, Chart&) = nullptr;
  // A chart of at most 96 px and no hotspots, which takes the place of `draw` on a bench.
  void (*glance)(const Report&, Chart&) = nullptr;
  // The inputs that change when the exhibit that it drives is changed. `shown` has the keys of Report::drive.
  base::Value (*follow)(const Inputs&, const base::Value& shown) = nullptr;
  // The inputs that change when the pointer is dragged to `point` of a chart `width` wide.
  base::Value (*drag)(const Inputs&, float width, Point point) = nullptr;
  // Whether it shows a button that times this device. What that finds reaches `draw` in Report::shown, and is never
  // state.
  bool (*measures_device)(const Inputs&) = nullptr;
  // Of assets/strings, for a table of inputs that is no lab's.
  std::string_view folder = "labs";
  // What a page can hide of the widget, besides inputs and outputs.
  std::vector<std::string_view> pieces{"answer", "chart", "settings", "working", "share"};

  // <folder>/<id> in assets/strings, backed by `lab`.
  words::Subject text() const;
  // assets/content/labs/<id>.json: its order and challenges.
  const base::Value& content() const;
  // Null if there is none of that key.
  const Input* find_input(std::string_view key) const;
  std::vector<std::string> input_keys() const;
  // Inputs, outputs and pieces.
  std::vector<std::string> hideable_keys() const;
  Message label_of(const Input& input) const;
  Message label_of(const Output& output) const;
};

// Every file in labs/each, by the "order" in its content.
const std::vector<Lab>& all_labs();
base::Result<const Lab*> find_lab(const base::Value& id);

// The strings that all labs share.
words::Subject shared_text();

}  // namespace coldplate::labs
