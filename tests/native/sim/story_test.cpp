#include <algorithm>
#include <numeric>

#include "base/random.hpp"
#include "estimate/catalogue.hpp"
#include "state/code.hpp"
#include "state/link.hpp"
#include "state/setup.hpp"
#include "state/stories/one_question.hpp"
#include "state/story_set.hpp"
#include "support.hpp"

using namespace coldplate;
using namespace coldplate::state;
using namespace coldplate::testing;
using namespace base::units;

namespace {

StoryState story_with(const Value& inputs) {
  Remarks remarks;
  StoryState state;
  state.merge(Value::record({{"inputs", inputs}}), remarks);
  REQUIRE(remarks.problems.empty());
  return state;
}

StoryState after(const StoryState& state, const char* id, const Value& value = {}, const char* key = "") {
  return story_command(state, {id, value, key}).state;
}

Value random_inputs(base::Random& random) {
  const auto one_of = [&](std::vector<Value> all) { return all[random.below(all.size())]; };
  return Value::record({{"params_b", one_of({0.5, 8, 32, 70, 405})},
                        {"bits", one_of({4, 8, 16})},
                        {"accelerator", one_of({"h100_sxm", "b200", "mi300x", "a100_80gb_sxm"})},
                        {"gpus", one_of({1, 2, 4, 8})},
                        {"users", one_of({1, 3, 32, 500})},
                        {"prompt_tokens", std::round(random.between(1, 9000))},
                        {"answer_tokens", one_of({1, 2, 3, 20, 400, 30'000})}});
}

const ToldChapter& chapter_named(const Told& told, const char* id) {
  return *std::ranges::find(told.chapters, id, &ToldChapter::id);
}

// All that is drawn or written.
std::string shown_by(const StoryFrame& frame) {
  const sim::Cue& cue = frame.cue;
  Value all = Value::list({frame.chapter, frame.clock.amount, say(frame.pace), frame.written, say(frame.count),
                           frame.making, say(frame.read), cue.set.exhibit, cue.yaw, cue.pitch, cue.zoom, cue.nearness,
                           cue.level, cue.seconds, cue.travelled, cue.streaming, cue.glow, cue.exchanging, cue.heat});
  for (const Reading& reading : frame.meter) all.push(reading.amount);
  for (const float share : cue.leaving) all.push(share);
  for (const Message& note : frame.notes) all.push(say(note));
  return base::to_json(all);
}

}  // namespace

TEST_CASE("The timeline's seconds, bytes and joules add up to what the labs say") {
  base::Random random(1);
  for (int round = 0; round < 150; ++round) {
    const Value inputs = random_inputs(random);
    CAPTURE(inputs);
    const double tokens = inputs["answer_tokens"].number();
    const double context = inputs["prompt_tokens"].number() + tokens;
    Value for_serving = inputs;
    for_serving.erase("prompt_tokens");
    const Value serving = evaluated("serving", for_serving.set("context", context));
    const Value cost = evaluated("answer-cost", inputs);

    StoryState state = story_with(inputs);
    const Told told = tell(state);
    CHECK_THAT(chapter_named(told, "prompt").real_seconds,
               WithinRel(number_of(serving, "first_token_ms") / 1000, 1e-9));
    CHECK_THAT(chapter_named(told, "word").real_seconds + chapter_named(told, "answer").real_seconds,
               WithinRel(tokens / number_of(serving, "tokens_per_s"), 1e-9));

    // Each token reads all the weights but the input table, and everyone's cache as it stands halfway through.
    const QuestionTelling telling(state);
    const double weights = number_of(serving, "weights_gb");
    const double cache = number_of(serving, "kv_gb") * (context - tokens / 2) / context;
    const sim::Progress end = telling.story().at(told.seconds);
    CHECK(end.tokens == tokens);
    CHECK(end.read.in(gigabyte) / tokens <= 1.001 * (weights + cache));
    CHECK(end.read.in(gigabyte) / tokens >= 0.9 * (weights + cache));
    CHECK_THAT(std::reduce(telling.story().phases().begin(), telling.story().phases().end()), WithinRel(1, 1e-12));

    state.time = told.seconds;
    const StoryFrame last = story_frame(state, false);
    CHECK_THAT(last.clock.amount, WithinAbs(number_of(cost, "seconds"), 1e-6 + 1e-9 * last.clock.amount));
    CHECK(last.written == 1);
    for (size_t index = 0; const char* output : {"wh", "water_ml", "co2_g"})
      CHECK(last.meter.at(index++).amount == number_of(cost, output));
    CHECK(told.totals.wh == cost.at("outputs.wh.value"));
  }
}

TEST_CASE("Chapters follow one another, and nothing on the meter or the clock ever goes back") {
  base::Random random(2);
  for (int round = 0; round < 25; ++round) {
    StoryState state = story_with(random_inputs(random));
    CAPTURE(state.to_value());
    const Told told = tell(state);
    CHECK(told.seconds >= 60);
    CHECK(told.seconds <= 130);
    for (double start = 0; const ToldChapter& chapter : told.chapters) {
      CHECK(chapter.start == start);
      CHECK(chapter.end - chapter.start >= 4.99);
      start = chapter.end;
    }
    const QuestionTelling telling(state);
    sim::Progress before;
    for (int step = 0; step <= 400; ++step) {
      const sim::Progress now = telling.story().at(told.seconds * step / 400);
      REQUIRE((now.moment.real >= before.moment.real && now.tokens >= before.tokens && now.read >= before.read &&
               now.spent >= before.spent && now.spent <= 1));
      before = now;
    }
  }
}

TEST_CASE("Scrubbing to a time gives the same frame as playing to it") {
  base::Random random(3);
  for (int round = 0; round < 6; ++round) {
    const StoryState fresh = story_with(random_inputs(random));
    StoryState played = after(fresh, "play");
    while (played.playing) {
      played = after(played, "tick", random.between(0, 3));
      const StoryState scrubbed = after(after(fresh, "seek", random.between(0, 90)), "seek", played.time);
      REQUIRE(shown_by(story_frame(scrubbed, false)) == shown_by(story_frame(played, false)));
    }
    CHECK(played.time == tell(fresh).seconds);
    CHECK(after(played, "play").time == 0);
    CHECK(after(played, "loop", 0.1).time == 0);
  }
}

TEST_CASE("It takes about 90 seconds. A larger model lights more GPUs and streams for longer, and a crowd costs less") {
  const Told large = tell(StoryState());
  const Told small = tell(story_with(json(R"({"params_b": 8})")));
  CHECK_THAT(large.seconds, WithinAbs(90, 8));
  CHECK(large.totals.wh == evaluated("answer-cost").at("outputs.wh.value"));
  CHECK(chapter_named(large, "answer").real_seconds > 2 * chapter_named(small, "answer").real_seconds);
  CHECK(large.seconds > small.seconds);
  const auto lit = [](const char* inputs) {
    const StoryState state = story_with(json(inputs));
    return story_frame(after(state, "seek", chapter_named(tell(state), "server").start), false).cue.lit;
  };
  CHECK(lit(R"({"params_b": 8})") == 1);
  CHECK(lit("{}") == 2);
  CHECK(tell(story_with(json(R"({"users": 2})"))).totals.wh.number() > 5 * large.totals.wh.number());
}

TEST_CASE("A choice keeps the place in the chapter, a step goes by chapters, and a still is the same all through one") {
  const Told told = tell(StoryState());
  const ToldChapter& word = chapter_named(told, "word");
  const StoryState middle = after(StoryState(), "seek", (word.start + word.end) / 2);
  const StoryState small = after(middle, "type", "8", "params_b");
  const Told shorter = tell(small);
  CHECK_THAT(small.time,
             WithinRel((chapter_named(shorter, "word").start + chapter_named(shorter, "word").end) / 2, 1e-9));
  CHECK(after(middle, "step", 1).time == word.end);
  CHECK(after(middle, "step", -1).time == word.start);
  CHECK(after(after(middle, "step", -1), "step", -1).time == chapter_named(told, "prompt").start);
  CHECK(shown_by(story_frame(middle, true)) == shown_by(story_frame(after(middle, "step", -1), true)));
  CHECK(after(middle, "type", "capital", "question").settings.inputs.number("answer_tokens") == 20);
}

TEST_CASE("Every caption is worded at both depths, and each answer is as long as its tokens say") {
  for (const Value all = script_of(all_stories().front())["questions"]; const auto& [question, tokens] : all.fields()) {
    for (const char* depth : {"child", "engineer"}) {
      const StoryPanel panel = story_panel(story_with(Value::record({{"question", question}, {"depth", depth}})));
      for (const ToldChapter& chapter : panel.told.chapters) CHECK(say(chapter.caption).ends_with('.'));
      CHECK_THAT(std::ranges::count(say(panel.answer), ' ') + 1.0, WithinRel(0.75 * tokens.number(), 0.1));
    }
  }
}

TEST_CASE("A caption says only what is true of its inputs") {
  const auto caption = [](const char* inputs, const char* chapter) {
    return say(chapter_named(tell(story_with(json(inputs))), chapter).caption);
  };
  CHECK_THAT(caption("{}", "word"), ContainsSubstring("memory sets the pace"));
  CHECK_THAT(caption(R"({"question": "capital"})", "word"), ContainsSubstring("other people’s questions"));
  CHECK_THAT(caption("{}", "receipt"), ContainsSubstring("That is small"));
  CHECK_THAT(caption(R"({"users": 1, "answer_tokens": 32000})", "receipt"), ContainsSubstring("more than charging"));
  CHECK_THAT(caption(R"({"accelerator": "tpu_v5p"})", "receipt"), ContainsSubstring("not known"));
  CHECK_THAT(caption(R"({"accelerator": "tpu_v5p", "depth": "engineer"})", "heat"), !ContainsSubstring("?"));
  CHECK(caption(R"({"answer_tokens": 2})", "answer") == "That was the whole answer.");
  CHECK_THAT(caption(R"({"users": 1, "cooling": "dry"})", "answer"), ContainsSubstring("Nobody"));
}

TEST_CASE("A story is a set-up: it has a link and a code, and leads to the lab with its own figures") {
  const Value setup = json(R"({"story": "one-question", "inputs": {"question": "poem", "params_b": 8, "users": 2}})");
  const Value whole = *whole_setup(setup);
  CHECK(to_link(setup)->starts_with("stories/one-question.html#v=1&story=one-question&"));
  CHECK(from_link(*to_link(setup))->setup == whole);
  CHECK(from_link("stories/one-question.html#question=poem&params_b=8&users=2")->setup == whole);
  CHECK(*from_code(*to_code(setup)) == whole);
  const StoryPanel panel = story_panel(StoryState::from_value(whole));
  const Value lab = from_link(panel.lab_link)->setup;
  CHECK(evaluated("answer-cost", lab["inputs"]).at("outputs.wh.value") == panel.told.totals.wh);
  CHECK_THAT(whole_setup(json(R"({"story": "two-questions"})")).problem().message, ContainsSubstring("one-question"));
}

TEST_CASE("In each chapter's still, something is lit, and every note points at something in the picture") {
  const scene::Rect room{{0, 0}, {380, 280}};
  StoryState state;
  const Told told = tell(state);
  for (const ToldChapter& chapter : told.chapters) {
    CAPTURE(chapter.id);
    state.time = chapter.start;
    sim::Cue cue = story_frame(state, true).cue;
    const StorySet set(cue.set);
    CHECK(std::ranges::any_of(set.levels(cue), [](scene::Level level) { return level.lit > 0; }));
    const auto count_marks = [&] {
      chart::Chart marks(room.size.x, 0);
      set.mark(marks, cue, set.camera(cue, room.size, room), room, {380, 50});
      return marks.marks().size();
    };
    while (!cue.notes.empty()) {
      const size_t before = count_marks();
      cue.notes.pop_back();
      CHECK(count_marks() < before);
    }
  }
}
