#include "state/exhibit_panel.hpp"

#include <algorithm>
#include <cmath>

#include "base/format.hpp"
#include "base/strings.hpp"
#include "state/exhibit_commands.hpp"
#include "state/journey.hpp"
#include "state/slider.hpp"

namespace coldplate::assets {
const base::Value& icons();
}

namespace coldplate::state {
namespace {

using base::concat;
using base::Value;

// Strokes as x, y pairs on a 24-unit square. The file writes an arc as {"arc": [x, y, radius, from, to]}.
Value icon(std::string_view name) {
  Value strokes = Value::list();
  for (const Value& stroke : assets::icons()["icons"][name].items()) {
    if (stroke.is_list()) {
      strokes.push(stroke);
      continue;
    }
    const auto number = [&](size_t index) { return stroke["arc"].items()[index].number(); };
    constexpr int steps = 20;
    Value points = Value::list();
    for (int step = 0; step <= steps; ++step) {
      const float angle = glm::radians(number(3) + (number(4) - number(3)) * step / steps);
      points.push(number(0) + number(2) * std::cos(angle)).push(number(1) + number(2) * std::sin(angle));
    }
    strokes.push(points);
  }
  return strokes;
}

Value button(std::string_view id, Value pressed = {}) {
  const Value& words = exhibits::shared_text().data("controls")[id];
  return Value::record({{"id", id},
                        {"label", words["label"]},
                        {"keys", words["keys"]},
                        {"pressed", std::move(pressed)},
                        {"icon", icon(id)}});
}

Value sliders(const ExhibitState& state) {
  Value all = Value::list();
  const auto add = [&](const char* id, const Value& label, const std::string& text, double position, size_t steps) {
    all.push(
        Value::record({{"id", id}, {"label", label}, {"valueText", text}, {"position", position}, {"steps", steps}}));
  };
  if (const bool exploded = state.view == "exploded"; exploded || state.view == "cutaway") {
    const char* id = exploded ? "explode" : "cut";
    const double share = exploded ? state.explode : state.cut;
    add(id, button(id)["label"], base::percent(share), share * exhibit_slider_steps, exhibit_slider_steps);
  }
  if (const Value& label = state.text().data("count.label"); !label.text().empty()) {
    const std::vector<double>& stops = state.exhibit->count.stops;
    add("count", label, state.text()("count.text", {{"count", state.count}}), slider_position(stops, state.count),
        stops.size() - 1);
  }
  return all;
}

// Outermost first, like the folders of a path.
Value trail(const ExhibitState& state) {
  Value all = Value::list();
  for (const exhibits::Exhibit* exhibit = &exhibits::all_exhibits().back(); exhibit != nullptr;
       exhibit = inner_of(*exhibit)) {
    all.push(Value::record({{"id", exhibit->id},
                            {"label", exhibits::shared_text().data("trail")[exhibit->id]},
                            {"current", exhibit == state.exhibit}}));
  }
  return all;
}

// The buttons beside the caption.
Value actions(const ExhibitState& state) {
  Value all = Value::list();
  if (state.tour) {
    const bool last = state.at_last_stop();
    all.push(button("tour-back"))
        .push(button("tour-next").set("label", exhibits::shared_text()(last ? "finish" : "controls.tour-next.label")));
  } else if (inner_of(*state.exhibit) != nullptr &&
             (state.part.empty() || state.exhibit->text().data("parts")[state.part].has("opens"))) {
    all.push(button("inwards"));
  }
  return all;
}

Value caption(const ExhibitState& state) {
  const base::Text shared = exhibits::shared_text();
  const base::Text text = state.text();
  if (state.tour) {
    const Value& stop = state.tour_stops()[state.tour_step];
    const size_t count = state.tour_stops().size();
    // A visitor who taps another part during the tour is told about that part.
    if (state.part.empty() || stop["show"]["part"] == state.part) {
      return Value::record({{"badge", shared("tour_progress", {{"step", state.tour_step + 1}, {"count", count}})},
                            {"title", stop["title"]},
                            {"text", stop["text"]}});
    }
  }
  if (!state.part.empty()) {
    return Value::record({{"badge", base::plain(state.part_index() + 1)},
                          {"title", state.part_name(state.part)},
                          {"text", text(concat({"parts.", state.part, ".description"}))}});
  }
  const std::string topic = state.compare ? "compare" : state.signal ? "signal" : state.view;
  return Value::record({{"badge", ""},
                        {"title", topic == "real" ? text("title") : shared(concat({"controls.", topic, ".label"}))},
                        {"text", text(concat({"captions.", topic}))}});
}

Value legend(const ExhibitState& state) {
  Value entries = Value::list();
  for (int kind = 0; kind < scene::carried_kinds && state.signal; ++kind) {
    const std::string_view name = scene::name_of(static_cast<scene::Carries>(kind));
    if (!state.text().data("flows").has(name)) continue;
    entries.push(Value::record({{"label", exhibits::shared_text().data("carries")[name]},
                                {"colour", scene::colour_of(static_cast<scene::Carries>(kind))},
                                {"icon", icon(name)}}));
  }
  return entries;
}

Value gauge(const ExhibitState& state, const Value& load) {
  const exhibits::Gauge& gauge = state.exhibit->gauge;
  if (!load.has(gauge.load)) return {};
  const double amount = load[gauge.load].number();
  const double share = amount / gauge.full;
  return Value::record({{"share", share},
                        {"source", exhibits::shared_text()("from_lab")},
                        {"text", state.text()(share > 1 ? "gauge.over" : "gauge.within",
                                              {{"amount", base::rounded(amount)},
                                               {"percent", base::percent(share)},
                                               {"needed", base::rounded(std::ceil(share))}})}});
}

}  // namespace

Value exhibit_panel(const ExhibitState& state, const Value& load) {
  const base::Text shared = exhibits::shared_text();
  const base::Text text = state.text();
  Value views = Value::list();
  for (const std::string& view : view_names()) views.push(button(view, view == state.view));
  Value toggles = Value::list();
  const Value flags = state.to_value();
  for (const char* id : {"signal", "labels", "compare", "spin", "tour"}) toggles.push(button(id, flags[id]));
  Value camera = Value::list();
  for (const char* id : {"left", "right", "up", "down", "zoom-out", "zoom-in", "reset"}) camera.push(button(id));
  Value parts = Value::list();
  for (const std::string& id : state.exhibit->parts) {
    parts.push(Value::record({{"id", id}, {"name", state.part_name(id)}, {"pressed", id == state.part}}));
  }
  return Value::record(
      {{"description", shared("description", {{"title", text("title")},
                                              {"view", shared(concat({"controls.", state.view, ".label"}))}})},
       {"views", views},
       {"toggles", toggles},
       {"camera", camera},
       {"actions", actions(state)},
       {"shortcuts", Value::list({button("inwards"), button("outwards")})},
       {"trail", trail(state)},
       {"sliders", sliders(state)},
       {"caption", caption(state)},
       {"legend", legend(state)},
       {"gauge", gauge(state, load)},
       {"parts", parts}});
}

}  // namespace coldplate::state
