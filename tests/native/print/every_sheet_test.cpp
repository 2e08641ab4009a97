// What the sheets of every lab and every exhibit must pass, at every level.
#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

#include "base/strings.hpp"
#include "exhibits/exhibit.hpp"
#include "print/sheet.hpp"
#include "print/sheet_questions.hpp"
#include "state/story_state.hpp"
#include "support.hpp"
#include "teach/marking.hpp"
#include "teach/ready_lessons.hpp"

using namespace coldplate;
using namespace coldplate::testing;
using teach::ChoiceQuestion;
using teach::NumberQuestion;
using teach::Question;

namespace {

constexpr std::array levels{"young", "school", "college"};
constexpr int class_size = 30;

struct ClassSet {
  std::string subject;
  std::string level;
  std::vector<print::Copy> copies;
};

// Twice a class, so that a set can start at any of the first 30 seeds.
const std::vector<ClassSet>& class_sets() {
  static const std::vector<ClassSet> sets = [] {
    std::vector<ClassSet> made;
    const auto add = [&](const char* kind, std::string_view id) {
      for (const char* level : levels) {
        const Value options = Value::record({{kind, id}, {"level", level}, {"version", 2}, {"copies", 2 * class_size}});
        made.push_back({std::string(id), level, *print::copies_asked(options)});
      }
    };
    for (const labs::Lab& lab : labs::all_labs()) add("lab", lab.id);
    for (const exhibits::Exhibit& exhibit : exhibits::all_exhibits()) add("exhibit", exhibit.id);
    for (const labs::Lab& story : state::all_stories()) add("story", story.id);
    return made;
  }();
  return sets;
}

template <typename Kind>
std::vector<Kind> those_of(const print::Copy& copy) {
  std::vector<Kind> found;
  for (const std::vector<Question>& step : copy.questions) {
    for (const Question& question : step) {
      if (const auto* asked = std::get_if<Kind>(&question)) found.push_back(*asked);
    }
  }
  return found;
}

// The numbers alone, since shuffled options would make keys differ without making sheets harder to copy.
size_t different_keys(const std::vector<print::Copy>& copies, size_t first) {
  std::set<std::string> keys;
  for (size_t index = first; index < first + class_size; ++index) {
    std::string key;
    for (const NumberQuestion& problem : those_of<NumberQuestion>(copies[index])) key += say(problem.answer) + ";";
    keys.insert(key);
  }
  return keys.size();
}

long characters_in(const std::string& text) {
  return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; });
}

}  // namespace

TEST_CASE("For every lab and exhibit, at every level, 30 sheets have 30 different keys") {
  for (const auto& [subject, level, copies] : class_sets()) {
    CAPTURE(subject, level);
    for (const size_t first : {0, 13, 30}) CHECK(different_keys(copies, first) == class_size);
  }
}

TEST_CASE("A class set of a ready lesson, or of one step with a title, has 30 different keys") {
  std::vector<Value> lessons;
  for (const teach::ReadyLesson& ready : teach::ready_lessons()) lessons.push_back(ready.lesson.to_value());
  lessons.push_back(json(R"({"title": "Mine", "steps": [{"setup": {"lab": "gpu-memory"}}]})"));
  lessons.push_back(json(R"({"title": "Mine", "steps": [{"setup": {"exhibit": "rack"}}]})"));
  for (const Value& lesson : lessons) {
    CAPTURE(lesson);
    const Value options = Value::record({{"lesson", lesson}, {"version", 2}, {"seed", 987654}, {"copies", class_size}});
    CHECK(different_keys(*print::copies_asked(options), 0) == class_size);
  }
}

TEST_CASE("Copying the next sheet's numbers earns hardly any marks") {
  for (const auto& [subject, level, copies] : class_sets()) {
    int copied = 0;
    int earned = 0;
    for (size_t index = 1; index < class_size; ++index) {
      const std::vector<NumberQuestion> mine = those_of<NumberQuestion>(copies[index]);
      const std::vector<NumberQuestion> theirs = those_of<NumberQuestion>(copies[index - 1]);
      for (size_t place = 0; place < mine.size(); ++place, ++copied)
        earned += teach::mark(mine[place], say(theirs[place].answer)).verdict == "right" ? 1 : 0;
    }
    CAPTURE(subject, level);
    CHECK(earned * 20 <= copied);
  }
}

TEST_CASE("Every sheet of a set asks the same questions, each under an id of its own, with problems worked") {
  for (const auto& [subject, level, copies] : class_sets()) {
    CAPTURE(subject, level);
    std::set<std::set<std::string>> shapes;
    for (size_t index = 0; index < 16; ++index) {
      const print::Copy& copy = copies[index];
      std::set<std::string> ids;
      for (const auto* list : {&copy.parts, copy.questions.data()}) {
        for (const Question& question : *list) CHECK(ids.insert(teach::id_of(question)).second);
      }
      shapes.insert(ids);
      CHECK(those_of<NumberQuestion>(copy).size() >= 2);
      for (const NumberQuestion& problem : those_of<NumberQuestion>(copy)) {
        CAPTURE(say(problem.prompt));
        CHECK_FALSE(problem.working.empty());
        CHECK(problem.value > 0);
        CHECK(teach::mark(problem, say(problem.answer)).verdict == "right");
      }
    }
    CHECK(shapes.size() == 1);
  }
}

TEST_CASE("Every sheet has multiple choice, with a reply to each option, and the right one moves about") {
  std::ptrdiff_t longest_is_right = 0;
  for (const auto& [subject, level, copies] : class_sets()) {
    CAPTURE(subject, level);
    std::set<long> places;
    for (const print::Copy& copy : copies) {
      const ChoiceQuestion choice = those_of<ChoiceQuestion>(copy).at(0);
      places.insert(std::ranges::find(choice.options, choice.right, &teach::Option::id) - choice.options.begin());
    }
    CHECK(places == std::set<long>{0, 1, 2});
    const ChoiceQuestion choice = those_of<ChoiceQuestion>(copies[0]).at(0);
    for (const teach::Option& option : choice.options) CHECK_FALSE(say(option.reply).empty());
    longest_is_right += std::ranges::all_of(choice.options, [&](const teach::Option& option) {
      return option.id == choice.right ||
             characters_in(say(option.text)) < characters_in(say(*teach::answer_to(choice)));
    });
  }
  // Or a student could pass by measuring.
  CHECK(longest_is_right * 5 <= std::ssize(class_sets()) * 2);
}

TEST_CASE("No question in words is on the sheets of two subjects or levels") {
  std::map<std::string, std::string> owners;
  for (const auto& [subject, level, copies] : class_sets()) {
    std::vector<words::Message> prompts;
    for (const auto& asked : those_of<teach::WordsQuestion>(copies[0])) prompts.push_back(asked.prompt);
    for (const auto& asked : those_of<teach::Inquiry>(copies[0])) prompts.push_back(asked.predict);
    for (const auto& asked : those_of<ChoiceQuestion>(copies[0])) prompts.push_back(asked.prompt);
    CAPTURE(subject, level);
    CHECK(prompts.size() == 3);
    for (const words::Message& prompt : prompts) CHECK(owners.emplace(say(prompt), subject).second);
  }
}

TEST_CASE("Every inquiry is short, and asks about an input whose effect the picture does not show already") {
  for (const auto& [subject, level, copies] : class_sets()) {
    const Value& plan = print::sheet_plan(subject);
    const base::Result<const labs::Lab*> lab = labs::find_lab(subject);
    for (const Value& inquiry : plan["inquiries"][level].items()) {
      CAPTURE(subject, level, inquiry);
      // The lengths are what a printed sheet has room for.
      for (const auto& [key, longest] : {std::pair{"predict", 130}, {"try", 80}, {"explain", 80}, {"note", 240}}) {
        const std::string line = say(print::subject_text(subject)("inquiries." + inquiry["id"].text() + "." + key));
        CHECK((!line.empty() && characters_in(line) <= longest));
      }
      if (!lab) continue;
      for (const Value& key : inquiry["changes"].items()) CHECK((*lab)->find_input(key.text()) != nullptr);
      CHECK(std::ranges::any_of(inquiry["changes"].items(), [&](const Value& key) {
        return std::ranges::count(plan["picture_sweeps"].items(), key) == 0;
      }));
    }
  }
}

TEST_CASE("A child's problems have small whole answers, which must be exact") {
  for (const auto& [subject, level, copies] : class_sets()) {
    if (level != "young") continue;
    for (const print::Copy& copy : copies) {
      for (const NumberQuestion& problem : those_of<NumberQuestion>(copy)) {
        CAPTURE(subject, problem.id, problem.value);
        CHECK((problem.value == std::floor(problem.value) && problem.value <= 200 && problem.tolerance == 0));
      }
    }
  }
}
