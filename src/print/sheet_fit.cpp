#include "print/sheet_fit.hpp"

#include <algorithm>
#include <cmath>

#include "base/characters.hpp"
#include "base/strings.hpp"
#include "print/format_1.hpp"
#include "teach/marking.hpp"
#include "teach/ready_lessons.hpp"
#include "words/speaker.hpp"

namespace coldplate::print {
namespace {

using teach::Question;

// Millimetres, as web/styles/sheet.css lays a lesson out. The browser tests count the pages that result.
constexpr double letter_page = 251;
constexpr double page_heading = 42;
// A ready lesson has a short link, whose QR code is printed smaller.
constexpr double coarse_qr_saving = 12;
constexpr double step_heading = 12;
constexpr double text_line = 5;
constexpr double writing_line = 7.5;
constexpr double question_gap = 3;
constexpr double chart_height = 77;
constexpr double drawing_height = 56;
// The line or two that list a lab's values.
constexpr double values_height = 8;
constexpr double letters_across = 92;
constexpr double letters_beside_figure = 55;
// What an option's letter and the gap after it take.
constexpr double letters_round_option = 8;
constexpr size_t most_questions = 4;
constexpr size_t most_of_format_1 = 3;

double letters_in(std::string_view text) {
  // From here up, as in Chinese and Japanese, each character is about two letters wide.
  constexpr char32_t first_wide = 0x2E80;
  double letters = 0;
  for (const char32_t code : base::read_utf8(text)) letters += code >= first_wide ? 2 : 1;
  return letters;
}

double text_height(std::string_view text, double letters) {
  double lines = 0;
  for (const std::string& paragraph : base::split(text, "\n")) lines += std::ceil(letters_in(paragraph) / letters);
  return lines * text_line;
}

// Empty for an inquiry, which has three.
std::string prompt_of(const Question& question) {
  if (const auto* number = std::get_if<teach::NumberQuestion>(&question)) return words::say(number->prompt);
  if (const auto* choice = std::get_if<teach::ChoiceQuestion>(&question)) return words::say(choice->prompt);
  const auto* written = std::get_if<teach::WordsQuestion>(&question);
  return written == nullptr ? "" : words::say(written->prompt);
}

// Short options share a line.
double options_height(const teach::ChoiceQuestion& question, double letters) {
  double in_a_row = 0;
  double stacked = 0;
  for (const teach::Option& option : question.options) {
    const std::string text = words::say(option.text);
    in_a_row += letters_in(text) + letters_round_option;
    stacked += text_height(text, letters - letters_round_option / 2) + 1;
  }
  return in_a_row <= letters ? text_line + 1 : stacked;
}

double question_height(const Question& question, double letters) {
  if (const auto* choice = std::get_if<teach::ChoiceQuestion>(&question))
    return question_gap + text_height(prompt_of(question), letters) + options_height(*choice, letters);
  const auto* inquiry = std::get_if<teach::Inquiry>(&question);
  if (inquiry == nullptr) {
    const double room = std::holds_alternative<teach::NumberQuestion>(question) ? writing_line + 2 : 2 * writing_line;
    return question_gap + text_height(prompt_of(question), letters) + room;
  }
  const auto stage = [&](const char* name, const words::Message& asked) {
    return text_height(words::say(words::listed({sheet_text()(name), asked}, "sentences")), letters) + writing_line;
  };
  return 2 * question_gap + stage("words.predict", inquiry->predict) + stage("words.try", inquiry->attempt) +
         stage("words.explain", inquiry->explain);
}

// The longest that a step's questions get, as the seed picks one problem or another.
std::vector<Question> longest_of_format_1(const teach::Step& step, const std::string& level, size_t count) {
  constexpr uint64_t seeds_tried = 6;
  std::vector<Question> longest;
  for (uint64_t seed = 0; seed < seeds_tried && step.built_in; ++seed) {
    base::Random random(seed);
    const std::vector<Question> asked = few_questions({&step, level, chosen_inputs(step.setup)}, count, random);
    longest.resize(asked.size());
    for (size_t index = 0; index < asked.size(); ++index) {
      if (prompt_of(asked[index]).size() >= prompt_of(longest[index]).size()) longest[index] = asked[index];
    }
  }
  return longest;
}

// A step's questions, each at its longest.
class Longest {
 public:
  Longest(const teach::Lesson& lesson, const teach::Step& step, const Bank& bank) {
    for (size_t count = 1; count <= most_of_format_1 && asks_format_1(lesson, step); ++count)
      by_count_.push_back(longest_of_format_1(step, lesson.level, count));
    const auto length = [](const Question& form) { return prompt_of(form).size(); };
    for (const Slot& slot : bank) slots_.push_back({{*std::ranges::max_element(slot.forms, {}, length)}, slot.rank});
    for (const teach::OwnQuestion& own : step.asked()) own_.push_back(teach::question_of(own));
  }

  size_t most() const { return by_count_.empty() ? slots_.size() : by_count_.size(); }

  std::vector<Question> asked(Ranks ranks) const {
    std::vector<Question> questions = by_count_.empty() ? std::vector<Question>() : by_count_[ranks.count() - 1];
    for (const Slot& slot : slots_) {
      if (ranks[slot.rank]) questions.push_back(slot.forms[0]);
    }
    questions.insert(questions.end(), own_.begin(), own_.end());
    return questions;
  }

 private:
  // For format 1.
  std::vector<std::vector<Question>> by_count_;
  Bank slots_;
  std::vector<Question> own_;
};

bool fits(const teach::Lesson& lesson, double heading, const std::vector<Longest>& steps, const Fit& fit) {
  int pages = 1;
  double used = heading + 2 * text_height(lesson.title, 36) + text_height(lesson.intro, letters_across) - text_line;
  const auto place = [&](double height) {
    if (used + height > letter_page) {
      ++pages;
      used = 0;
    }
    used += height;
  };
  for (size_t index = 0; index < lesson.steps.size(); ++index) {
    // A heading stays with the figure, and with the questions that start beside that.
    const bool lab = lesson.steps[index].setup.has("lab");
    const double beside = !fit.figures ? 1 : lesson.steps[index].setup.has("exhibit") ? drawing_height : chart_height;
    const double letters = fit.figures ? letters_beside_figure : letters_across;
    const std::vector<Question> questions = steps[index].asked(fit.ranks[index]);
    double opening = text_height(lesson.steps[index].note, letters) + (lab ? values_height : 0);
    auto next = questions.begin();
    for (; next != questions.end() && (opening < beside || next == questions.begin()); ++next)
      opening += question_height(*next, letters);
    place(step_heading + std::max(opening, beside));
    for (; next != questions.end(); ++next) place(question_height(*next, letters_across));
  }
  return pages <= 2;
}

}  // namespace

Fit fit_on_two_pages(const teach::Lesson& shown, const std::vector<Bank>& banks) {
  if (shown.is_plain()) return {.ranks = {Ranks().set()}, .figures = true};
  // A class may mix languages, and a seed must give them all the same questions.
  const teach::Lesson lesson = teach::in_english(shown);
  const words::InEnglish english;
  std::vector<Longest> steps;
  steps.reserve(banks.size());
  for (size_t index = 0; index < banks.size(); ++index) steps.emplace_back(lesson, lesson.steps[index], banks[index]);
  const bool short_link = lesson.version > 1 && !teach::ready_id(lesson).empty();
  const double heading = short_link ? page_heading - coarse_qr_saving : page_heading;

  Fit fit{.ranks = std::vector<Ranks>(steps.size(), 1), .figures = true};
  fit.figures = fits(lesson, heading, steps, fit);
  fit.overflows = !fits(lesson, heading, steps, fit);
  // Labs come first, since their second question is the one to predict, try and explain.
  for (size_t rank = 1; rank < most_questions && !fit.overflows; ++rank) {
    for (const bool labs : {true, false}) {
      for (size_t index = 0; index < steps.size(); ++index) {
        if (lesson.steps[index].setup.has("lab") != labs || rank >= steps[index].most()) continue;
        fit.ranks[index].set(rank);
        if (!fits(lesson, heading, steps, fit)) fit.ranks[index].reset(rank);
      }
    }
  }
  return fit;
}

}  // namespace coldplate::print
