#include "teach/lesson_link.hpp"

#include <algorithm>
#include <array>

#include "base/bad_input.hpp"
#include "base/format.hpp"
#include "base/strings.hpp"
#include "state/code.hpp"
#include "state/link.hpp"
#include "state/query.hpp"
#include "state/setup.hpp"
#include "teach/lesson_ids.hpp"
#include "teach/packed_lesson.hpp"
#include "teach/ready_lessons.hpp"

namespace coldplate::teach {
namespace {

using base::Value;

constexpr std::string_view packed_key = "z";
constexpr std::array<std::string_view, 8> lesson_keys{"v",     "version", "steps", "ready",
                                                      "level", "seed",    "title", "intro"};

void append_step(const Step& step, Value& fields) {
  if (const std::string code = *state::to_code(step.setup); !code.empty()) {
    fields.append("code", code);
  } else {
    for (const Value flat = state::flat_fields(step.setup); const auto& [key, value] : flat.fields())
      fields.append(key, value);
  }
  fields.append("note", step.note);
  if (!step.built_in) fields.append("builtin", false);
  for (const OwnQuestion& question : step.asked()) {
    fields.append("ask", question.prompt).append("answer", question.answer).append("unit", question.unit);
    if (question.tolerance != usual_tolerance) fields.append("within", question.tolerance);
  }
}

// The fields of one step, which run from its code, lab or exhibit to the next step's.
Value step_of(const Value& fields, bool written_alone, state::Remarks& remarks) {
  Value settings = Value::record();
  Value step = Value::record();
  std::vector<Value> questions;
  for (const auto& [key, value] : fields.fields()) {
    if (key == "ask") {
      questions.push_back(Value::record({{"prompt", value}, {"tolerance", usual_tolerance}}));
    } else if (!questions.empty() && (key == "answer" || key == "unit" || key == "within")) {
      questions.back().set(key == "within" ? "tolerance" : key, value);
    } else if (key == "note" || key == "builtin") {
      step.set(key == "note" ? key : "builtIn", value);
    } else {
      settings.set(key, value);
    }
  }
  const base::Result<Value> setup = state::setup_of_fields(settings, remarks);
  if (!remarks.accept(setup)) return {};
  if (written_alone) state::note_if_cut_short(settings, *setup, remarks);
  return step.set("setup", *setup).set("questions", Value::list_of(questions));
}

// What a link's fields say of the lesson as a whole, and of each step.
struct Sorted {
  Value whole = Value::record();
  std::vector<Value> steps;
  bool cut_off = false;
  // Keys that come before the first step, and are no lesson's.
  std::vector<std::string> unknown;
};

Sorted sorted_fields(std::vector<base::Field> fields) {
  // Each set-up of a page's link is a step.
  std::erase_if(fields, [](const base::Field& field) { return field.key == state::next_setup; });
  Sorted sorted;
  const auto end = std::ranges::find(fields, "end", &base::Field::key);
  sorted.cut_off = end == fields.end() && std::ranges::count(fields, "steps", &base::Field::key) > 0;
  fields.erase(end, fields.end());
  // The last field may have lost its end, and 40 is no part of 405. A code has its own check.
  if (sorted.cut_off && fields.back().key != "code") fields.pop_back();
  for (const auto& [key, value] : fields) {
    if (key == "code" || state::is_subject_kind(key)) sorted.steps.push_back(Value::record());
    if (std::ranges::count(lesson_keys, key) > 0) {
      sorted.whole.set(key, value);
    } else if (!sorted.steps.empty()) {
      sorted.steps.back().append(key, value);
    } else {
      sorted.unknown.push_back(key);
    }
  }
  return sorted;
}

std::string link_to(const Value& fields) {
  return "lesson.html#" + base::replace_all(base::replace_all(state::write_query(fields), "+", "%2B"), "%20", "+");
}

// For a lesson whose ids follow from it, and that has no multiple choice.
std::string readable_link(const Lesson& lesson) {
  Value fields = Value::record({{"v", lesson.version}, {"steps", lesson.steps.size()}, {"level", lesson.level}});
  fields.set("seed", lesson.seed).set("title", lesson.title).set("intro", lesson.intro);
  for (const Step& step : lesson.steps) append_step(step, fields);
  return link_to(fields.append("end", true));
}

// Takes `v` out of the fields. It is also the lesson's version, unless they give that.
Value version_of(Value& whole, state::Remarks& remarks) {
  const Value format = whole["v"];
  whole.erase("v");
  const bool known = format.is_null() || format == "1" || format == "2";
  if (!known) {
    remarks.notices.push_back(base::say_of_input(
        "link.other_version", {{"version", base::shortened(format.text(), 20)}, {"known", lesson_version}}));
  }
  if (whole.has("version")) return whole["version"];
  return format == "2" ? "2" : "1";
}

base::Result<LinkRead> read_packed_link(const Value& fields) {
  if (const auto format = base::read_number("v", fields["v"], {.min = lesson_version + 1, .max = 1e9, .whole = true}))
    return base::Problem{"link", say("file.newer", {{"version", format->number}, {"known", lesson_version}})};
  const base::Result<Value> unpacked = unpack_lesson(fields[packed_key].text());
  if (!unpacked) return unpacked.problem();
  Value lesson = *unpacked;
  for (const char* key : {"level", "seed"}) {
    if (fields.has(key)) lesson.set(key, fields[key]);
  }
  state::Remarks remarks;
  LinkRead read{.lesson = Lesson::read(lesson, remarks)};
  if (read.lesson.steps.empty())
    return remarks.problems.empty() ? base::Problem{"link", say("link.no_steps")} : remarks.problems[0];
  read.warnings = state::link_warnings(remarks);
  return read;
}

// Only a packed lesson may be longer than a set-up's link.
base::Result<Value> checked_fields(std::string_view link) {
  if (link.size() > max_lesson_link_bytes) {
    return base::Problem{"link",
                         base::say_of_input("link.too_long", {{"size", link.size()}, {"max", max_lesson_link_bytes}})};
  }
  Value fields = state::link_fields(base::replace_all(link, "+", "%20"));
  if (const base::Result<bool> fits = state::check_link_size(link); !fits && !fields.has(packed_key))
    return fits.problem();
  return fields;
}

}  // namespace

std::string lesson_link(const Lesson& whole) {
  Lesson lesson = with_ids(whole);
  for (Step& step : lesson.steps) step.questions = step.asked();
  if (has_derived_ids(lesson)) {
    if (const std::string id = ready_id(lesson); !id.empty()) {
      Value fields = Value::record({{"v", lesson.version}, {"ready", id}, {"seed", lesson.seed}});
      if (lesson.level != find_ready_lesson(id, lesson.version)->level) fields.set("level", lesson.level);
      return link_to(fields);
    }
    if (std::string link = readable_link(lesson); !has_options(lesson) && link.size() <= max_plain_qr_bytes)
      return link;
  }
  // Chat programs leave a final - or _ out of a link, so it ends as the others do.
  return link_to(Value::record({{"v", lesson_version}, {packed_key, pack_lesson(lesson)}, {"end", true}}));
}

base::Result<LinkRead> read_lesson_link(std::string_view link) {
  const base::Result<Value> given = checked_fields(link);
  if (!given) return given.problem();
  if (given->has(packed_key)) return read_packed_link(*given);
  auto [whole, step_fields, cut_off, unknown] = sorted_fields(given->fields());
  state::Remarks remarks;
  const bool written_alone = whole.has("v") && !whole.has("steps");
  const Value version = version_of(whole, remarks);
  if (cut_off) remarks.notices.push_back(say("link.cut_off"));

  Value lesson = Value::record();
  if (whole.has("ready")) {
    const base::Result<Lesson> ready = find_ready_lesson(whole["ready"], version == "2" ? 2 : 1);
    if (!ready) return ready.problem();
    lesson = ready->to_value();
  } else {
    Value steps = Value::list();
    for (const Value& fields : step_fields) {
      if (const Value step = step_of(fields, written_alone, remarks); !step.is_null()) steps.push(step);
    }
    const auto promised = base::read_number("steps", whole["steps"], {.max = max_steps, .whole = true});
    if (steps.items().empty()) {
      return remarks.problems.empty() || cut_off ? base::Problem{"link", say("link.no_steps")} : remarks.problems[0];
    }
    if (promised && promised->number > static_cast<double>(steps.items().size())) {
      remarks.notices.push_back(say("link.lost", {{"kept", steps.items().size()}, {"all", promised->number}}));
    }
    lesson.set("steps", steps);
  }
  lesson.set("version", version);
  for (const char* key : {"level", "seed", "title", "intro"}) {
    if (whole.has(key)) lesson.set(key, whole[key]);
  }
  for (const std::string& key : unknown)
    remarks.problems.push_back(base::refuse_key(key, {lesson_keys.begin(), lesson_keys.end()}));
  LinkRead read{.lesson = Lesson::read(lesson, remarks)};
  read.warnings = state::link_warnings(remarks);
  return read;
}

base::Result<std::string> page_for(std::string_view typed) {
  if (typed.find_first_of("=/#") == std::string_view::npos) {
    const base::Result<Value> setup = state::from_code(typed);
    if (!setup) return setup.problem();
    return state::to_link(*setup);
  }
  const base::Result<Value> fields = checked_fields(typed);
  if (!fields) return fields.problem();
  // The fields are passed on as they are, so that the page can say what was wrong with them.
  if (fields->has("steps") || fields->has("ready") || fields->has("level") || fields->has(packed_key)) {
    if (const base::Result<LinkRead> read = read_lesson_link(typed); !read) return read.problem();
    return "lesson.html#" + state::write_query(*fields);
  }
  const base::Result<state::SetupRead> read = state::from_link(typed);
  if (!read) return read.problem();
  return state::page_of(read->setup) + "#" + state::rewritten_fields(typed);
}

}  // namespace coldplate::teach
