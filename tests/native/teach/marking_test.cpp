#include "teach/marking.hpp"

#include <set>

#include "labs/lab.hpp"
#include "print/sheet.hpp"
#include "support.hpp"

using namespace coldplate;
using namespace coldplate::testing;

namespace {

using teach::NumberQuestion;
using teach::Question;

std::string verdict(const Question& question, std::string_view typed) { return teach::mark(question, typed).verdict; }

Question own(const char* answer, const char* unit = "", double tolerance = 0.02) {
  return teach::question_of({.prompt = "?", .answer = answer, .unit = unit, .tolerance = tolerance});
}

std::vector<NumberQuestion> problems(const print::Copy& copy) {
  std::vector<NumberQuestion> found;
  for (const Question& question : copy.questions.at(0)) {
    if (const auto* number = std::get_if<NumberQuestion>(&question)) found.push_back(*number);
  }
  return found;
}

print::Sheet sheet(const std::string& options) {
  const base::Result<print::Sheet> made = print::sheet(json(options));
  if (!made) FAIL(made.problem().message);
  return *made;
}

}  // namespace

TEST_CASE("An answer is right however it is typed") {
  for (const char* typed :
       {"1120", "1,120", "1 120 GB", "1.12 TB", "1,12 tb", "about 1100", "= 1120.", "1.12 x 10^3", "1.12 × 10³"})
    CHECK(verdict(own("1120", "GB"), typed) == "right");
  CHECK(verdict(own("6.3e24", "FLOP"), "6.3×10²⁴ flop") == "right");
  CHECK(verdict(own("5000", "US dollars"), "$5,000") == "right");
  CHECK(verdict(own("1 homes"), "1 home") == "right");
  CHECK(verdict(own("0,5"), "1/2") == "right");
  CHECK(verdict(own("140GB"), "140") == "right");
  CHECK(verdict(own("20%"), "20 %") == "right");
}

TEST_CASE("Marking reads numbers as fields do, from teacher and student alike") {
  for (const char* half : {"½", "1/2", "٠٫٥", "०.५", "\u200f0.5", "5×10⁻¹", "2⁻¹"}) {
    CAPTURE(half);
    CHECK(verdict(own("0.5"), half) == "right");
    CHECK(std::get<NumberQuestion>(own(half)).value == 0.5);
    CHECK(std::get<NumberQuestion>(own(half)).unit.empty());
  }
  CHECK(verdict(own("1½ kW"), "about 1500 watt") == "right");
  CHECK(verdict(own("500", "GB"), "1/2 TB") == "right");
  CHECK(verdict(own("70 Mrd"), "70 billion") == "right");
  CHECK(verdict(own("5 m²"), "5 m²") == "right");
  CHECK(verdict(own("5000", "homes"), "5k homes") == "right");
  CHECK(verdict(own("5", "GPUs"), "GPUs = 5!") == "right");
  CHECK(verdict(own("2 €"), "€2") == "right");
  CHECK(verdict(own("5000", "a year"), "about 5,000 dollars a year.") == "right");
  CHECK(verdict(own("2", "GB"), "$2") == "unreadable");
  CHECK(verdict(own("40", "kW"), "४०,०००") == "wrong");
}

TEST_CASE("A hedge is passed over whatever marks the unit holds, and never joins two numbers") {
  CHECK(verdict(own("6", "kW (peak)"), "about 6 kW (peak).") == "right");
  CHECK(verdict(own("6", "kW (peak)"), "about 7 kW (peak)") == "wrong");
  for (const char* two : {"5~6", "1/2=0.5", "5 ≈ 500"}) {
    CAPTURE(two);
    CHECK(std::holds_alternative<teach::WordsQuestion>(own(two)));
  }
  CHECK(verdict(own("56"), "5~6") == "unreadable");
}

TEST_CASE("An answer outside its tolerance is wrong, and words are not marked") {
  CHECK(verdict(own("100"), "102") == "right");
  CHECK(verdict(own("100"), "102.1") == "wrong");
  CHECK(verdict(own("100", "", 0), "100.5") == "wrong");
  CHECK(verdict(own("0"), "0.001") == "wrong");
  CHECK(verdict(own("32.5", "kW"), "32,500") == "wrong");
  CHECK(verdict(own("1.125"), "1,125") == "right");
  CHECK(verdict(own("$240"), "240") == "right");
  CHECK(verdict(own("3D"), "3") == "written");
  CHECK(verdict(own("100"), "lots") == "unreadable");
  CHECK(verdict(own("100"), " ") == "empty");
  CHECK(verdict(own("3 because it must fit"), "3") == "written");
}

TEST_CASE("A count of GPUs must be exact, and an estimate may be as rounded as the lab shows it") {
  const std::vector<NumberQuestion> asked = problems(
      sheet(R"({"lab": "gpu-memory", "inputs": {"params_b": 671, "bits": 16, "gpu_memory_gb": 80}})").copies[0]);
  // 671 × 2 = 1,342 GB, and 671 × 16 / 72 = 149.1 GPUs.
  CHECK(verdict(asked.at(0), "1.3 TB") == "right");
  CHECK(verdict(asked.at(0), "1.4 TB") == "wrong");
  CHECK(verdict(asked.at(2), "150 GPUs") == "right");
  CHECK(verdict(asked.at(2), "149") == "wrong");
}

TEST_CASE("Every answer in every key is marked right") {
  for (const labs::Lab& lab : labs::all_labs()) {
    for (const char* level : {"young", "school", "college"}) {
      const print::Sheet set =
          *print::sheet(Value::record({{"lab", lab.id}, {"level", level}, {"copies", 8}, {"figures", false}}));
      for (const print::Copy& copy : set.copies) {
        // Version 1 leads with it, and a lab that came later has no questions of that version.
        const auto inquiry = std::ranges::find_if(copy.questions[0], [](const Question& question) {
          return std::holds_alternative<teach::Inquiry>(question);
        });
        const bool came_later =
            lab.id == "my-machine" || lab.id == "answer-cost" || lab.id == "parallelism" || lab.id == "attention";
        CHECK((came_later ? inquiry != copy.questions[0].end() : inquiry == copy.questions[0].begin()));
        for (const NumberQuestion& question : problems(copy)) {
          CAPTURE(worded(Question(question)));
          CHECK(verdict(question, say(question.answer)) == "right");
        }
      }
    }
  }
}

TEST_CASE("Each sheet of a class set is the one that its seed gives alone") {
  const print::Sheet set =
      sheet(R"({"setup": {"lab": "gpu-memory", "inputs": {"params_b": 9.5}}, "seed": 5, "copies": 200})");
  REQUIRE(set.copies.size() == 200);
  CHECK(worded(set.copies[37]) ==
        worded(sheet(R"({"setup": {"lab": "gpu-memory", "inputs": {"params_b": 9.5}}, "seed": 42})").copies[0]));
  std::set<std::string> different;
  for (const print::Copy& copy : set.copies) {
    CHECK_THAT(say(problems(copy)[0].prompt), ContainsSubstring("9.5 billion"));
    different.insert(base::to_json(worded(copy.questions)));
  }
  CHECK(different.size() > 10);
  CHECK(print::sheet(json(R"({"lab": "power", "copies": 201})")).problem().field == "copies");
}

TEST_CASE("No question asks a student to move an input that is locked") {
  const print::Sheet made =
      sheet(R"({"setup": {"lab": "gpu-memory", "locked": "params_b bits gpu_memory_gb working_room"}})");
  CHECK(std::holds_alternative<NumberQuestion>(made.copies[0].questions[0][0]));
}

TEST_CASE("A tally counts what is answered, and scores what can be checked") {
  std::vector<teach::Reply> replies{{own("3"), "3"}, {own("4"), "5"}, {own("5"), "5"}, {own("Why"), "So"}};
  CHECK(teach::tally(replies).percent == 67);
  CHECK(teach::tally(replies).complete);
  replies.push_back({own("6"), ""});
  CHECK_FALSE(teach::tally(replies).complete);
}

TEST_CASE("A tally does not say how many are right while an answer is unchecked") {
  const auto told = [](bool unchecked) { return say(teach::tally({{own("3"), "3", unchecked ? "" : "3"}}).text); };
  CHECK(told(true) == "1 of 1 question answered.");
  CHECK_THAT(told(false), ContainsSubstring("1 was right first time"));
}

TEST_CASE("A teacher's value that leaves a question with no answer is not used in it") {
  const print::Copy copy = sheet(R"({"lab": "spec-sheet", "inputs": {"format": "fp8"}})").copies[0];
  CHECK(problems(copy).size() == 2);
  for (const NumberQuestion& question :
       problems(sheet(R"({"lab": "precision", "level": "college", "inputs": {"value": 1e5}})").copies[0]))
    CHECK_THAT(base::to_json(worded(question.working)), !ContainsSubstring("∞"));
}

TEST_CASE("A question's own figures are not swapped for the teacher's model, nor asked against a lock") {
  const print::Sheet training =
      sheet(R"({"lab": "training-memory", "level": "college", "inputs": {"model": "llama-3.1-70b"}})");
  CHECK_THAT(say(problems(training.copies[0]).at(1).prompt), ContainsSubstring("8B has 32 layers"));
  const auto asks_of_45_kw = [](const char* options) {
    return std::ranges::any_of(sheet(options).copies[0].questions[0], [](const teach::Question& question) {
      const auto* inquiry = std::get_if<teach::Inquiry>(&question);
      return inquiry != nullptr && say(inquiry->predict).find("45 kW") != std::string::npos;
    });
  };
  CHECK(asks_of_45_kw(R"({"lab": "fill-rack"})"));
  CHECK_FALSE(asks_of_45_kw(R"({"setup": {"lab": "fill-rack", "inputs": {"rack": "ordinary"}, "locked": "rack"}})"));
}

TEST_CASE("Each sheet's QR code opens its own questions, though the teacher has left one blank") {
  const print::Sheet set =
      sheet(R"({"lesson": {"steps": [{"setup": {"lab": "gpu-memory"}, "questions": [{"prompt": " "}]}]},
                              "copies": 3, "base": "https://school.example/"})");
  for (const print::Copy& copy : set.copies)
    CHECK(worded(print::sheet(Value::record({{"link", copy.qr}}))->copies[0].questions) == worded(copy.questions));
}

TEST_CASE("A teacher's answer may have a one-letter unit hard against it") {
  CHECK(verdict(own("700W"), "0.7 kW") == "right");
  CHECK(verdict(own("42U"), "42") == "right");
  CHECK(std::holds_alternative<teach::WordsQuestion>(own("3D")));
}

TEST_CASE("A sheet fits the same number of letters in any alphabet") {
  const auto overflows = [](const char* letter, int count) {
    std::string note;
    for (int index = 0; index < count; ++index) note += letter;
    const std::string step = R"({"setup": {"lab": "power"}, "note": ")" + note + R"("})";
    return sheet(R"({"lesson": {"steps": [)" + step + "," + step + "," + step + "," + step + "]}}").overflows;
  };
  CHECK(overflows("d", 960) == false);
  CHECK(overflows("д", 960) == false);
}

TEST_CASE("A sheet's inputs need suit only one of a lesson's labs") {
  const std::string lesson =
      R"({"lesson": {"steps": [{"setup": {"lab": "gpu-memory"}}, {"setup": {"lab": "power"}}]},)";
  CHECK(sheet(lesson + R"("inputs": {"params_b": 8}})").sections.size() == 2);
  CHECK(print::sheet(json(lesson + R"("inputs": {"param": 8}})")).problem().field == "param");
  CHECK_THAT(print::sheet(json("{}")).problem().message, ContainsSubstring("a lab or an exhibit"));
}
