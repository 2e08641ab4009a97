#include "print/sheet.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/strings.hpp"
#include "labs/questions.hpp"
#include "labs/read_inputs.hpp"
#include "labs/report.hpp"
#include "print/chart_svg.hpp"
#include "print/drawing.hpp"
#include "state/query.hpp"

namespace coldplate::assets {
const base::Value& sheet_text();
}

namespace coldplate::print {
namespace {

using base::Value;

constexpr size_t max_problems = 4;

struct Order {
  std::string level = "school";
  double seed = 1;
  bool answers = false;
  Value inputs;
};

base::Text text() { return base::Text(assets::sheet_text()["sheet"]); }

base::Result<Order> read_order(const Value& options) {
  if (!options.is_record()) return base::refuse("options", options, base::input_text()("allowed.record"));
  const std::vector<std::string> keys{"exhibit", "lab", "inputs", "level", "seed", "answers"};
  Order order;
  state::Remarks remarks;
  for (const auto& [key, seen] : options.fields()) {
    if (std::ranges::count(keys, key) == 0) return base::refuse_key(key, keys);
    if (key == "level") {
      if (const auto level = base::read_choice(key, seen, {"young", "school", "college"}); remarks.accept(level))
        order.level = *level;
    } else if (key == "seed") {
      if (const auto seed = base::read_number(key, seen, {.max = 4294967295.0, .whole = true}); remarks.accept(seed))
        order.seed = seed->number;
    } else if (key == "answers") {
      if (const auto answers = base::read_flag(key, seen); remarks.accept(answers)) order.answers = *answers;
    } else if (key == "inputs") {
      order.inputs = seen.is_text() ? state::parse_query(seen.text()) : seen;
      if (!order.inputs.is_record()) return base::refuse(key, seen, base::input_text()("allowed.record"));
    }
  }
  if (!remarks.problems.empty()) return remarks.problems.front();
  return order;
}

// The teacher's values for one lab, with those that follow from them, as a chosen model's size does.
base::Result<Value> fixed_inputs(const labs::Lab& lab, const Value& given) {
  Value own = Value::record();
  for (const auto& [key, value] : given.fields()) {
    if (lab.find_input(key) != nullptr) own.set(key, value);
  }
  const labs::InputsRead read = labs::read_inputs(lab, own);
  if (!read.problems.empty()) return read.problems.front();
  const labs::Inputs defaults = labs::read_inputs(lab, {}).inputs;
  Value fixed = Value::record();
  for (const auto& [key, value] : read.inputs.values().fields()) {
    if (own.has(key) || value != defaults.values()[key]) fixed.set(key, value);
  }
  return fixed;
}

base::Result<Value> problems_of(const std::vector<const labs::Lab*>& all, const Order& order) {
  std::vector<std::string> known;
  for (const labs::Lab* lab : all) {
    for (const std::string& key : lab->input_keys()) known.push_back(key);
  }
  for (const base::Field& field : order.inputs.fields()) {
    if (std::ranges::count(known, field.key) == 0) return base::refuse_key(field.key, known);
  }
  base::Random random(static_cast<uint64_t>(order.seed));
  Value problems = Value::list();
  for (const labs::Lab* lab : all) {
    const base::Result<Value> fixed = fixed_inputs(*lab, order.inputs);
    if (!fixed) return fixed.problem();
    std::vector<labs::Question> questions = labs::set_questions(*lab, order.level, random, *fixed);
    questions.resize(std::min(questions.size(), std::max<size_t>(1, max_problems / all.size())));
    for (const labs::Question& question : questions) {
      problems.push(Value::record({{"prompt", question.prompt},
                                   {"unit", question.unit},
                                   {"answer", question.answer},
                                   {"working", question.working}}));
    }
  }
  return problems;
}

Value exhibit_content(const exhibits::Exhibit& exhibit, const Order& order, std::vector<const labs::Lab*>& its_labs) {
  const Value& prose = assets::sheet_text()[exhibit.id];
  for (const Value& id : prose["labs"].items()) its_labs.push_back(*labs::find_lab(id));
  state::ExhibitState state(exhibit);
  state::Remarks none;
  state.merge(prose["figure"], none);
  state.labels = true;

  Value parts = Value::list();
  std::vector<std::string> bank;
  base::Random random(static_cast<uint64_t>(order.seed));
  for (const std::string& id : exhibit.parts) {
    const std::string name = state.text()(base::concat({"parts.", id, ".name"}));
    parts.push(name);
    bank.insert(bank.begin() + random.below(bank.size() + 1), name);
  }
  return Value::record({{"title", state.text()("title")},
                        {"figure", drawing(state, {.size = {820, 590}, .line = true, .unnamed = true})},
                        {"caption", text()("name_parts." + order.level)},
                        {"parts", parts},
                        {"wordBank", order.level == "college" ? Value::list() : Value::list_of(bank)},
                        {"open", prose["open"][order.level]}});
}

Value lab_content(const labs::Lab& lab, const Order& order) {
  const labs::Report report(lab, labs::read_inputs(lab, order.inputs).inputs);
  std::vector<std::string> settings;
  for (const labs::Input& input : lab.inputs) {
    const Value& value = report.inputs().values()[input.key];
    if (input.assumption || value == "custom" || (input.shown != nullptr && !input.shown(report.inputs()))) continue;
    settings.push_back(base::concat(
        {lab.text()(base::concat({"inputs.", input.key, ".label"})), ": ", labs::value_text(lab, input, value)}));
  }
  Value open = Value::list({Value::record({{"prompt", text()("explain_picture")}, {"note", lab.text()("big_idea")}})});
  const Value& challenge = lab.text().data("challenges").items().front();
  open.push(Value::record(
      {{"prompt", text()("predict", {{"challenge", challenge["prompt"]}})}, {"note", challenge["praise"]}}));
  return Value::record({{"title", lab.text()("title")},
                        {"figure", chart_svg(labs::draw_chart(report, 680), report.summary())},
                        {"caption", base::join(settings, " · ")},
                        {"parts", Value::list()},
                        {"wordBank", Value::list()},
                        {"open", open}});
}

}  // namespace

base::Result<Value> sheet(const Value& options) {
  const base::Result<Order> order = read_order(options);
  if (!order) return order.problem();

  Value content;
  std::vector<const labs::Lab*> its_labs;
  if (options.has("lab") && !options.has("exhibit")) {
    const auto lab = labs::find_lab(options["lab"]);
    if (!lab) return lab.problem();
    its_labs.push_back(*lab);
    content = lab_content(**lab, *order);
  } else {
    const auto exhibit = exhibits::find_exhibit(options["exhibit"]);
    if (!exhibit) return exhibit.problem();
    content = exhibit_content(**exhibit, *order, its_labs);
  }
  const base::Result<Value> problems = problems_of(its_labs, *order);
  if (!problems) return problems.problem();
  return content.set("problems", *problems)
      .set("answers", order->answers)
      .set("edition",
           text()("edition", {{"level", text()("levels." + order->level)}, {"seed", base::plain(order->seed)}}))
      .set("words", text().data("words"));
}

}  // namespace coldplate::print
