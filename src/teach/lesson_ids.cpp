#include "teach/lesson_ids.hpp"

#include <algorithm>
#include <cstdint>

#include "base/json.hpp"
#include "state/setup.hpp"
#include "teach/ready_lessons.hpp"

namespace coldplate::teach {
namespace {

using base::Value;

// Gives `item` the first of name(1), name(2)… that none of its siblings has.
template <typename Item, typename Name>
void give_id(Item& item, const std::vector<Item>& siblings, Name name) {
  for (int number = 1; item.id.empty(); ++number) {
    if (std::ranges::count(siblings, name(number), &Item::id) == 0) item.id = name(number);
  }
}

// What decides a step's numbers. Defaults are left out, since a later release may add inputs.
Value essentials(const Value& setup) {
  Value kept = Value::list({state::subject_id(setup)});
  if (setup.has("exhibit")) return kept;
  const std::string& kind = state::subject_kind(setup);
  const Value usual = *state::whole_setup(Value::record({{kind, setup[kind]}}));
  std::vector<std::string> settings;
  for (const auto& [key, value] : setup["inputs"].fields()) {
    if (value != usual["inputs"][key]) settings.push_back(key + "=" + base::to_json(value));
  }
  for (const char* list : {"locked", "hide"}) {
    for (const Value& key : setup[list].items()) settings.push_back(key.text());
  }
  std::ranges::sort(settings);
  return kept.push(Value::list_of(settings));
}

std::string digest(const Lesson& lesson) {
  Value content = Value::list({lesson.title, lesson.intro});
  for (const Step& step : lesson.steps) {
    content.push(essentials(step.setup)).push(step.note);
    for (const OwnQuestion& question : step.asked()) content.push(question.prompt).push(question.answer);
  }
  // FNV-1a, of which the top 50 bits are written in base 32.
  uint64_t hash = 0xCBF29CE484222325;
  for (const unsigned char byte : base::to_json(content)) hash = (hash ^ byte) * 0x100000001B3;
  constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuv";
  std::string id;
  for (uint32_t shift = 59; id.size() < 10; shift -= 5) id += digits[(hash >> shift) & 31];
  return id;
}

void name_questions(Step& step) {
  // A link leaves out the unfinished ones, and the others must have the same ids there.
  for (const bool finished : {true, false}) {
    for (OwnQuestion& question : step.questions) {
      if (question.lacks().empty() == finished)
        give_id(question, step.questions, [](int number) { return "own" + std::to_string(number); });
    }
  }
}

}  // namespace

Lesson with_ids(Lesson lesson) {
  if (lesson.id.empty() && lesson.to_value() == without_ids(lesson).to_value()) {
    if (const std::string id = ready_id(lesson); !id.empty()) {
      Lesson ready = *find_ready_lesson(id, lesson.version);
      ready.level = lesson.level;
      ready.seed = lesson.seed;
      return ready;
    }
  }
  for (Step& step : lesson.steps) {
    give_id(step, lesson.steps, [](int number) { return std::to_string(number); });
    for (OwnQuestion& question : step.questions) name_options(question);
    name_questions(step);
  }
  if (lesson.id.empty()) lesson.id = digest(lesson);
  return lesson;
}

void name_options(OwnQuestion& question) {
  for (OwnOption& option : question.options)
    give_id(option, question.options, [](int number) { return std::string(1, static_cast<char>('a' + number - 1)); });
}

Lesson without_ids(Lesson lesson) {
  lesson.id.clear();
  for (Step& step : lesson.steps) {
    step.id.clear();
    for (OwnQuestion& question : step.questions) question.id.clear();
  }
  return lesson;
}

bool has_derived_ids(const Lesson& lesson) {
  return with_ids(lesson).to_value() == with_ids(without_ids(lesson)).to_value();
}

bool is_museums(const Lesson& lesson) {
  return (lesson.is_plain() || !ready_id(lesson).empty()) && has_derived_ids(lesson);
}

bool has_options(const Lesson& lesson) {
  return std::ranges::any_of(lesson.steps, [](const Step& step) {
    return std::ranges::any_of(step.questions, [](const OwnQuestion& question) { return !question.options.empty(); });
  });
}

}  // namespace coldplate::teach
