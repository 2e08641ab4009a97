// What holds for every lab, so that a new one gets these tests without asking.
#include <algorithm>
#include <cmath>

#include "base/random.hpp"
#include "labs/challenges.hpp"
#include "labs/chart_text.hpp"
#include "labs/evaluate.hpp"
#include "labs/questions.hpp"
#include "labs/read_inputs.hpp"
#include "support.hpp"

using namespace coldplate;
using namespace coldplate::labs;
using namespace coldplate::testing;

namespace {

enum class Pick { Stops, Corners };

Report report_for(const Lab& lab, const Value& inputs) {
  const InputsRead read = read_inputs(lab, inputs);
  if (!read.problems.empty()) FAIL(read.problems.front().message);
  return {lab, read.inputs};
}

Value random_inputs(const Lab& lab, Pick pick, base::Random& random) {
  Value inputs = Value::record();
  for (const Input& input : lab.inputs) {
    if (input.is_choice()) {
      // "custom" opens up more inputs than any other choice, so it comes up more often.
      const bool custom = std::ranges::count(input.choices, "custom", &Choice::id) > 0 && random.below(2) == 0;
      inputs.set(input.key, custom ? "custom" : input.choices[random.below(input.choices.size())].id);
    } else if (pick == Pick::Stops) {
      inputs.set(input.key, input.stops[random.below(input.stops.size())]);
    } else {
      inputs.set(input.key, random.below(2) == 0 ? input.rule.min : input.rule.max);
    }
  }
  return inputs;
}

Box extent_of(const Mark& label) {
  const float width = text_width(label.text, label.font);
  const float height = 0.8F * size_of(label.font);
  return {label.points[0].x - width * static_cast<float>(label.align) / 2, label.points[0].y - height / 2, width,
          height};
}

// The first thing wrong with a chart, or nothing.
std::string flaw_in(const Chart& chart) {
  const auto inside = [&](Point point) {
    return point.x >= -1 && point.y >= -1 && point.x <= chart.width() + 1 && point.y <= chart.height() + 1;
  };
  if (chart.marks().empty() || chart.marks().size() > 3000) return "no marks, or too many";
  std::vector<Box> labels;
  for (const Mark& mark : chart.marks()) {
    if (!std::ranges::all_of(mark.points, inside)) return "a mark lies outside: " + mark.text;
    if (mark.shape != Mark::Shape::Label) continue;
    const Box box = extent_of(mark);
    if (!inside({box.x, box.y}) || !inside({box.right(), box.bottom()})) return "a label is clipped: " + mark.text;
    for (const Box& other : labels) {
      if (box.x < other.right() && other.x < box.right() && box.y < other.bottom() && other.y < box.bottom()) {
        return "a label overlaps another: " + mark.text;
      }
    }
    labels.push_back(box);
  }
  return "";
}

}  // namespace

TEST_CASE("Every input has a label, and stops that rise within its range and include its default") {
  const Value described = describe_labs();
  for (const Value& lab : described.items()) {
    for (const Value& input : lab["inputs"].items()) {
      CAPTURE(lab["id"], input);
      for (const Value& choice : input["choices"].items()) CHECK_FALSE(choice["label"].text().empty());
      if (input.has("choices")) continue;
      const std::vector<Value>& stops = input["stops"].items();
      REQUIRE(stops.size() >= 2);
      CHECK(std::ranges::is_sorted(stops, {}, [](const Value& stop) { return stop.number(); }));
      CHECK(stops.front().number() >= input["min"].number());
      CHECK(stops.back().number() <= input["max"].number());
      CHECK(std::ranges::count(stops, input["default"]) == 1);
    }
  }
}

TEST_CASE("Every lab gives all its outputs, finite, and a tidy chart of steady height, at its stops and corners") {
  for (const Lab& lab : all_labs()) {
    base::Random random(1);
    const Report standard = report_for(lab, {});
    for (int round = 0; round < 120; ++round) {
      const Report report =
          round == 0 ? standard
                     : report_for(lab, random_inputs(lab, round % 2 == 0 ? Pick::Stops : Pick::Corners, random));
      CAPTURE(lab.id, report.inputs().values());
      REQUIRE(report.outputs().fields().size() == lab.outputs.size());
      for (const auto& [key, output] : report.outputs().fields()) REQUIRE(std::isfinite(output["value"].number()));
      REQUIRE_THAT(base::to_json(report.to_value()), !ContainsSubstring("NaN"));
      REQUIRE_FALSE(report.steps().items().empty());
      REQUIRE_FALSE(report.summary().empty());
      REQUIRE(report_for(lab, report.inputs().values()).to_value() == report.to_value());

      const float width = std::array{Chart::min_width, 326.0F, 620.0F}[round % 3];
      const Chart chart = draw_chart(report, width, round % 5 * 1.7);
      CAPTURE(width);
      REQUIRE(flaw_in(chart) == "");  // NOLINT(readability-container-size-empty): a failure shows the flaw.
      REQUIRE(chart.height() == draw_chart(standard, width).height());
    }
  }
}

TEST_CASE("Every challenge is met by its solution and not by the defaults") {
  for (const Lab& lab : all_labs()) {
    CAPTURE(lab.id);
    REQUIRE(lab.text().data("challenges").items().size() >= 2);
    for (const Value& challenge : lab.text().data("challenges").items()) {
      CAPTURE(challenge);
      CHECK(meets(report_for(lab, challenge["solution"]), challenge));
      CHECK_FALSE(meets(report_for(lab, {}), challenge));
    }
  }
}

TEST_CASE("Every lab sets questions at each level, with an answer and its working") {
  for (const Lab& lab : all_labs()) {
    for (const char* level : {"young", "school", "college"}) {
      for (uint64_t seed = 0; seed < 8; ++seed) {
        base::Random random(seed);
        const std::vector<Question> questions = set_questions(lab, level, random, {});
        CAPTURE(lab.id, level, seed);
        REQUIRE(questions.size() >= 2);
        for (const Question& question : questions) {
          CAPTURE(question.prompt);
          CHECK_FALSE(question.answer.empty());
          CHECK_FALSE(question.working.items().empty());
        }
      }
    }
  }
}

TEST_CASE("Marks survive the trip between the two binaries") {
  for (const Lab& lab : all_labs()) {
    const Value sent = marks_to_value(draw_chart(report_for(lab, {}), 400).marks());
    CHECK(marks_to_value(marks_from_value(sent)) == sent);
  }
}
