#include "state/story_state.hpp"

#include <algorithm>

#include "state/stories/one_question.hpp"
#include "state/stories/one_step.hpp"

namespace coldplate::assets {
const base::Value& story_content();
}

namespace coldplate::state {
namespace {

using base::Value;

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
  static const std::vector<labs::Lab> stories{one_question(), one_step()};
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
  if (const Value& id = changes["story"]; !id.is_null()) {
    const auto found = find_story(id);
    if (!remarks.accept(found)) return;
    if (*found != settings.lab) *this = StoryState(**found);
  }
  Value own = Value::record();
  for (const auto& [key, value] : changes.fields()) {
    if (key == "inputs" || key == "locked" || key == "hide") {
      own.set(key, value);
    } else if (key != "story" && key != "time" && key != "playing") {
      remarks.problems.push_back(base::refuse_key(key, {"story", "inputs", "locked", "hide", "time", "playing"}));
    }
  }
  settings.merge_settings(own, remarks);
  if (!changes["time"].is_null()) {
    const auto read = base::read_number("time", changes["time"], {.min = 0, .max = 1e9});
    if (remarks.accept(read)) time = read->number;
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

Changed<StoryState> story_command(const StoryState& state, const Command& command) {
  StoryState next = state;
  Remarks remarks;
  const Value value = command.value.value_or(Value());
  const sim::Timeline timeline = telling_of(state)->timeline();
  if (command.id == "set") {
    next.merge(value, remarks);
    const sim::Timeline after = telling_of(next)->timeline();
    const bool stays = value.has("inputs") && value["time"].is_null() && next.settings.lab == state.settings.lab;
    next.time = stays ? after.time_of(timeline.at(state.time)) : std::min(next.time, after.seconds());
    return {remarks, next};
  }
  const double end = timeline.seconds();
  if (command.id == "type") {
    next.settings.take_from_visitor(Value::record({{command.key.value_or(""), value}}), remarks);
    next.time = telling_of(next)->timeline().time_of(timeline.at(state.time));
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
