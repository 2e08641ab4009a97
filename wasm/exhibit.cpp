// An exhibit widget: its state, its panel, and the model on its canvas, which a story draws on too.
#include "canvas.hpp"
#include "plain_data.hpp"
#include "state/exhibit_commands.hpp"
#include "state/exhibit_panel.hpp"
#include "state/structure.hpp"
#include "ui/exhibit_view.hpp"
#include "ui/story_view.hpp"

namespace {

using namespace coldplate;
using namespace coldplate::state;
using namespace coldplate::wasm;
using ui::ExhibitView;

EMSCRIPTEN_DECLARE_VAL_TYPE(View);
EMSCRIPTEN_DECLARE_VAL_TYPE(FramedCamera);

// As a Value, which leaves `frames` out where a struct would have it undefined.
FramedCamera camera_of(const ExhibitState& state) { return FramedCamera(to_js(state.to_value()["camera"])); }

void set_camera(ExhibitState& state, const FramedCamera& camera) {
  state.camera = camera.as<scene::Orbit>();
  state.framed = from_js(camera)["frames"].text();
}

// Fields that are there only while the visitor is inside.
template <double scene::Walker::* Field>
std::optional<double> while_inside(const ExhibitState& state) {
  return state.inside ? std::optional(state.walker.*Field) : std::nullopt;
}

template <double scene::Walker::* Field>
void set_walker(ExhibitState& state, std::optional<double> value) {
  state.walker.*Field = value.value_or(0);
}

void bind_state() {
  register_names<View>(view_names());
  register_optional<bool>();
  register_optional<double>();
  register_type<FramedCamera>("Camera & { frames?: string }");
  record<scene::Orbit>("Camera")
      .field("yaw", &scene::Orbit::yaw)
      .field("pitch", &scene::Orbit::pitch)
      .field("zoom", &scene::Orbit::zoom);
  record<ExhibitState>("ExhibitState")
      .field(
          "exhibit", +[](const ExhibitState& state) { return std::string(state.exhibit->id); },
          +[](ExhibitState& state, const std::string& id) { state = ExhibitState(**exhibits::find_exhibit(id)); })
      .field("variant", &ExhibitState::variant)
      .field("view", COLDPLATE_AS(View, &ExhibitState::view))
      .field(
          "part", +[](const ExhibitState& state) { return or_null(state.part); },
          +[](ExhibitState& state, const TextOrNull& part) {
            state.part = part.isNull() ? "" : part.as<std::string>();
          })
      .field("signal", &ExhibitState::signal)
      .field("labels", &ExhibitState::labels)
      .field("spin", &ExhibitState::spin)
      .field("compare", &ExhibitState::compare)
      .field("tour", &ExhibitState::tour)
      .field(
          "count",
          +[](const ExhibitState& state) {
            return state.exhibit->count.stops.empty() ? std::nullopt : std::optional(state.count);
          },
          +[](ExhibitState& state, std::optional<double> count) { state.count = count.value_or(state.count); })
      .field("tourStep", &ExhibitState::tour_step)
      .field("explode", &ExhibitState::explode)
      .field("cut", &ExhibitState::cut)
      .field("camera", &camera_of, &set_camera)
      .field(
          "inside", +[](const ExhibitState& state) { return state.inside ? std::optional(true) : std::nullopt; },
          +[](ExhibitState& state, std::optional<bool> inside) { state.inside = inside.value_or(false); })
      .field("along", &while_inside<&scene::Walker::along>, &set_walker<&scene::Walker::along>)
      .field("facing", &while_inside<&scene::Walker::facing>, &set_walker<&scene::Walker::facing>);
  record<Changed<ExhibitState>>("ExhibitChanged")
      .field("state", &Changed<ExhibitState>::state)
      .field("problems", &Changed<ExhibitState>::problems)
      .field("notices", &Changed<ExhibitState>::notices);
}

void bind_panel() {
  register_type<Icon>("number[][]");
  register_optional<Gauge>();
  record<Button>("Button")
      .field("id", &Button::id)
      .field("label", &Button::label)
      .field("keys", &Button::keys)
      .field("pressed", &Button::pressed)
      .field("icon", &Button::icon);
  record<Named>("Named").field("id", &Named::id).field("name", &Named::name).field("current", &Named::current);
  record<Caption>("Caption")
      .field("kicker", &Caption::kicker)
      .field("title", &Caption::title)
      .field("text", &Caption::text)
      .field("reached", &Caption::reached)
      .field("stops", &Caption::stops);
  record<LegendEntry>("LegendEntry")
      .field("label", &LegendEntry::label)
      .field("colour", &LegendEntry::colour)
      .field("icon", &LegendEntry::icon);
  record<Gauge>("Gauge")
      .field("share", &Gauge::share)
      .field("over", &Gauge::over)
      .field("stages", &Gauge::stages)
      .field("traffic", &Gauge::traffic)
      .field("text", &Gauge::text);
  record<ExhibitPanel>("ExhibitPanel")
      .field("title", &ExhibitPanel::title)
      .field("description", &ExhibitPanel::description)
      .field("variants", &ExhibitPanel::variants)
      .field("tour", &ExhibitPanel::tour)
      .field("views", &ExhibitPanel::views)
      .field("toggles", &ExhibitPanel::toggles)
      .field("camera", &ExhibitPanel::camera)
      .field("actions", &ExhibitPanel::actions)
      .field("shortcuts", &ExhibitPanel::shortcuts)
      .field("trail", &ExhibitPanel::trail)
      .field("sliders", &ExhibitPanel::sliders)
      .field("caption", &ExhibitPanel::caption)
      .field("legend", &ExhibitPanel::legend)
      .field("gauge", &ExhibitPanel::gauge)
      .field("parts", &ExhibitPanel::parts)
      .field("rebuilds", &ExhibitPanel::rebuilds)
      .field("shows", COLDPLATE_AS(Load, &ExhibitPanel::shows));
  record<PartFacts>("PartFacts")
      .field("id", &PartFacts::id)
      .field("number", &PartFacts::number)
      .field("name", &PartFacts::name)
      .field("facts", &PartFacts::facts)
      .field("connects", &PartFacts::connects);
  record<PartGroup>("PartGroup").field("name", &PartGroup::name).field("parts", &PartGroup::parts);
  record<FlowPath>("FlowPath").field("name", &FlowPath::name).field("steps", &FlowPath::steps);
  record<Structure>("Structure").field("tree", &Structure::tree).field("flows", &Structure::flows);
}

// What the page writes over the frame just drawn.
struct Label {
  int part = 0;
  scene::Rect box;
  bool dim = false;
  bool named = false;
};

struct Overlay {
  std::vector<Label> labels;
  ui::ScaleBar scale_bar;
  // The id of the exhibit in the picture, which on a journey is each in turn.
  std::string exhibit;
  // Of no size if there is none.
  scene::Rect callout;
};

ExhibitView& view() {
  if (subject == nullptr) subject = new ExhibitView();
  return *static_cast<ExhibitView*>(subject);
}

Overlay overlay() {
  Overlay last{
      .scale_bar = view().scale_bar(), .exhibit = std::string(view().exhibit_id()), .callout = view().callout()};
  for (const ui::PartLabel& label : view().labels())
    last.labels.push_back({label.placed.part, label.placed.box, label.dim(), label.named()});
  return last;
}

void bind_view() {
  record<ui::ShownExhibit>("ShownExhibit")
      .field("state", &ui::ShownExhibit::state)
      .field("room", &ui::ShownExhibit::room)
      .field("nameWidths", &ui::ShownExhibit::name_widths)
      .field("rightToLeft", &ui::ShownExhibit::right_to_left)
      .field("scaleBar", &ui::ShownExhibit::scale_bar)
      .field("filled", &ui::ShownExhibit::filled)
      .field("over", &ui::ShownExhibit::over)
      .field("stages", &ui::ShownExhibit::stages)
      .field("traffic", &ui::ShownExhibit::traffic)
      .field("calloutSize", &ui::ShownExhibit::callout_size)
      .field("still", &ui::ShownExhibit::still)
      .field("paused", &ui::ShownExhibit::paused)
      .field("travel", &ui::ShownExhibit::travel);
  record<Label>("Label")
      .field("part", &Label::part)
      .field("box", &Label::box)
      .field("dim", &Label::dim)
      .field("named", &Label::named);
  record<ui::ScaleBar>("ScaleBar")
      .field("millimetres", &ui::ScaleBar::millimetres)
      .field("corner", &ui::ScaleBar::corner);
  record<Overlay>("Overlay")
      .field("labels", &Overlay::labels)
      .field("scaleBar", &Overlay::scale_bar)
      .field("exhibit", &Overlay::exhibit)
      .field("callout", &Overlay::callout);
}

}  // namespace

EMSCRIPTEN_BINDINGS(exhibit) {
  bind_state();
  bind_panel();
  bind_view();
  function("firstExhibit", +[] { return ExhibitState(); });
  function("exhibitCommand", &exhibit_command);
  function("exhibitPanel", &exhibit_panel);
  function("exhibitStructure", &exhibit_structure);
  function("showExhibit", +[](const ui::ShownExhibit& shown) { view().show(shown); });
  function("overlay", &overlay);
  function("exhibitGauge", &gauge_of);

  record<ui::ShownStory>("ShownStory")
      .field("cue", &ui::ShownStory::cue)
      .field("room", &ui::ShownStory::room)
      .field("exit", &ui::ShownStory::exit)
      .field("playing", &ui::ShownStory::playing);
  function("showStory", +[](const ui::ShownStory& shown) { ui::show_story(subject, shown); });
}
