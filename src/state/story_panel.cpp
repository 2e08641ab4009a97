#include "state/story_panel.hpp"

#include <algorithm>
#include <cmath>

#include "base/format.hpp"
#include "base/strings.hpp"
#include "labs/fair_digits.hpp"
#include "labs/read_inputs.hpp"
#include "state/query.hpp"
#include "state/stories/telling.hpp"

namespace coldplate::state {
namespace {

using namespace base::units;
using base::concat;
using base::Value;

Pick pick_of(const StoryState& state, const labs::Input& input, const Value& offered) {
  const words::Subject text = state.story().text();
  const Value& value = state.settings.inputs.values()[input.key];
  Pick pick{.key = std::string(input.key),
            .label = state.story().label_of(input),
            .value = value.is_text() ? value.text() : base::plain(value.number()),
            .locked = !state.settings.is_free(input)};
  if (input.is_choice()) pick.choices = labs::labelled_choices(state.story(), input);
  for (const auto& [name, number] : offered.fields())
    pick.choices.push_back({base::plain(number.number()), text(concat({"offers.", name}))});
  if (std::ranges::count(pick.choices, pick.value, &labs::Choice::id) == 0) {
    pick.choices.push_back(
        {pick.value, text(concat({"offers.other_", input.key}), {{"number", words::rounded(value.number())}})});
  }
  return pick;
}

// As someone would type it: only what differs from the lab's own start.
std::string lab_link(const StoryState& state) {
  const labs::Inputs usual = labs::default_inputs(state.story());
  Value changed = Value::record();
  for (const auto& [key, value] : state.settings.inputs.values().fields()) {
    const auto follows = state.story().find_input(key)->follows;
    const bool follows_there = key != "answer_tokens" && follows != nullptr;
    const Value there = follows_there ? follows(state.settings.inputs) : usual.values()[key];
    if (key != "question" && key != "depth" && value != there) changed.set(key, value);
  }
  return concat({"labs/", script_of(state.story())["lab"].text(), ".html", changed.fields().empty() ? "" : "#",
                 write_query(changed)});
}

// So that the last `digits` of it move.
int decimals_for(double amount, int digits) {
  return amount > 0 ? std::clamp(digits - 1 - static_cast<int>(std::floor(std::log10(amount))), 0, 12) : 0;
}

// A row of zeros says nothing to a reader, so the first moments are counted in millionths.
bool is_instant(const sim::Timeline& timeline, const sim::Moment& moment) {
  return moment.real < 0.01 * millisecond && timeline.chapters().front().slowdown() > 0;
}

Reading clock_of(const sim::Timeline& timeline, const sim::Moment& moment) {
  size_t last = moment.chapter;
  while (last > 0 && timeline.chapters()[last].slowdown() == 0) --last;
  const base::Duration unit = is_instant(timeline, moment) ? millisecond / 1000 : second;
  // No estimate deserves more than four figures.
  const int most = moment.real < second ? 12 : decimals_for(moment.real.in(unit), 4);
  return {moment.real.in(unit), std::max(1, std::min(most, decimals_for(timeline.chapters()[last].real.in(unit), 2)))};
}

Message pace_of(const sim::Chapter& chapter, const words::Subject& text) {
  const double slowdown = chapter.slowdown();
  if (slowdown == 0) return text("pace.held");
  const double times = labs::to_digits(std::max(slowdown, 1 / slowdown));
  if (times == 1) return text("pace.true");
  return text(slowdown > 1 ? "pace.slowed" : "pace.hurried", {{"times", words::rounded(times)}});
}

}  // namespace

Told tell(const StoryState& state) {
  const std::unique_ptr<Telling> telling = telling_of(state);
  const words::Subject text = state.story().text();
  const words::Args figures = telling->figures();
  Told told{.title = text("title"), .seconds = telling->timeline().seconds(), .totals = telling->totals()};
  for (const sim::Chapter& chapter : telling->timeline().chapters()) {
    const std::string key = "chapters." + chapter.id;
    const std::string usual = text(concat({key, ".", state.settings.inputs.choice("depth")})).text();
    told.chapters.push_back({chapter.id, telling->chapters().items()[told.chapters.size()]["exhibit"].text(),
                             chapter.start, chapter.end, chapter.real.in(second), text(key + ".title"),
                             Message(concat({usual, telling->exception_in(chapter)}), figures, usual)});
  }
  telling->sum_up(told);
  return told;
}

base::Result<Told> tell(const Value& story_id, const Value& inputs) {
  const auto story = find_story(story_id);
  if (!story) return story.problem();
  StoryState state(**story);
  Remarks remarks;
  state.settings.change_inputs(inputs, remarks);
  if (!remarks.problems.empty()) return remarks.problems.front();
  return tell(state);
}

StoryPanel story_panel(const StoryState& state) {
  StoryPanel panel{.told = tell(state), .lab_link = lab_link(state)};
  for (const auto& [key, offered] : script_of(state.story())["offers"].fields()) {
    const labs::Input& input = *state.story().find_input(key);
    if (state.settings.shows(input)) panel.picks.push_back(pick_of(state, input, offered));
  }
  telling_of(state)->furnish(panel);
  for (const labs::ReceiptLine& line : panel.told.receipt.lines) panel.icons.push_back(labs::cost_icon(line.id));
  return panel;
}

StoryFrame story_frame(const StoryState& state, bool still) {
  const std::unique_ptr<Telling> telling = telling_of(state);
  const sim::Timeline& timeline = telling->timeline();
  const double time = still ? telling->still_time(timeline.at(state.time).chapter) : state.time;
  const sim::Moment moment = timeline.at(time);
  const words::Subject text = state.story().text();
  StoryFrame frame{.chapter = static_cast<int>(moment.chapter),
                   .clock = clock_of(timeline, moment),
                   .clock_unit = text(is_instant(timeline, moment) ? "clock.millionths" : "clock.seconds"),
                   .pace = pace_of(timeline.chapters()[moment.chapter], text),
                   .receipt = telling->chapters().items()[moment.chapter]["receipt"].flag()};
  const double spent = telling->show(time, frame);
  const Totals totals = telling->totals();
  for (const Value* total : {&totals.wh, &totals.water_ml, &totals.co2_g}) {
    // It ends on the receipt's own two figures.
    if (total->is_number())
      frame.meter.push_back({total->number() * spent, decimals_for(total->number(), spent == 1 ? 2 : 4)});
  }
  return frame;
}

}  // namespace coldplate::state
