#pragma once

#include <optional>

#include "state/exhibit_state.hpp"

namespace coldplate::state {

// What a lab has done to the model, and its callout's words. The rest are the fields of scene::Lighting.
struct Gauge {
  double share = 0;
  bool over = false;
  int stages = 0;
  double traffic = 0;
  Message text;
};

// Nothing if the lab's load is not for this exhibit, or is of another count or variant than the one on show.
std::optional<Gauge> gauge_of(const ExhibitState& state, const base::Value& load);

}  // namespace coldplate::state
