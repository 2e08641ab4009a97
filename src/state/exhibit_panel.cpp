#include "state/exhibit_panel.hpp"

#include <algorithm>
#include <cmath>

#include "base/strings.hpp"
#include "state/exhibit_commands.hpp"
#include "state/journey.hpp"
#include "words/figures.hpp"

namespace coldplate::assets {
const base::Value& icons();
}

namespace coldplate::state {
namespace {

using base::concat;
using base::Value;

Icon icon(std::string_view name) { return chart::strokes_of(assets::icons()["icons"][name]); }

Message control_name(std::string_view id) { return exhibits::shared_text()(concat({"controls.", id})); }

Button button(std::string_view id, std::optional<bool> pressed = {}) {
  Button made{.id = std::string(id), .label = control_name(id), .pressed = pressed, .icon = icon(id)};
  for (const Value& key : exhibits::shared_content()["keys"][id].items()) made.keys.push_back(key.text());
  return made;
}

// Being inside is offered as one more view.
std::string view_of(const ExhibitState& state) { return state.inside ? "inside" : state.view; }

std::vector<Slider> sliders(const ExhibitState& state) {
  std::vector<Slider> all;
  if (const bool exploded = state.view == "exploded"; !state.inside && (exploded || state.view == "cutaway")) {
    const char* id = exploded ? "explode" : "cut";
    const double share = exploded ? state.explode : state.cut;
    all.push_back({id, control_name(id), words::percent(share), share * exhibit_slider_steps, exhibit_slider_steps});
  }
  if (state.content("counted").flag()) {
    const std::vector<double>& stops = state.exhibit->count.stops;
    all.push_back({"count", state.text()("count.label"), state.text()("count.text", {{"count", state.count}}),
                   slider_position(stops, state.count), static_cast<int>(stops.size()) - 1});
  }
  return all;
}

// Outermost first, like the folders of a path.
std::vector<Named> trail(const ExhibitState& state) {
  std::vector<Named> all;
  for (const exhibits::Exhibit* exhibit = &exhibits::all_exhibits().back(); exhibit != nullptr;
       exhibit = inner_of(*exhibit)) {
    all.push_back(
        {std::string(exhibit->id), exhibits::shared_text()(concat({"trail.", exhibit->id})), exhibit == state.exhibit});
  }
  return all;
}

std::vector<Button> actions(const ExhibitState& state) {
  if (state.tour) {
    Button next = button("tour-next");
    if (state.at_last_stop()) next.label = exhibits::shared_text()("finish");
    return {button("tour-back"), next};
  }
  if (state.part.empty()) return {};
  std::vector<Button> all{button("part-back"), button("part-next")};
  all[0].label = state.part_text(state.part_beside(-1));
  all[1].label = state.part_text(state.part_beside(1));
  if (inner_of(*state.exhibit) != nullptr && state.content("doorway") == state.part) all.push_back(button("inwards"));
  return all;
}

Caption caption(const ExhibitState& state) {
  const words::Subject text = state.text();
  const int reached = state.tour ? state.tour_step + 1 : 0;
  const int stops = state.tour ? static_cast<int>(state.tour_stops().size()) : 0;
  if (state.tour) {
    const Value& stop = state.tour_stops()[state.tour_step];
    const std::string key = "tour." + stop["id"].text();
    // A visitor who taps another part during the tour is told about that part.
    if (state.part.empty() || stop["show"]["part"] == state.part) {
      return {exhibits::shared_text()("tour_progress", {{"step", reached}, {"count", stops}}), text(key + ".title"),
              text(key + ".text"), reached, stops};
    }
  }
  if (!state.part.empty()) {
    return {exhibits::shared_text()("part_progress",
                                    {{"number", state.part_index() + 1}, {"count", state.exhibit->parts.size()}}),
            state.part_text(state.part), state.part_text(state.part, "description"), reached, stops};
  }
  const std::string topic = state.compare ? "compare" : state.signal ? "signal" : view_of(state);
  return {{}, topic == "real" ? text("title") : control_name(topic), text("captions." + topic)};
}

std::vector<LegendEntry> legend(const ExhibitState& state) {
  std::vector<LegendEntry> entries;
  for (int kind = 0; kind < scene::carried_kinds && state.signal; ++kind) {
    const std::string_view name = scene::name_of(static_cast<scene::Carries>(kind));
    if (std::ranges::count(state.content("flows").items(), name, &Value::text) == 0) continue;
    entries.push_back({exhibits::shared_text()(concat({"carries.", name})),
                       scene::colour_of(static_cast<scene::Carries>(kind)), icon(name)});
  }
  return entries;
}

}  // namespace

ExhibitPanel exhibit_panel(const ExhibitState& state, const Value& load) {
  ExhibitPanel panel{
      .title = state.text()("title"),
      .description = exhibits::shared_text()(state.inside ? "description_inside" : "description",
                                             {{"title", state.text()("title")}, {"view", control_name(state.view)}}),
      .toggles = {button("signal", state.signal), button("labels", state.labels), button("compare", state.compare),
                  button("spin", state.spin)},
      .tour = button("tour", state.tour),
      .actions = actions(state),
      .shortcuts = {button("inwards"), button("outwards")},
      .trail = trail(state),
      .sliders = sliders(state),
      .caption = caption(state),
      .legend = legend(state),
      .gauge = gauge_of(state, load),
      .shows = Value::record({{state.exhibit->id, state.variant}})};
  if (state.inside) panel.toggles.pop_back();
  if (const Value& holds = state.content("holds"); holds.is_number()) panel.shows.set("holds", holds);
  if (state.content("counted").flag()) panel.shows.set(state.exhibit->count.load, state.count);
  for (const std::string& id : state.exhibit->variants)
    panel.variants.push_back({id, state.text()("variants." + id), id == state.variant});
  for (const std::string& view : view_names()) panel.views.push_back(button(view, view == view_of(state)));
  if (state.content("walk").is_record()) panel.views.push_back(button("inside", state.inside));
  for (const char* id : {"left", "right", "up", "down", "zoom-out", "zoom-in", "reset"}) {
    Button& made = panel.camera.emplace_back(button(id));
    if (state.inside) made.label = exhibits::shared_text()(concat({"walking.", id}));
  }
  for (const std::string& id : state.exhibit->parts) panel.parts.push_back({id, state.part_text(id), id == state.part});
  panel.rebuilds = state.exhibit->count.rebuilds;
  return panel;
}

}  // namespace coldplate::state
