// Students' work, hand-ins and the class tally.
#include "plain_data.hpp"
#include "teach/class_tally.hpp"
#include "teach/hand_in.hpp"
#include "teach/tally_csv.hpp"

namespace {

using namespace coldplate;
using namespace coldplate::teach;
using namespace coldplate::wasm;

void bind_work() {
  record<Answer>("StudentAnswer")
      .field("question", &Answer::question)
      .field("typed", &Answer::typed)
      .field("first", &Answer::first)
      .field("changed", &Answer::changed)
      .field("checked", &Answer::checked)
      .field("language", &Answer::language);
  record<Work>("Work")
      .field("lesson", &Work::lesson)
      .field("version", &Work::version)
      .field("level", &Work::level)
      .field("seed", &Work::seed)
      .field("title", &Work::title)
      .field("source", &Work::source)
      .field("student", &Work::student)
      .field("name", &Work::name)
      .field("time", &Work::time)
      .field("answers", &Work::answers);
  record<Merged>("Merged").field("changes", &Merged::changes).field("replaces", &Merged::replaces);
  record<HandIn>("HandIn").field("file", &HandIn::file).field("link", &HandIn::link).field("codes", &HandIn::codes);
  record<Piece>("HandInPiece")
      .field("whole", &Piece::whole)
      .field("index", &Piece::index)
      .field("count", &Piece::count)
      .field("text", &Piece::text);
}

void bind_tally() {
  register_type<std::vector<int>>("number[]");
  record<Edition>("Edition").field("parts", &Edition::parts).field("questions", &Edition::questions);
  record<Mark>("AnswerMark")
      .field("verdict", &Mark::verdict)
      .field("latest", &Mark::latest)
      .field("given", &Mark::given)
      .field("language", &Mark::language);
  record<MarkedWork>("MarkedWork")
      .field("edition", &MarkedWork::edition)
      .field("marks", &MarkedWork::marks)
      .field("tally", &MarkedWork::tally)
      .field("strays", &MarkedWork::strays);
  record<WrongAnswer>("WrongAnswer").field("label", &WrongAnswer::label).field("students", &WrongAnswer::students);
  record<QuestionTally>("QuestionTally")
      .field("id", &QuestionTally::id)
      .field("number", &QuestionTally::number)
      .field("prompt", &QuestionTally::prompt)
      .field("answer", &QuestionTally::answer)
      .field("checkable", &QuestionTally::checkable)
      .field("varies", &QuestionTally::varies)
      .field("asked", &QuestionTally::asked)
      .field("answered", &QuestionTally::answered)
      .field("right", &QuestionTally::right)
      .field("rightLater", &QuestionTally::right_later)
      .field("percent", &QuestionTally::percent)
      .field("wrong", &QuestionTally::wrong);
  record<ClassTally>("ClassTally")
      .field("questions", &ClassTally::questions)
      .field("checkable", &ClassTally::checkable)
      .field("right", &ClassTally::right)
      .field("percent", &ClassTally::percent)
      .field("complete", &ClassTally::complete)
      .field("hardest", &ClassTally::hardest);
}

}  // namespace

EMSCRIPTEN_BINDINGS(work) {
  bind_work();
  bind_tally();
  constant("maxHandInBytes", max_hand_in_bytes);
  constant("maxHandIns", max_hand_ins);
  function("wholeAnswer", &whole_answer);
  function("shownAnswer", &shown_answer);
  function("mergeAnswers", &merge);
  function("studentKey", &student_key);
  function("museumLink", &museum_link);
  function("handIn", &hand_in);
  function("readHandIn", +[](const std::string& bytes) { return read_hand_in(bytes); });
  function("readHandInLinks", +[](const std::string& bytes) { return hand_in_links(bytes); });
  function("handInPiece", +[](const std::string& code) { return read_piece(code); });
  function("keptWork", &kept_work);
  function("readKeptWork", +[](const std::string& packed) { return read_kept_work(packed); });
  function("markWork", &mark_work);
  function("classTally", &class_tally);
  function("csvHeader", &csv_header);
  function("csvRow", &csv_row);
}
