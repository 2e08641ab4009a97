// Lessons, sharing and marking.
#include "plain_data.hpp"
#include "teach/lesson_file.hpp"
#include "teach/lesson_ids.hpp"
#include "teach/lesson_link.hpp"
#include "teach/marking.hpp"
#include "teach/own_answer.hpp"
#include "teach/ready_lessons.hpp"
#include "teach/share.hpp"

namespace {

using namespace coldplate;
using namespace coldplate::teach;
using namespace coldplate::wasm;
using base::Value;

EMSCRIPTEN_DECLARE_VAL_TYPE(Level);

void bind_lessons() {
  register_type<Level>("'young' | 'school' | 'college'");
  record<OwnOption>("OwnOption")
      .field("id", &OwnOption::id)
      .field("text", &OwnOption::text)
      .field("reply", &OwnOption::reply);
  record<OwnQuestion>("OwnQuestion")
      .field("id", &OwnQuestion::id)
      .field("prompt", &OwnQuestion::prompt)
      .field("answer", &OwnQuestion::answer)
      .field("unit", &OwnQuestion::unit)
      .field("tolerance", &OwnQuestion::tolerance)
      .field("options", &OwnQuestion::options)
      .field("right", &OwnQuestion::right);
  record<Step>("LessonStep")
      .field("id", &Step::id)
      .field("setup", COLDPLATE_AS(Setup, &Step::setup))
      .field("note", &Step::note)
      .field("builtIn", &Step::built_in)
      .field("questions", &Step::questions);
  record<Lesson>("Lesson")
      .field("version", &Lesson::version)
      .field("id", &Lesson::id)
      .field("title", &Lesson::title)
      .field("intro", &Lesson::intro)
      .field("level", COLDPLATE_AS(Level, &Lesson::level))
      .field("seed", &Lesson::seed)
      .field("steps", &Lesson::steps);
  record<ReadyLesson>("ReadyLesson")
      .field("id", &ReadyLesson::id)
      .field("hook", &ReadyLesson::hook)
      .field("lesson", &ReadyLesson::lesson)
      .field("minutes", &ReadyLesson::minutes);
  record<LinkRead>("LessonRead").field("lesson", &LinkRead::lesson).field("warnings", &LinkRead::warnings);
  record<Tolerance>("Tolerance").field("share", &Tolerance::share).field("label", &Tolerance::label);
  record<AnswerRead>("AnswerRead")
      .field("kind", &AnswerRead::kind)
      .field("text", &AnswerRead::text)
      .field("settled", &AnswerRead::settled)
      .field("other", &AnswerRead::other)
      .field("offer", &AnswerRead::offer)
      .field("fittingTolerance", &AnswerRead::fitting_tolerance)
      .field("tolerances", &AnswerRead::tolerances);
  record<Shared>("Shared")
      .field("title", &Shared::title)
      .field("link", &Shared::link)
      .field("url", &Shared::url)
      .field("qr", &Shared::qr)
      .field("code", &Shared::code)
      .field("snippet", &Shared::snippet)
      .field("file", &Shared::file)
      .field("fileName", &Shared::file_name)
      .field("notes", &Shared::notes);
}

void bind_questions() {
  register_type<Question>("Question");
  register_type<std::vector<Question>>("Question[]");
  register_optional<std::vector<labs::Step>>();
  record<NumberQuestion>("NumberQuestion")
      .field("kind", &NumberQuestion::kind)
      .field("id", &NumberQuestion::id)
      .field("prompt", &NumberQuestion::prompt)
      .field("unit", &NumberQuestion::unit)
      .field("unitName", &NumberQuestion::unit_name)
      .field("answer", &NumberQuestion::answer)
      .field("value", &NumberQuestion::value)
      .field("tolerance", &NumberQuestion::tolerance)
      .field("rounds", &NumberQuestion::rounds)
      .field("working", &NumberQuestion::working);
  record<PartQuestion>("PartQuestion")
      .field("kind", &PartQuestion::kind)
      .field("id", &PartQuestion::id)
      .field("prompt", &PartQuestion::prompt)
      .field("answer", &PartQuestion::answer)
      .field("choices", &PartQuestion::choices);
  record<Option>("Option").field("id", &Option::id).field("text", &Option::text).field("reply", &Option::reply);
  record<ChoiceQuestion>("ChoiceQuestion")
      .field("kind", &ChoiceQuestion::kind)
      .field("id", &ChoiceQuestion::id)
      .field("prompt", &ChoiceQuestion::prompt)
      .field("options", &ChoiceQuestion::options)
      .field("right", &ChoiceQuestion::right);
  record<WordsQuestion>("WordsQuestion")
      .field("kind", &WordsQuestion::kind)
      .field("id", &WordsQuestion::id)
      .field("prompt", &WordsQuestion::prompt)
      .field("note", &WordsQuestion::note)
      .field("working", &WordsQuestion::working);
  record<Inquiry>("Inquiry")
      .field("kind", &Inquiry::kind)
      .field("id", &Inquiry::id)
      .field("predict", &Inquiry::predict)
      .field("try", &Inquiry::attempt)
      .field("explain", &Inquiry::explain)
      .field("note", &Inquiry::note);
  record<Marked>("Marked")
      .field("verdict", &Marked::verdict)
      .field("message", &Marked::message)
      .field("reply", &Marked::reply);
  record<Reply>("Reply")
      .field("question", &Reply::question)
      .field("typed", &Reply::typed)
      .field("first", &Reply::first)
      .field("language", &Reply::language);
  record<Tally>("Tally")
      .field("answered", &Tally::answered)
      .field("questions", &Tally::questions)
      .field("right", &Tally::right)
      .field("checkable", &Tally::checkable)
      .field("percent", &Tally::percent)
      .field("complete", &Tally::complete)
      .field("text", &Tally::text);
}

base::Result<Shared> share(const Value& subject, const Value& addresses) {
  if (subject.is_list()) return share_setups(subject, addresses);
  if (!subject.has("steps")) return share_setup(subject, addresses);
  const base::Result<Lesson> lesson = Lesson::read(subject);
  if (!lesson) return lesson.problem();
  return share_lesson(*lesson, addresses);
}

}  // namespace

EMSCRIPTEN_BINDINGS(teach) {
  bind_lessons();
  bind_questions();
  constant("maxLessonBytes", max_lesson_bytes);
  constant("maxSteps", max_steps);
  constant("maxQuestions", max_questions_per_step);
  constant("maxOptions", max_options);
  constant("lessonVersion", lesson_version);
  constant("usualTolerance", usual_tolerance);
  function("lessons", &ready_lessons);
  function("answerRead", &read_answer);
  function("wholeLesson", +[](const Value& lesson) { return Lesson::read(lesson); });
  function(
      "isMuseums", +[](const Value& given) {
        const base::Result<Lesson> lesson = Lesson::read(given);
        return lesson && is_museums(*lesson);
      });
  function("readLesson", +[](const std::string& bytes) { return read_lesson_file(bytes); });
  function("fromLessonLink", +[](const Value& link) { return read_lesson_link(link.text()); });
  function("pageFor", +[](const Value& typed) { return page_for(typed.text()); });
  function("share", &share);
  function(
      "mark", +[](const Question& question, const std::string& typed, const std::string& language) {
        return mark(question, typed, language);
      });
  function("tally", &tally);
}
