#include "teach/marking.hpp"

#include <algorithm>
#include <cmath>

#include "base/strings.hpp"
#include "base/typed_number.hpp"
#include "teach/own_answer.hpp"
#include "teach/written_number.hpp"

namespace coldplate::teach {
namespace {

constexpr size_t inquiry_stages = 3;

bool is_close(double given, const NumberQuestion& question) {
  constexpr double dust = 1e-12;
  const double value = question.value;
  if (std::abs(given - value) <= std::abs(value) * (question.tolerance + dust)) return true;
  if (!question.rounds || value == 0) return false;
  // A lab shows two digits, and a student who copies them is right.
  const double last_place = std::pow(10, std::floor(std::log10(std::abs(value))) - 1);
  return std::abs(given - std::round(value / last_place) * last_place) <= std::abs(value) * dust;
}

const Option* option_of(const ChoiceQuestion& question, std::string_view id) {
  const auto found = std::ranges::find(question.options, id, &Option::id);
  return found == question.options.end() ? nullptr : &*found;
}

// Invisible marks and odd spaces are blank too. Looking for them is slow, and most text has a letter.
bool is_blank(const std::string& text) {
  return std::ranges::none_of(text, [](char letter) { return letter > ' ' && letter <= '~'; }) &&
         base::plain_characters(text).empty();
}

bool can_be_marked(std::string_view verdict) { return verdict != "empty" && verdict != "unreadable"; }

}  // namespace

Question question_of(const OwnQuestion& own) {
  if (!own.options.empty()) {
    ChoiceQuestion choice{.prompt = own.prompt, .right = own.right};
    for (const OwnOption& option : own.options) choice.options.push_back({option.id, option.text, option.reply});
    return choice;
  }
  if (const std::optional<NumberQuestion> number = own_number_question(own)) return *number;
  const std::string_view answer = base::trim(own.answer);
  const std::string note(base::trim(base::concat({answer, " ", answer.empty() ? "" : own.unit})));
  return WordsQuestion{.prompt = own.prompt, .note = note};
}

std::string whole_answer(const Question& question, const std::vector<std::string>& typed) {
  std::vector<std::string> written = typed;
  std::erase_if(written, is_blank);
  return std::holds_alternative<Inquiry>(question) && written.size() < inquiry_stages ? "" : base::join(written, "\n");
}

const Message* answer_to(const Question& question) {
  if (const auto* part = std::get_if<PartQuestion>(&question)) return &part->answer;
  if (const auto* number = std::get_if<NumberQuestion>(&question)) return &number->answer;
  const auto* choice = std::get_if<ChoiceQuestion>(&question);
  const Option* right = choice == nullptr ? nullptr : option_of(*choice, choice->right);
  return right == nullptr ? nullptr : &right->text;
}

std::string_view verdict_on(const Question& question, std::string_view typed, std::string_view language) {
  if (base::trim(typed).empty()) return "empty";
  const auto* choice = std::get_if<ChoiceQuestion>(&question);
  // The teacher may have taken that option away.
  if (choice != nullptr && option_of(*choice, typed) == nullptr) return "empty";
  if (answer_to(question) == nullptr) return "written";
  const auto* number = std::get_if<NumberQuestion>(&question);
  if (number == nullptr) return typed == (choice == nullptr ? id_of(question) : choice->right) ? "right" : "wrong";
  const std::vector<double> readings = numbers_meant(typed, number->unit, language);
  if (readings.empty()) return "unreadable";
  return std::ranges::any_of(readings, [&](double given) { return is_close(given, *number); }) ? "right" : "wrong";
}

Marked mark(const Question& question, std::string_view typed, std::string_view language) {
  const std::string verdict(verdict_on(question, typed, language));
  const Message* answer = answer_to(question);
  const auto* choice = std::get_if<ChoiceQuestion>(&question);
  const Option* chosen = choice == nullptr ? nullptr : option_of(*choice, typed);
  return {.verdict = verdict,
          .message = text((choice == nullptr ? "marking." : "marking.choice.") + verdict,
                          {{"answer", answer == nullptr ? Message() : *answer}, {"typed", base::shortened(typed, 40)}}),
          .reply = chosen == nullptr ? Message() : chosen->reply};
}

const std::string& counted_try(const Reply& reply) {
  const bool stands = verdict_on(reply.question, reply.typed) != "empty" &&
                      can_be_marked(verdict_on(reply.question, reply.first, reply.language));
  return stands ? reply.first : reply.typed;
}

Tally tally(const std::vector<Reply>& replies) {
  Tally count{.questions = static_cast<int>(replies.size())};
  // A count that rose as the student typed would give the answer away.
  bool may_tell = true;
  int unreadable = 0;
  for (const Reply& reply : replies) {
    const std::string& counted = counted_try(reply);
    const std::string_view verdict = verdict_on(reply.question, counted, reply.language);
    count.answered += verdict != "empty" ? 1 : 0;
    count.right += verdict == "right" ? 1 : 0;
    unreadable += verdict == "unreadable" ? 1 : 0;
    if (answer_to(reply.question) == nullptr) continue;
    ++count.checkable;
    if (can_be_marked(verdict) && counted != reply.first) may_tell = false;
  }
  count.percent = std::round(count.checkable > 0   ? 100.0 * count.right / count.checkable
                             : count.questions > 0 ? 100.0 * count.answered / count.questions
                                                   : 100);
  count.complete = count.answered == count.questions;
  count.text = text(count.checkable > 0 && count.answered > 0 && may_tell ? "marking.tally" : "marking.tally_unchecked",
                    {{"answered", count.answered},
                     {"questions", count.questions},
                     {"right", count.right},
                     {"checkable", count.checkable}});
  if (unreadable > 0)
    count.text = words::listed({count.text, text("marking.tally_unreadable", {{"count", unreadable}})}, "spaces");
  return count;
}

}  // namespace coldplate::teach
