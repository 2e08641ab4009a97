// The part of the core binary that lessons use.
#include <emscripten/bind.h>

#include "convert.hpp"
#include "teach/lesson_file.hpp"
#include "teach/lesson_link.hpp"
#include "teach/marking.hpp"
#include "teach/ready_lessons.hpp"
#include "teach/share.hpp"

namespace {

using namespace coldplate;
using base::Value;
using teach::Lesson;
using wasm::from_js;
using wasm::outcome;
using wasm::to_js;
using wasm::val;

val lesson_outcome(const base::Result<Lesson>& lesson) {
  return lesson ? outcome(to_js(lesson->to_value())) : outcome(lesson.problem());
}

val lessons() { return to_js(teach::ready_lessons()); }
val limits() { return to_js(teach::lesson_limits()); }
val tolerances(const val& own) { return to_js(teach::tolerance_choices(from_js(own))); }
val whole_lesson(const val& lesson) { return lesson_outcome(Lesson::read(from_js(lesson))); }
val read_file(const std::string& bytes) { return lesson_outcome(teach::read_lesson_file(bytes)); }
val page_for(const val& typed) { return outcome(teach::page_for(from_js(typed).text())); }
val mark(const val& question, const val& typed) { return to_js(teach::mark(from_js(question), from_js(typed).text())); }
val tally(const val& replies) { return to_js(teach::tally(from_js(replies))); }

val read_link(const val& link) {
  const base::Result<teach::LinkRead> read = teach::read_lesson_link(from_js(link).text());
  if (!read) return outcome(read.problem());
  return outcome(
      to_js(Value::record({{"lesson", read->lesson.to_value()}, {"warnings", Value::list_of(read->warnings)}})));
}

val share(const val& subject, const val& addresses) {
  const Value given = from_js(subject);
  if (!given.has("steps")) return outcome(teach::share_setup(given, from_js(addresses)));
  const base::Result<Lesson> lesson = Lesson::read(given);
  return lesson ? outcome(to_js(teach::share_lesson(*lesson, from_js(addresses)))) : outcome(lesson.problem());
}

}  // namespace

EMSCRIPTEN_BINDINGS(teach) {
  emscripten::constant("maxLessonBytes", teach::max_lesson_bytes);
  emscripten::function("lessons", &lessons);
  emscripten::function("lessonLimits", &limits);
  emscripten::function("tolerances", &tolerances);
  emscripten::function("wholeLesson", &whole_lesson);
  emscripten::function("readLesson", &read_file);
  emscripten::function("fromLessonLink", &read_link);
  emscripten::function("pageFor", &page_for);
  emscripten::function("share", &share);
  emscripten::function("mark", &mark);
  emscripten::function("tally", &tally);
}
