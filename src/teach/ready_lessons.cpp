#include "teach/ready_lessons.hpp"

#include <algorithm>
#include <utility>

#include "base/bad_input.hpp"
#include "base/strings.hpp"
#include "state/setup.hpp"
#include "teach/lesson_ids.hpp"
#include "words/speaker.hpp"

namespace coldplate::assets {
const base::Value& lessons();
}

namespace coldplate::teach {
namespace {

using base::Value;
using words::say;

// A ready lesson becomes a lesson like any teacher's, with its words in it.
Step step_of(const Value& plan, const words::Subject& subject) {
  const std::string key = base::concat({"steps.", plan["id"].text(), "."});
  Step step{.setup = *state::whole_setup(plan["setup"]),
            .note = say(subject(key + "note")),
            .built_in = plan["builtIn"] != false,
            .id = plan["id"].text()};
  for (const Value& asked : plan["questions"].items()) {
    const auto word = [&](const char* name) {
      return say(subject(base::concat({key, "questions.", asked["id"].text(), ".", name})).if_any());
    };
    step.questions.push_back({word("prompt"), asked.has("answer") ? asked["answer"].text() : word("answer"),
                              word("unit"), asked["tolerance"].number(usual_tolerance), asked["id"].text()});
  }
  return step;
}

ReadyLesson ready_lesson(const std::string& id, const Value& plan) {
  const words::Subject subject("lessons/" + id);
  ReadyLesson ready{
      .id = id,
      .hook = subject("hook"),
      .lesson = {.title = say(subject("title")), .intro = say(subject("intro")), .level = plan["level"].text()}};
  ready.lesson.id = id;
  for (const Value& minutes : plan["minutes"].items()) ready.minutes.push_back(minutes.number());
  for (const Value& step : plan["steps"].items()) ready.lesson.steps.push_back(step_of(step, subject));
  return ready;
}

std::string id_as_worded(Lesson lesson) {
  for (const auto& [id, plan] : assets::lessons().fields()) {
    // A class set asks for each of its sheets, and most lessons differ at the title.
    if (lesson.title != say(words::Subject("lessons/" + id)("title"))) continue;
    const Lesson ready = *find_ready_lesson(id, lesson.version);
    lesson.seed = ready.seed;
    lesson.level = ready.level;
    if (without_ids(lesson).to_value() == without_ids(ready).to_value()) return id;
  }
  return "";
}

// A teacher's copy has an id of its own, and keeps the words that it was made with.
bool is_ready(const Lesson& lesson) { return assets::lessons().has(lesson.id) && ready_id(lesson) == lesson.id; }

Lesson worded_afresh(const Lesson& ready) {
  Lesson lesson = *find_ready_lesson(ready.id, ready.version);
  lesson.level = ready.level;
  lesson.seed = ready.seed;
  return lesson;
}

}  // namespace

std::vector<ReadyLesson> ready_lessons() {
  std::vector<ReadyLesson> all;
  for (const auto& [id, plan] : assets::lessons().fields()) all.push_back(ready_lesson(id, plan));
  std::ranges::sort(all, {}, [](const ReadyLesson& ready) { return assets::lessons()[ready.id]["order"].number(); });
  return all;
}

base::Result<Lesson> find_ready_lesson(const Value& id, int version) {
  std::vector<std::string> ids;
  for (const base::Field& file : assets::lessons().fields()) ids.push_back(file.key);
  const base::Result<std::string> found = base::read_choice("ready", id, ids);
  if (!found) return found.problem();
  Lesson lesson = ready_lesson(*found, assets::lessons()[*found]).lesson;
  lesson.version = version;
  return lesson;
}

std::string ready_id(Lesson lesson) {
  if (std::string id = id_as_worded(lesson); !id.empty()) return id;
  const words::InEnglish english;
  return id_as_worded(std::move(lesson));
}

Lesson in_own_words(const Lesson& lesson) { return is_ready(lesson) ? worded_afresh(lesson) : lesson; }

Lesson in_english(const Lesson& lesson) {
  if (!is_ready(lesson)) return lesson;
  const words::InEnglish english;
  return worded_afresh(lesson);
}

}  // namespace coldplate::teach
