#pragma once

#include <optional>
#include <string>
#include <vector>

#include "chart/strokes.hpp"
#include "state/exhibit_gauge.hpp"
#include "state/slider.hpp"

namespace coldplate::state {

using Icon = chart::Strokes;

struct Button {
  std::string id;
  Message label;
  std::vector<std::string> keys;
  // Nothing unless it stays down.
  std::optional<bool> pressed;
  Icon icon;
};

// An exhibit on the trail, a variant or a part.
struct Named {
  std::string id;
  Message name;
  bool current = false;
};

// Of the tour's stop or the selected part. With neither, it has no kicker and is of the view.
struct Caption {
  Message kicker;
  Message title;
  Message text;
  // How many of the tour's stops have been reached, and how many there are. Both 0 without a tour.
  int reached = 0;
  int stops = 0;
};

struct LegendEntry {
  Message label;
  scene::Colour colour = 0;
  Icon icon;
};

// The controls and words of an exhibit widget.
struct ExhibitPanel {
  Message title;
  Message description;
  std::vector<Named> variants;
  std::vector<Button> views;
  std::vector<Button> toggles;
  std::vector<Button> camera;
  Button tour;
  // Beside the caption.
  std::vector<Button> actions;
  // Keys that work whether or not their button is showing.
  std::vector<Button> shortcuts;
  std::vector<Named> trail;
  std::vector<Slider> sliders;
  Caption caption;
  std::vector<LegendEntry> legend;
  std::optional<Gauge> gauge;
  std::vector<Named> parts;
  // Its count and variant under the keys of a lab's load, for that lab to follow, and how much load it `holds`.
  base::Value shows;
  // Its model is built again for each count.
  bool rebuilds = false;
};

// `load` is from a lab that drives it.
ExhibitPanel exhibit_panel(const ExhibitState& state, const base::Value& load);

}  // namespace coldplate::state
