#include "print/sheet_order.hpp"

#include <algorithm>

#include "base/bad_input.hpp"
#include "print/sheet_questions.hpp"
#include "state/query.hpp"
#include "state/setup.hpp"
#include "teach/lesson_link.hpp"
#include "words/speaker.hpp"

namespace coldplate::print {
namespace {

using base::Value;

base::Result<teach::Lesson> lesson_of(const Value& options, const Value& inputs) {
  Value lesson = options["lesson"];
  if (lesson.is_null() && options.has("link")) {
    const base::Result<teach::LinkRead> read = teach::read_lesson_link(options["link"].text());
    if (!read) return read.problem();
    if (!read->warnings.empty()) return base::Problem{"link", read->warnings.front()};
    lesson = read->lesson.to_value();
  } else if (lesson.is_null()) {
    Value named = options["setup"];
    if (options.has("lab") && !options.has("exhibit")) {
      named = Value::record({{"lab", options["lab"]}, {"inputs", inputs}});
    } else if (options.has("story")) {
      named = Value::record({{"story", options["story"]}, {"inputs", inputs}});
    } else if (named.is_null()) {
      named = Value::record({{"exhibit", options["exhibit"]}});
    }
    const base::Result<Value> setup = state::whole_setup(named);
    if (!setup) return setup.problem();
    lesson = Value::record({{"steps", Value::list({Value::record({{"setup", *setup}})})}});
  }
  for (const char* key : {"level", "seed", "version"}) {
    if (options.has(key) && lesson.is_record()) lesson.set(key, options[key]);
  }
  base::Result<teach::Lesson> read = teach::Lesson::read(lesson);
  if (read && read->steps.empty()) return base::Problem{"lesson", words::say(sheet_text()("no_steps"))};
  return read;
}

}  // namespace

base::Result<SheetOrder> SheetOrder::read(const Value& options) {
  if (!options.is_record()) return base::refuse_record("options", options);
  const std::vector<std::string> keys{"exhibit", "lab",  "story",  "setup",   "lesson",  "link", "inputs",
                                      "level",   "seed", "copies", "answers", "figures", "base", "version"};
  SheetOrder order;
  state::Remarks remarks;
  for (const auto& [key, seen] : options.fields()) {
    if (std::ranges::count(keys, key) == 0) return base::refuse_key(key, keys);
    if (key == "copies") {
      const auto copies = base::read_number(key, seen, {.min = 1, .max = max_copies, .whole = true});
      if (remarks.accept(copies)) order.copies = static_cast<int>(copies->number);
    } else if (key == "answers" || key == "figures") {
      if (const auto flag = base::read_flag(key, seen); remarks.accept(flag))
        (key == "answers" ? order.answers : order.figures) = *flag;
    } else if (key == "inputs") {
      order.inputs = seen.is_text() ? state::parse_query(seen.text()) : seen;
      if (!order.inputs.is_record()) return base::refuse_record(key, seen);
    } else if (key == "base") {
      order.addresses = seen.is_list() ? seen : Value::list({seen});
    }
  }
  if (!remarks.problems.empty()) return remarks.problems.front();
  const base::Result<teach::Lesson> lesson = lesson_of(options, order.inputs);
  if (!lesson) return lesson.problem();
  order.lesson = *lesson;
  order.is_lesson = !options["lesson"].is_null() || !lesson->is_plain();
  if (const base::Result<bool> suits = check_inputs(order.lesson, order.inputs); !suits) return suits.problem();
  return order;
}

Asking SheetOrder::asking(const teach::Step& step) const {
  Asking asking{.step = &step, .level = lesson.level, .inputs = chosen_inputs(step.setup)};
  for (const auto& [key, value] : inputs.fields()) asking.inputs.set(key, value);
  return asking;
}

}  // namespace coldplate::print
