#include "teach/class_tally.hpp"

#include <algorithm>
#include <cmath>

#include "base/format.hpp"
#include "base/strings.hpp"
#include "teach/lesson.hpp"
#include "teach/written_number.hpp"
#include "words/figures.hpp"
#include "words/speaker.hpp"

namespace coldplate::teach {
namespace {

constexpr size_t longest_label = 60;

double percent_of(int part, int whole) { return whole > 0 ? std::round(100.0 * part / whole) : 0; }

Message prompt_of(const Question& question) {
  return std::visit(
      [](const auto& asked) {
        if constexpr (requires { asked.predict; }) {
          return asked.predict;
        } else {
          return asked.prompt;
        }
      },
      question);
}

// Every question that anyone was asked, each after the one that it followed.
std::vector<QuestionTally> all_questions(const std::vector<Edition>& editions) {
  std::vector<QuestionTally> all;
  for (const auto& [parts, questions] : editions) {
    auto next = all.begin();
    for (int place = 0; const Question& question : questions) {
      const Message* key = answer_to(question);
      const Message answer = key == nullptr ? Message() : *key;
      auto found = std::ranges::find(all, id_of(question), &QuestionTally::id);
      if (found == all.end()) {
        found = all.insert(next, {.id = id_of(question),
                                  .number = place < parts ? "" : "?",
                                  .prompt = prompt_of(question),
                                  .answer = answer,
                                  .checkable = key != nullptr});
      } else if (words::say(found->answer) != words::say(answer) ||
                 words::say(found->prompt) != words::say(prompt_of(question))) {
        found->varies = true;
      }
      next = found + 1;
      ++place;
    }
  }
  for (int number = 0; QuestionTally& question : all) {
    if (!question.number.empty()) question.number = base::plain(++number);
  }
  return all;
}

// Students with different numbers make the same mistake when they are out by the same factor.
Message slip(double given, double right) {
  for (const double factor : {2, 4, 8, 10, 16, 24, 60, 100, 1000, 1'000'000}) {
    const auto near = [&](double ratio) { return std::abs(ratio / factor - 1) < 0.01; };
    if (near(given / right)) return text("tally.too_large", {{"factor", factor}});
    if (near(right / given)) return text("tally.too_small", {{"factor", factor}});
  }
  if (right == std::floor(right) && std::abs(given - right) == 1)
    return text(given > right ? "tally.one_more" : "tally.one_fewer");
  return {};
}

Message wrong_label(const std::vector<Question>& questions, const Question& question, const Mark& mark, bool varies) {
  const auto* number = std::get_if<NumberQuestion>(&question);
  if (number == nullptr) return shown_answer(questions, id_of(question), mark.given);
  const std::vector<double> meant = numbers_meant(mark.given, number->unit, mark.language);
  if (meant.empty()) return text("tally.unreadable", {{"typed", base::shortened(mark.given, longest_label)}});
  Message given = words::precise(meant[0]);
  if (!varies) return given;
  const Message common = slip(meant[0], number->value);
  return common.empty() ? text("tally.in_place_of", {{"given", given}, {"answer", number->answer}}) : common;
}

void add_wrong(QuestionTally& sum, const std::string& label, int student) {
  auto found = std::ranges::find_if(sum.wrong, [&](const WrongAnswer& wrong) { return wrong.label.text() == label; });
  if (found == sum.wrong.end()) found = sum.wrong.insert(found, {.label = label});
  found->students.push_back(student);
}

// By students and not by share, since a question that is on only one sheet says little about a class.
int hardest_of(const std::vector<QuestionTally>& questions) {
  const auto missed = [](const QuestionTally& sum) { return sum.checkable ? sum.asked - sum.right : 0; };
  const auto hardest = std::ranges::max_element(questions, {}, missed);
  const bool stands_out = std::ranges::any_of(
      questions, [&](const QuestionTally& sum) { return sum.checkable && missed(sum) < missed(*hardest); });
  return stands_out ? static_cast<int>(hardest - questions.begin()) : -1;
}

}  // namespace

MarkedWork mark_work(const std::vector<Question>& questions, int edition, const Work& work) {
  MarkedWork marked{.edition = edition, .strays = static_cast<int>(work.answers.size())};
  std::vector<Reply> replies;
  for (const Question& question : questions) {
    Reply reply{.question = question};
    if (const auto found = std::ranges::find(work.answers, id_of(question), &Answer::question);
        found != work.answers.end()) {
      reply.typed = whole_answer(question, found->typed);
      reply.first = found->first;
      reply.language = found->language;
      --marked.strays;
    }
    const std::string& counted = counted_try(reply);
    marked.marks.push_back(
        {.verdict = std::string(verdict_on(question, counted, reply.language)),
         .latest = std::string(verdict_on(question, reply.typed, reply.language)),
         .given = answer_to(question) == nullptr ? "" : base::shortened(counted, max_written_number_bytes + 8),
         .language = reply.language});
    replies.push_back(std::move(reply));
  }
  marked.tally = tally(replies);
  return marked;
}

Message shown_answer(const std::vector<Question>& questions, const std::string& id, const std::string& given) {
  const auto asked = std::ranges::find(questions, id, id_of);
  if (asked == questions.end()) return given;
  if (const auto* choice = std::get_if<ChoiceQuestion>(&*asked)) {
    const auto option = std::ranges::find(choice->options, given, &Option::id);
    return option == choice->options.end() ? Message() : option->text;
  }
  const auto named = std::ranges::find(questions, given, id_of);
  const auto* part = named == questions.end() ? nullptr : std::get_if<PartQuestion>(&*named);
  return part != nullptr && std::holds_alternative<PartQuestion>(*asked) ? part->answer : given;
}

ClassTally class_tally(const std::vector<Edition>& editions, const std::vector<MarkedWork>& marked) {
  ClassTally all{.questions = all_questions(editions)};
  for (int student = 0; const MarkedWork& work : marked) {
    const std::vector<Question>& questions = editions[work.edition].questions;
    for (size_t place = 0; place < questions.size(); ++place) {
      const Mark& mark = work.marks[place];
      QuestionTally& sum = *std::ranges::find(all.questions, id_of(questions[place]), &QuestionTally::id);
      ++sum.asked;
      if (mark.verdict == "empty") continue;
      ++sum.answered;
      if (mark.verdict == "right") {
        ++sum.right;
      } else if (mark.verdict != "written") {
        sum.right_later += mark.latest == "right" ? 1 : 0;
        add_wrong(sum, words::say(wrong_label(questions, questions[place], mark, sum.varies)), student);
      }
    }
    all.checkable += work.tally.checkable;
    all.right += work.tally.right;
    all.complete += work.tally.complete ? 1 : 0;
    ++student;
  }
  for (QuestionTally& question : all.questions) {
    question.percent = percent_of(question.right, question.asked);
    std::ranges::sort(question.wrong, [](const WrongAnswer& left, const WrongAnswer& right) {
      if (left.students.size() != right.students.size()) return left.students.size() > right.students.size();
      return left.students[0] < right.students[0];
    });
  }
  all.percent = percent_of(all.right, all.checkable);
  all.hardest = hardest_of(all.questions);
  return all;
}

}  // namespace coldplate::teach
