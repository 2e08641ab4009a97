#include "state/exhibit_gauge.hpp"

#include <algorithm>
#include <cmath>

#include "base/strings.hpp"
#include "words/figures.hpp"

namespace coldplate::state {

std::optional<Gauge> gauge_of(const ExhibitState& state, const base::Value& load) {
  const exhibits::Exhibit& exhibit = *state.exhibit;
  // Inside, every rack in sight would be lit alike.
  if (!load.has(exhibit.gauge.load) || state.inside) return std::nullopt;
  if (load.has(exhibit.id) && load[exhibit.id] != state.variant) return std::nullopt;
  const bool counted = state.content("counted").flag();
  const double wanted = std::ceil(load[exhibit.count.load].number(counted ? state.count : 1));
  if (counted && state.count != std::clamp(wanted, exhibit.count.stops.front(), exhibit.count.stops.back()))
    return std::nullopt;

  const double amount = load[exhibit.gauge.load].number();
  const double holds = state.content("holds").number(1);
  const double share = amount / holds;
  const bool beyond = counted && wanted > state.count;
  Gauge gauge{.share = share};
  const char* key = beyond ? "beyond" : share > 1 && !counted ? "full" : "within";
  if (!exhibit.gauge.excess.empty()) {
    const double excess = load[exhibit.gauge.excess].number();
    const double places = counted ? exhibit.count.stops.back() : std::max(1.0, wanted);
    gauge.over = excess > 0 || share > 1;
    // Short of 1, at which the alarms light.
    gauge.share = gauge.over ? std::clamp((wanted - excess) / places, 0.0, 0.99) : 0;
    if (gauge.over) key = beyond ? "over_beyond" : "over";
  }
  if (exhibit.count.rebuilds && !beyond && load["stages"].number() > 0) {
    gauge.stages = static_cast<int>(load["stages"].number());
    gauge.traffic = load["network_share"].number();
    key = "training";
  }
  // A tour has colours of its own to talk about, though an overloaded rack is one of them.
  if (state.tour && !gauge.over) return std::nullopt;
  gauge.text = state.text()(base::concat({"gauge.", key}), {{"amount", words::rounded(amount)},
                                                            {"holds", holds},
                                                            {"stages", gauge.stages},
                                                            {"traffic", words::percent(gauge.traffic)},
                                                            {"percent", words::percent(share)},
                                                            {"needed", words::rounded(std::ceil(share))},
                                                            {"shown", state.count},
                                                            {"wanted", words::rounded(wanted)}});
  return gauge;
}

}  // namespace coldplate::state
