// A story widget: its state, its panel and its frames.
#include "lab_types.hpp"
#include "state/story_panel.hpp"

namespace {

using namespace coldplate;
using namespace coldplate::labs;
using namespace coldplate::state;
using namespace coldplate::wasm;

EMSCRIPTEN_DECLARE_VAL_TYPE(Total);

template <std::vector<std::string> LabState::* List>
struct Keys {
  static std::vector<std::string> get(const StoryState& state) { return state.settings.*List; }
  static void set(StoryState& state, const std::vector<std::string>& keys) { state.settings.*List = keys; }
};

void bind_state() {
  record<StoryState>("StoryState")
      .field(
          "story", +[](const StoryState& state) { return std::string(state.story().id); },
          +[](StoryState& state, const std::string& id) { state.settings.lab = *find_story(id); })
      .field(
          "inputs", +[](const StoryState& state) { return state.settings.inputs; },
          +[](StoryState& state, const Inputs& inputs) { state.settings.inputs = inputs; })
      .field("locked", &Keys<&LabState::locked>::get, &Keys<&LabState::locked>::set)
      .field("hide", &Keys<&LabState::hide>::get, &Keys<&LabState::hide>::set)
      .field("time", &StoryState::time)
      .field("playing", &StoryState::playing);
  record<Changed<StoryState>>("StoryChanged")
      .field("state", &Changed<StoryState>::state)
      .field("problems", &Changed<StoryState>::problems)
      .field("notices", &Changed<StoryState>::notices);
}

void bind_told() {
  register_type<Total>("number | null");
  record<ToldChapter>("Chapter")
      .field("id", &ToldChapter::id)
      .field("exhibit", &ToldChapter::exhibit)
      .field("start", &ToldChapter::start)
      .field("end", &ToldChapter::end)
      .field("realSeconds", &ToldChapter::real_seconds)
      .field("title", &ToldChapter::title)
      .field("caption", &ToldChapter::caption);
  record<Totals>("Totals")
      .field("wh", COLDPLATE_AS(Total, &Totals::wh))
      .field("water_ml", COLDPLATE_AS(Total, &Totals::water_ml))
      .field("co2_g", COLDPLATE_AS(Total, &Totals::co2_g));
  record<ReceiptLine>("ReceiptLine")
      .field("id", &ReceiptLine::id)
      .field("label", &ReceiptLine::label)
      .field("amount", &ReceiptLine::amount)
      .field("everyday", &ReceiptLine::everyday);
  record<Receipt>("Receipt")
      .field("title", &Receipt::title)
      .field("subtitle", &Receipt::subtitle)
      .field("lines", &Receipt::lines)
      .field("leftOut", &Receipt::left_out);
  record<Told>("Told")
      .field("title", &Told::title)
      .field("seconds", &Told::seconds)
      .field("chapters", &Told::chapters)
      .field("totals", &Told::totals)
      .field("receipt", &Told::receipt)
      .field("warnings", &Told::warnings);
}

void bind_panel() {
  register_type<Strokes>("number[][]");
  register_type<std::vector<Strokes>>("number[][][]");
  record<Pick>("Pick")
      .field("key", &Pick::key)
      .field("label", &Pick::label)
      .field("choices", &Pick::choices)
      .field("value", &Pick::value)
      .field("locked", &Pick::locked);
  record<Stretch>("Stretch").field("label", &Stretch::label).field("share", &Stretch::share);
  record<Booking>("Booking")
      .field("lane", &Booking::lane)
      .field("kind", &Booking::kind)
      .field("start", &Booking::start)
      .field("end", &Booking::end);
  record<StoryPanel>("StoryPanel")
      .field("told", &StoryPanel::told)
      .field("picks", &StoryPanel::picks)
      .field("question", &StoryPanel::question)
      .field("answer", &StoryPanel::answer)
      .field("phases", &StoryPanel::phases)
      .field("timetable", &StoryPanel::timetable)
      .field("icons", &StoryPanel::icons)
      .field("labLink", &StoryPanel::lab_link);
  record<Reading>("Reading").field("amount", &Reading::amount).field("decimals", &Reading::decimals);
  record<StoryFrame>("StoryFrame")
      .field("chapter", &StoryFrame::chapter)
      .field("clock", &StoryFrame::clock)
      .field("clockUnit", &StoryFrame::clock_unit)
      .field("pace", &StoryFrame::pace)
      .field("cut", &StoryFrame::cut)
      .field("written", &StoryFrame::written)
      .field("count", &StoryFrame::count)
      .field("making", &StoryFrame::making)
      .field("read", &StoryFrame::read)
      .field("meter", &StoryFrame::meter)
      .field("receipt", &StoryFrame::receipt)
      .field("cue", &StoryFrame::cue)
      .field("notes", &StoryFrame::notes);
}

}  // namespace

EMSCRIPTEN_BINDINGS(story) {
  bind_state();
  bind_told();
  bind_panel();
  function("firstStory", +[] { return StoryState(); });
  function("storyCommand", &story_command);
  function("storyPanel", &story_panel);
  function("storyFrame", &story_frame);
}
