#include "state/story_state.hpp"

#include <algorithm>

#include "labs/model_input.hpp"

namespace coldplate::assets {
const base::Value& story_content();
}

namespace coldplate::state {
namespace {

using base::Value;

const Value& questions() { return assets::story_content()["one-question"]["questions"]; }

Value written_tokens(const labs::Inputs& inputs) { return questions()[inputs.choice("question")]; }

labs::Lab one_question() {
  labs::Input question{.key = "question", .initial = questions().fields().front().key, .resets = {"answer_tokens"}};
  for (const base::Field& field : questions().fields()) question.choices.push_back({field.key});
  labs::Lab story{.id = "one-question",
                  .inputs = {question, {.key = "depth", .initial = "child", .choices = {{"child"}, {"engineer"}}}},
                  .outputs = {{"wh", "Wh"}, {"water_ml", "mL"}, {"co2_g", "g"}},
                  .settle = labs::settle_model,
                  .folder = "stories",
                  .pieces = {"clock", "chat", "meter", "caption", "scrubber", "steps", "receipt", "share"}};
  for (labs::Input input : labs::answer_inputs()) {
    if (input.key == "answer_tokens") input.follows = written_tokens;
    // A code has room for every choice that a visitor is offered.
    input.assumption = !script_of(story)["offers"].has(input.key) && input.key != "country";
    story.inputs.push_back(input);
  }
  return story;
}

double time_of(const sim::Timeline& timeline, const sim::Moment& moment) {
  const sim::Chapter& chapter = timeline.chapters()[moment.chapter];
  return chapter.start + moment.share * (chapter.end - chapter.start);
}

// Back goes to the start of this chapter first, unless that has only just begun.
double stepped(const sim::Timeline& timeline, double time, int steps) {
  constexpr double just_begun = 1.5;
  const std::vector<sim::Chapter>& chapters = timeline.chapters();
  const auto now = static_cast<int>(timeline.at(time).chapter);
  const int wanted = now + steps + (steps < 0 && time - chapters[now].start > just_begun ? 1 : 0);
  return wanted >= std::ssize(chapters) ? timeline.seconds() : chapters[std::max(0, wanted)].start;
}

}  // namespace

const std::vector<labs::Lab>& all_stories() {
  static const std::vector<labs::Lab> stories{one_question()};
  return stories;
}

base::Result<const labs::Lab*> find_story(const Value& id) { return base::find_by_id("story", id, all_stories()); }

const Value& script_of(const labs::Lab& story) { return assets::story_content()[story.id]; }

StoryState StoryState::from_value(const Value& value) {
  StoryState state;
  Remarks none;
  state.merge(value, none);
  return state;
}

void StoryState::merge(const Value& changes, Remarks& remarks) {
  if (!changes.is_record() && !changes.is_null()) remarks.problems.push_back(base::refuse_record("state", changes));
  const sim::Moment moment = Telling(*this).story.timeline().at(time);
  Value own = Value::record();
  for (const auto& [key, value] : changes.fields()) {
    if (key == "inputs" || key == "locked" || key == "hide") {
      own.set(key, value);
    } else if (key == "story") {
      if (!value.is_null() && !remarks.accept(find_story(value))) return;
    } else if (key != "time" && key != "playing") {
      remarks.problems.push_back(base::refuse_key(key, {"story", "inputs", "locked", "hide", "time", "playing"}));
    }
  }
  settings.merge_settings(own, remarks);
  const sim::Timeline timeline = Telling(*this).story.timeline();
  if (own.has("inputs")) time = time_of(timeline, moment);
  if (!changes["time"].is_null()) {
    const auto read = base::read_number("time", changes["time"], {.min = 0, .max = 1e9});
    if (remarks.accept(read)) time = std::min(read->number, timeline.seconds());
  }
  if (!changes["playing"].is_null()) {
    if (const auto flag = base::read_flag("playing", changes["playing"]); remarks.accept(flag)) playing = *flag;
  }
}

Value StoryState::to_value() const {
  Value whole = Value::record({{"story", story().id}});
  for (const Value all = settings.to_value(); const auto& [key, value] : all.fields()) {
    if (key != "lab") whole.set(key, value);
  }
  return whole;
}

Telling::Telling(const StoryState& state)
    : chapters(&script_of(state.story())["chapters"]),
      answered(state.settings.inputs),
      story(*chapters, answered.question, answered.work) {}

double Telling::still_time(size_t chapter) const {
  return time_of(story.timeline(), {chapter, chapters->items()[chapter]["still"].number()});
}

Changed<StoryState> story_command(const StoryState& state, const Command& command) {
  StoryState next = state;
  Remarks remarks;
  const Value value = command.value.value_or(Value());
  if (command.id == "set") {
    next.merge(value, remarks);
    return {remarks, next};
  }
  const sim::Timeline timeline = Telling(state).story.timeline();
  const double end = timeline.seconds();
  if (command.id == "type") {
    next.settings.take_from_visitor(Value::record({{command.key.value_or(""), value}}), remarks);
    next.time = time_of(Telling(next).story.timeline(), timeline.at(state.time));
  } else if (command.id == "play") {
    next.playing = !state.playing;
    if (next.playing && state.time >= end) next.time = 0;
  } else if (command.id == "seek") {
    next.time = std::clamp(value.number(), 0.0, end);
  } else if (command.id == "step") {
    next.time = stepped(timeline, state.time, static_cast<int>(value.number()));
  } else if (state.playing || command.id == "loop") {
    next.time = state.time >= end && command.id == "loop" ? 0 : std::min(state.time + value.number(), end);
    next.playing = next.time < end || command.id == "loop";
  }
  return {remarks, next};
}

}  // namespace coldplate::state
