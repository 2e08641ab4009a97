// Lesson::read, which checks what a file, a link or a program gives.
#include <algorithm>
#include <cctype>

#include "base/bad_input.hpp"
#include "base/characters.hpp"
#include "base/format.hpp"
#include "base/strings.hpp"
#include "state/setup.hpp"
#include "teach/lesson.hpp"
#include "teach/lesson_faults.hpp"
#include "teach/lesson_ids.hpp"
#include "teach/own_answer.hpp"
#include "teach/ready_lessons.hpp"

namespace coldplate::teach {
namespace {

using base::Value;
using state::Remarks;

// Counted from 1, as a teacher counts. With none, it is the lesson as a whole.
struct Place {
  size_t step = 0;
  size_t question = 0;
  size_t option = 0;
};

// Reads one record of a lesson. A field that is missing or bad keeps its default.
class Reader {
 public:
  Reader(const Value& record, Place place, const std::vector<std::string_view>& keys, Remarks& remarks)
      : record_(&record), place_(place), remarks_(&remarks) {
    if (!record.is_record()) {
      const char* field = place.option > 0 ? "options" : place.question > 0 ? "questions" : "steps";
      refuse({place.step > 0 ? field : "lesson", say("fault.no_record")});
    }
    const auto unknown = std::ranges::find_if(
        record.fields(), [&](const base::Field& field) { return std::ranges::count(keys, field.key) == 0; });
    if (unknown != record.fields().end()) refuse(unknown_field(unknown->key));
  }

  std::string words(std::string_view key) const {
    const Value& seen = (*record_)[key];
    if (seen.is_number()) return base::plain(seen.number());
    if (!seen.is_text() && !seen.is_null()) refuse_as(key, base::say_of_input("allowed.text"));
    std::u32string letters = base::read_utf8(seen.text());
    std::erase_if(letters, [](char32_t letter) { return letter < ' ' && letter != '\n' && letter != '\t'; });
    if (const size_t most = limit(key); letters.size() > most) {
      refuse(
          {std::string(key), say("too_long", {{"field", field_name(key)}, {"size", letters.size()}, {"max", most}})});
      letters.resize(most);
    }
    return base::write_utf8(letters);
  }

  // Empty if it has none, or one that an earlier sibling has.
  template <typename Sibling>
  std::string id(const std::vector<Sibling>& earlier) const {
    std::string own(base::trim(words("id")));
    const auto fits = [](unsigned char code) { return std::isalnum(code) != 0 || code == '-' || code == '_'; };
    if (!std::ranges::all_of(own, fits)) {
      refuse_as("id", say("fault.an_id"));
      return "";
    }
    const auto twin = std::ranges::find(earlier, own, &Sibling::id);
    if (own.empty() || twin == earlier.end()) return own;
    refuse({"id", say("fault.same_id", {{"id", own}, {"number", twin - earlier.begin() + 1}})});
    return "";
  }

  // `reader` takes the field's name and its value, and gives a Result.
  template <typename Read>
  auto optional(std::string_view key, Read reader) const {
    const Value& seen = (*record_)[key];
    using Outcome = decltype(reader("", seen));
    if (seen.is_null()) return Outcome(base::Problem{});
    Outcome outcome = reader(field_name(key), seen);
    if (!outcome) refuse({std::string(key), outcome.problem().message});
    return outcome;
  }

  double number(std::string_view key, const base::NumberRule& rule, double otherwise) const {
    const auto read =
        optional(key, [&](std::string_view name, const Value& seen) { return base::read_number(name, seen, rule); });
    return read ? read->number : otherwise;
  }

  std::vector<Value> list(std::string_view key) const {
    const Value& seen = (*record_)[key];
    if (!seen.is_list() && !seen.is_null()) refuse_as(key, say("a_list"));
    const size_t most = std::min(seen.items().size(), limit(key));
    if (most < seen.items().size())
      refuse({std::string(key), say(base::concat({"too_many.", key}), {{"size", seen.items().size()}, {"max", most}})});
    return {seen.items().begin(), seen.items().begin() + most};
  }

  void refuse(base::Problem problem) const {
    if (place_.step > 0) {
      problem.message = say(place_.option > 0     ? "in_option"
                            : place_.question > 0 ? "in_question"
                                                  : "in_step",
                            {{"step", place_.step},
                             {"question", place_.question},
                             {"option", place_.option},
                             {"problem", problem.message}});
    }
    remarks_->problems.push_back(std::move(problem));
  }

 private:
  static size_t limit(std::string_view key) {
    static const Value limits = lesson_limits();
    return static_cast<size_t>(limits[key].number());
  }

  void refuse_as(std::string_view key, std::string_view allowed) const {
    refuse({std::string(key), base::refuse(field_name(key), (*record_)[key], allowed).message});
  }

  const Value* record_;
  Place place_;
  Remarks* remarks_;
};

void add_option(const Value& given, Place place, OwnQuestion& question, Remarks& remarks) {
  const Value value = given.is_text() || given.is_number() ? Value::record({{"text", given}}) : given;
  const Reader read(value, place, {"id", "text", "reply"}, remarks);
  question.options.push_back(
      {.id = read.id(question.options), .text = read.words("text"), .reply = read.words("reply")});
}

void add_question(const Value& value, Place place, int version, Step& step, Remarks& remarks) {
  const Reader read(value, place, {"id", "prompt", "answer", "unit", "tolerance", "options", "right"}, remarks);
  OwnQuestion question{.prompt = read.words("prompt"),
                       .answer = read.words("answer"),
                       .unit = read.words("unit"),
                       .id = read.id(step.questions),
                       .right = std::string(base::trim(read.words("right")))};
  question.tolerance = read.number("tolerance", {.max = 1, .unit = "share"},
                                   version > 1 ? fitting_tolerance(question) : usual_tolerance);
  for (const Value& option : read.list("options")) {
    ++place.option;
    add_option(option, place, question, remarks);
  }
  name_options(question);
  if (!question.right.empty() && std::ranges::count(question.options, question.right, &OwnOption::id) == 0) {
    read.refuse({"right", say("fault.no_such_option", {{"seen", question.right}})});
    question.right.clear();
  }
  if (!question.options.empty()) {
    if (!question.answer.empty()) read.refuse({"answer", say("fault.answer_and_options")});
    question = {.prompt = question.prompt, .id = question.id, .options = question.options, .right = question.right};
  }
  step.questions.push_back(question);
}

void add_step(const Value& value, Place place, Lesson& lesson, Remarks& remarks) {
  const Reader read(value, place, {"id", "setup", "note", "builtIn", "questions"}, remarks);
  Remarks on_setup;
  const base::Result<Value> setup =
      state::whole_setup(lesson.version == 1 ? state::as_first_released(value["setup"]) : value["setup"], on_setup);
  on_setup.accept(setup);
  for (const base::Problem& problem : on_setup.problems) read.refuse(setup_fault(value["setup"], problem));
  if (!setup) return;
  Step step{.setup = *setup, .note = read.words("note"), .id = read.id(lesson.steps)};
  if (const auto flag = read.optional("builtIn", &base::read_flag)) step.built_in = *flag;
  for (const Value& question : read.list("questions")) {
    ++place.question;
    add_question(question, place, lesson.version, step, remarks);
  }
  lesson.steps.push_back(step);
}

}  // namespace

Lesson Lesson::read(const Value& value, Remarks& remarks) {
  const Reader read(value, {}, {"format", "v", "version", "id", "title", "intro", "level", "seed", "steps"}, remarks);
  Lesson lesson{.title = read.words("title"), .intro = read.words("intro"), .id = read.id(std::vector<Lesson>())};
  const auto level = read.optional("level", [](std::string_view name, const Value& seen) {
    return base::read_choice(name, seen, {"young", "school", "college"});
  });
  if (level) lesson.level = *level;
  lesson.seed = read.number("seed", {.max = 4294967295.0, .whole = true}, lesson.seed);
  // A file asks the questions of its own format, unless it says otherwise.
  const base::NumberRule versions{.min = 1, .max = lesson_version, .whole = true};
  lesson.version = static_cast<int>(read.number("version", versions, read.number("v", versions, 1)));
  for (Place place; const Value& step : read.list("steps")) {
    ++place.step;
    add_step(step, place, lesson, remarks);
  }
  return in_own_words(with_ids(lesson));
}

base::Result<Lesson> Lesson::read(const Value& value) {
  Remarks remarks;
  Lesson lesson = read(value, remarks);
  if (!remarks.problems.empty()) return remarks.problems.front();
  return lesson;
}

}  // namespace coldplate::teach
