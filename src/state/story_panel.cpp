#include "state/story_panel.hpp"

#include <algorithm>
#include <cmath>

#include "base/format.hpp"
#include "base/strings.hpp"
#include "estimate/serving_layout.hpp"
#include "labs/accelerator_input.hpp"
#include "labs/read_inputs.hpp"
#include "labs/two_figures.hpp"
#include "sim/direction.hpp"
#include "state/query.hpp"

namespace coldplate::state {
namespace {

using namespace base::units;
using base::concat;
using base::Value;
using labs::two_figures;

constexpr std::array<const char*, sim::phase_count> phase_ids{"reading", "arithmetic", "exchanging", "other"};

Message size_of(base::Bytes bytes) { return labs::rounded(labs::to_digits(bytes.in(byte)) * byte); }

Message company(const estimate::ServingQuestion& question, const words::Subject& text, std::string_view key) {
  const double others = std::ceil(question.users) - 1;
  return text(concat({key, others > 0 ? ".others" : ".nobody"}), {{"others", others}});
}

// All that the captions may quote.
words::Args figures_of(const Telling& telling, const words::Subject& text) {
  const labs::Answered& answered = telling.answered;
  const estimate::ServingQuestion& question = answered.question;
  const estimate::ServingSpeed& speed = answered.work.speed;
  const estimate::ServingMemory memory = estimate::serving_memory(question, answered.chip);
  const double hall = telling.chapters->items().front()["count"].number();
  const auto& phases = telling.story.phases();
  return {
      {"hall_gpus", hall},
      {"gpus", question.gpus},
      {"chip", labs::name_of(answered.chip)},
      {"users", question.users},
      {"sharing", company(question, text, "sharing")},
      {"params", two_figures(question.model.total_params / 1e9)},
      {"bits", words::rounded(question.per_weight.in(bit))},
      {"layers", question.model.layers},
      {"weights", size_of(memory.weights)},
      {"weights_each", size_of(memory.weights_per_gpu)},
      {"read", size_of(telling.story.bytes_per_token())},
      {"bandwidth", labs::rounded(answered.chip.bandwidth, 3)},
      {"cache", labs::rounded(question.cache_per_token)},
      {"prompt_tokens", question.context - estimate::answer_tokens(question)},
      {"first_token", two_figures(speed.first_token)},
      {"token", two_figures(second / speed.likely)},
      {"tokens_per_s", two_figures(speed.likely)},
      {"words_per_s", two_figures(speed.likely * labs::words_in_a_token)},
      {"reading_share", words::percent(phases[0])},
      {"arithmetic_share", words::percent(phases[1])},
      {"watts", answered.chip.power
                    ? labs::rounded(labs::to_digits(answered.chip.power->in(watt)*answered.work.share_of_rated) * watt)
                    : "?"},
      {"pue", answered.site.pue},
      {"rejection", text(answered.site.cooling_litres_per_kwh > 0 ? "rejection.wet" : "rejection.dry")},
      {"energy", answered.footprint ? labs::energy_amount(answered.footprint->whole()) : "?"}};
}

// Where a chapter's usual caption would be untrue of these inputs, the ending of the key of one that is true.
std::string_view exception_in(const Telling& telling, const sim::Chapter& chapter) {
  const auto& used = telling.answered.footprint;
  const auto& phases = telling.story.phases();
  if (chapter.id == "word") return std::ranges::max(phases) > phases[0] ? "_crowded" : "";
  if (chapter.id == "answer") return chapter.slowdown() == 0 ? "_done" : "";
  if (!used) return "_unknown";
  return used->whole().in(watt * hour) > estimate::catalogue_entry("everyday", "phone_charge")["wh"].number() ? "_large"
                                                                                                              : "";
}

Totals totals_of(const labs::Answered& answered) {
  const auto& used = answered.footprint;
  return used ? Totals{used->whole().in(watt * hour), used->cooling_ml, used->grams_co2} : Totals{};
}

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
  return concat({"labs/answer-cost.html", changed.fields().empty() ? "" : "#", write_query(changed)});
}

// So that the last `digits` of it move.
int decimals_for(double amount, int digits) {
  return amount > 0 ? std::clamp(digits - 1 - static_cast<int>(std::floor(std::log10(amount))), 0, 12) : 0;
}

// A row of zeros says nothing to a reader, so the first moments are counted in millionths.
bool is_instant(const sim::Moment& moment) { return moment.real < 0.01 * millisecond; }

Reading clock_of(const sim::Timeline& timeline, const sim::Moment& moment) {
  size_t last = moment.chapter;
  while (last > 0 && timeline.chapters()[last].slowdown() == 0) --last;
  const base::Duration unit = is_instant(moment) ? millisecond / 1000 : second;
  return {moment.real.in(unit), std::max(1, decimals_for(timeline.chapters()[last].real.in(unit), 2))};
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
  const Telling telling(state);
  const labs::Inputs& inputs = state.settings.inputs;
  const words::Subject text = state.story().text();
  const words::Args figures = figures_of(telling, text);
  Told told{.title = text("title"),
            .seconds = telling.story.timeline().seconds(),
            .totals = totals_of(telling.answered),
            .receipt = labs::receipt_for(inputs, telling.answered)};
  for (const sim::Chapter& chapter : telling.story.timeline().chapters()) {
    const std::string key = "chapters." + chapter.id;
    const std::string usual = text(concat({key, ".", inputs.choice("depth")})).text();
    told.chapters.push_back({chapter.id, telling.chapters->items()[told.chapters.size()]["exhibit"].text(),
                             chapter.start, chapter.end, chapter.real.in(second), text(key + ".title"),
                             Message(concat({usual, exception_in(telling, chapter)}), figures, usual)});
  }
  if (!estimate::can_serve(telling.answered.question, telling.answered.chip))
    told.warnings.push_back(text("no_room", figures));
  return told;
}

base::Result<Told> tell(const Value& story_id, const Value& inputs) {
  if (const auto story = find_story(story_id); !story) return story.problem();
  StoryState state;
  Remarks remarks;
  state.settings.change_inputs(inputs, remarks);
  if (!remarks.problems.empty()) return remarks.problems.front();
  return tell(state);
}

StoryPanel story_panel(const StoryState& state) {
  const words::Subject text = state.story().text();
  const std::string asked = "questions." + state.settings.inputs.choice("question");
  StoryPanel panel{.told = tell(state),
                   .question = text(asked + ".tokens"),
                   .answer = text(asked + ".answer"),
                   .lab_link = lab_link(state)};
  for (const auto& [key, offered] : script_of(state.story())["offers"].fields()) {
    const labs::Input& input = *state.story().find_input(key);
    if (state.settings.shows(input)) panel.picks.push_back(pick_of(state, input, offered));
  }
  for (const Telling telling(state); const double share : telling.story.phases()) {
    panel.phases.push_back(
        {text(concat({"phases.", phase_ids[panel.phases.size()]}), {{"share", words::percent(share)}}), share});
  }
  for (const labs::ReceiptLine& line : panel.told.receipt.lines) panel.icons.push_back(labs::cost_icon(line.id));
  return panel;
}

StoryFrame story_frame(const StoryState& state, bool still) {
  const Telling telling(state);
  const sim::Timeline& timeline = telling.story.timeline();
  const sim::Progress progress =
      telling.story.at(still ? telling.still_time(timeline.at(state.time).chapter) : state.time);
  const size_t index = progress.moment.chapter;
  const Value& script = telling.chapters->items()[index];
  const words::Subject text = state.story().text();
  const estimate::ServingQuestion& question = telling.answered.question;
  const double tokens = estimate::answer_tokens(question);
  const double done = std::floor(progress.tokens);

  StoryFrame frame{.chapter = static_cast<int>(index),
                   .clock = clock_of(timeline, progress.moment),
                   .clock_unit = text(is_instant(progress.moment) ? "clock.millionths" : "clock.seconds"),
                   .pace = pace_of(timeline.chapters()[index], text),
                   .cut = script["cut"].flag(),
                   .written = done / tokens,
                   .count = text("count", {{"done", done}, {"all", tokens}}),
                   .receipt = script["receipt"].flag()};
  if (script["tokens"].is_number()) {
    const double all = labs::to_digits(telling.story.bytes_per_token().in(gigabyte));
    frame.making = progress.tokens - done;
    frame.read =
        text("read", {{"read", words::rounded(all * (progress.read_for_token / telling.story.bytes_per_token()), 1)},
                      {"all", words::rounded(all)}});
  }
  const Totals totals = totals_of(telling.answered);
  for (const Value* total : {&totals.wh, &totals.water_ml, &totals.co2_g}) {
    // It ends on the receipt's own two figures.
    if (total->is_number())
      frame.meter.push_back(
          {total->number() * progress.spent, decimals_for(total->number(), progress.spent == 1 ? 2 : 4)});
  }
  const estimate::Accelerator& chip = telling.answered.chip;
  const sim::Cast cast{question.gpus, estimate::serving_memory(question, chip).weights_per_gpu / chip.usable_memory};
  std::vector<std::string> notes;
  frame.cue = sim::direct(script, telling.story, progress, cast, notes);
  const words::Args figures = {{"gpus", question.gpus}, {"shared", company(question, text, "shared")}};
  for (const std::string& id : notes) frame.notes.push_back(text("notes." + id, figures));
  return frame;
}

}  // namespace coldplate::state
