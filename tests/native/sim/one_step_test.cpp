#include "labs/lab_rounds.hpp"
#include "state/code.hpp"
#include "state/link.hpp"
#include "state/setup.hpp"
#include "state/story_panel.hpp"
#include "state/story_set.hpp"

using namespace coldplate;
using namespace coldplate::state;
using namespace coldplate::testing;

namespace {

StoryState step_with(const Value& inputs) {
  return StoryState::from_value(Value::record({{"story", "one-step"}, {"inputs", inputs}}));
}

StoryFrame frame_in(StoryState state, const char* id, double share) {
  const Told told = tell(state);
  const ToldChapter& chapter = *std::ranges::find(told.chapters, id, &ToldChapter::id);
  state.time = std::lerp(chapter.start, chapter.end, share);
  return story_frame(state, false);
}

}  // namespace

TEST_CASE("A step's chapters add up to the lab's time, and its meter to the GPUs' energy, at any stops and corners") {
  const labs::Lab& lab = **labs::find_lab("parallelism");
  base::Random random(21);
  for (int round = 0; round < 80; ++round) {
    const labs::Report report = report_in_round(lab, round, random);
    CAPTURE(report.inputs().values());
    Value inputs = report.inputs().values();
    StoryState state = step_with(inputs.set("depth", round % 4 < 2 ? "child" : "engineer"));
    const StoryPanel panel = story_panel(state);
    double real = 0;
    for (const ToldChapter& chapter : panel.told.chapters) {
      real += chapter.real_seconds;
      CHECK(chapter.end - chapter.start >= 3.99);
      CHECK(say(chapter.caption).ends_with('.'));
    }
    CHECK_THAT(real, WithinRel(report.number("step_seconds"), 1e-9));
    CHECK(panel.told.warnings.empty() == (report.result().verdict == "fits"));
    for (double before = 0; state.time < panel.told.seconds; state.time += 3) {
      const double done = story_frame(state, false).making;
      REQUIRE((done >= before && done <= 1));
      before = done;
    }
    CHECK(story_frame(state, false).making == 1);
  }
  const double seconds = report_for("parallelism", "{}").number("step_seconds");
  CHECK_THAT(tell(step_with({})).totals.wh.number(), WithinRel(1024 * 700 * 1.1 * seconds / 3600, 1e-9));
  CHECK_THAT(tell(step_with({})).seconds, WithinAbs(60, 8));
}

TEST_CASE("The stages light one after another, all stop at a failure, and all come back") {
  const StoryState state = step_with({});
  const auto bright = [&](const char* id, double share) {
    return std::ranges::count(frame_in(state, id, share).cue.stages, 1.0F);
  };
  CHECK(bright("forward", 0.1) == 1);
  CHECK(bright("forward", 0.6) == 3);
  CHECK(frame_in(state, "slices", 0.5).cue.lit == 8);
  CHECK(frame_in(state, "failure", 0.9).cue.broken);
  CHECK(bright("failure", 0.9) == 0);
  CHECK(bright("restart", 0.9) == 4);
}

TEST_CASE("A step's captions say only what is true of its split") {
  const auto caption = [](const char* inputs, size_t chapter) {
    return say(tell(step_with(json(inputs))).chapters[chapter].caption);
  };
  CHECK_THAT(caption("{}", 1), ContainsSubstring("4 stages"));
  CHECK_THAT(caption(R"({"params_b": 1})", 1), !ContainsSubstring("stage"));
  CHECK_THAT(caption(R"({"params_b": 1})", 3), ContainsSubstring("by itself"));
  CHECK_THAT(caption(R"({"tensor": 16})", 3), ContainsSubstring("wait for the network"));
  CHECK_THAT(caption(R"({"gpus": 32, "tensor": 8, "pipeline": 4})", 4), ContainsSubstring("only one copy"));
}

TEST_CASE("Each chapter of a step can be staged, in the smallest hall and a large one") {
  const scene::Rect room{{0, 0}, {380, 280}};
  for (const char* inputs :
       {"{}", R"({"gpus": 1, "params_b": 1})", R"({"gpus": 64, "tensor": 1, "pipeline": 64})", R"({"gpus": 16384})"}) {
    const StoryState state = step_with(json(inputs));
    for (const char* id : {"deal", "forward", "backward", "sum", "failure"}) {
      CAPTURE(inputs, id);
      const sim::Cue cue = frame_in(state, id, 0.6).cue;
      const StorySet set(cue.set);
      chart::Chart marks(room.size.x, 0);
      set.mark(marks, cue, set.camera(cue, room.size, room), room, {});
      CHECK_FALSE(marks.marks().empty());
      CHECK(std::ranges::any_of(set.levels(cue), [](scene::Level level) { return level.lit > 0; }));
    }
  }
}

TEST_CASE("One story gives way to another, and a step has a link and a code, and leads to its lab") {
  const StoryState first = story_command(StoryState(), {"seek", 30}).state;
  const Value setup = json(R"({"story": "one-step", "inputs": {"params_b": 13, "gpus": 512}})");
  const StoryState second = story_command(first, {"set", setup}).state;
  CHECK(second.time == 0);
  CHECK(second.to_value() == *whole_setup(setup));
  CHECK(from_link(*to_link(setup))->setup == second.to_value());
  CHECK(*from_code(*to_code(setup)) == second.to_value());
  const Value lab = from_link(story_panel(second).lab_link)->setup;
  CHECK(lab["lab"] == "parallelism");
  for (const auto& [key, value] : lab["inputs"].fields()) CHECK(second.settings.inputs.values()[key] == value);
}
