#include "labs/receipt.hpp"

#include <cmath>
#include <initializer_list>

#include "base/strings.hpp"
#include "labs/country_input.hpp"
#include "labs/two_figures.hpp"

namespace coldplate::assets {
const base::Value& lab_content();
}

namespace coldplate::labs {
namespace {

using namespace base::units;

Message text(std::string_view key, words::Args args = {}) {
  return words::Subject("labs/answer-cost")(base::concat({"receipt.", key}), std::move(args));
}

double yardstick(const char* id, const char* field) {
  return estimate::catalogue_entry("everyday", id)[field].number();
}

// A unit, and the key that words an amount of it.
struct Rung {
  double size;
  const char* key;
  // It takes over at this many.
  double from = 1;
};

Message on_ladder(double amount, std::initializer_list<Rung> rungs) {
  const Rung* used = rungs.begin();
  for (const Rung& rung : rungs) {
    if (amount >= rung.from * rung.size) used = &rung;
  }
  const double count = amount / used->size;
  // Nobody counts in tenths of a drop.
  const bool rough = std::string_view(used->key).starts_with("like.") && count >= 3;
  return text(used->key, {{"count", two_figures(rough ? std::round(count) : count)}, {"share", percent(count)}});
}

Message everyday_energy(base::Energy energy, const estimate::Country& country) {
  const double phone = yardstick("phone_charge", "wh");
  const double home_day = (home_draw(country) * day).in(watt * hour);
  return on_ladder(energy.in(watt * hour), {{phone, "like.phone_share"},
                                            {phone, "like.phones"},
                                            {home_day, "like.home_days"},
                                            {365 * home_day, "like.home_years"}});
}

Message everyday_water(double ml) {
  // An Olympic pool is 50 m by 25 m, and at least 2 m deep.
  constexpr double pool = 50 * 25 * 2 * 1e6;
  if (ml == 0) return text("like.dry");
  return on_ladder(ml, {{yardstick("drop", "ml"), "like.drops"},
                        {yardstick("teaspoon", "ml"), "like.teaspoons"},
                        {500, "like.bottles"},
                        {pool, "like.pool_share", 0.01},
                        {pool, "like.pools"}});
}

Message everyday_carbon(double grams) {
  return on_ladder(grams / yardstick("petrol_car_metre", "g_co2"),
                   {{0.01, "like.car_cm"}, {1, "like.car_m"}, {1000, "like.car_km"}});
}

}  // namespace

Strokes cost_icon(std::string_view id) { return strokes_of(assets::lab_content()["answer-cost"]["icons"][id]); }

Message energy_amount(base::Energy energy) { return rounded(to_digits(energy.in(watt * hour)) * watt * hour); }

Message carbon_amount(double grams) {
  return on_ladder(grams, {{1, "in.grams"}, {1e3, "in.kilograms"}, {1e6, "in.tonnes"}});
}

Message money_amount(double usd) {
  // Whole dollars, since "$1.5" is no way to write money.
  return on_ladder(usd, {{0.01, "in.cents"}, {1, "in.dollars", 10}, {1e6, "in.million_dollars"}});
}

Message span_of(base::Duration time) {
  return on_ladder(time.in(second), {{1, "in.seconds"},
                                     {minute.in(second), "in.minutes", 1.5},
                                     {hour.in(second), "in.hours", 1.5},
                                     {day.in(second), "in.days", 2},
                                     {year.in(second), "in.years", 2}});
}

std::vector<ReceiptLine> footprint_lines(const std::optional<estimate::Footprint>& used,
                                         const estimate::Country& country, double times) {
  std::vector<ReceiptLine> lines;
  const auto add = [&](const char* id, const Message& amount, const Message& everyday) {
    lines.push_back({id, text(id), amount, everyday});
  };
  if (!used) {
    for (const char* id : {"energy", "water", "grid_water", "carbon"}) add(id, text("unknown"), text("no_power"));
    return lines;
  }
  const double ml = used->cooling_ml * times;
  const double grams = used->grams_co2 * times;
  add("energy", energy_amount(used->whole() * times), everyday_energy(used->whole() * times, country));
  add("water", water_amount(ml / 1000), everyday_water(ml));
  add("grid_water", used->grid_ml ? water_amount(*used->grid_ml * times / 1000) : text("unknown"),
      used->grid_ml ? everyday_water(*used->grid_ml * times) : shared_text()("country.no_figure"));
  add("carbon", carbon_amount(grams), everyday_carbon(grams));
  return lines;
}

Receipt receipt_for(const Inputs& inputs, const Answered& answered, double answers) {
  const std::string& scale = inputs.choice("scale");
  const words::Args work = {{"time", span_of(answered.work.time)},
                            {"gpus", answered.question.gpus},
                            {"users", answered.question.users},
                            {"answers", rounded(answers)}};
  const bool one = scale.empty() || scale == "one";
  Receipt receipt{.title = text("title." + (one ? "one" : scale)),
                  .subtitle = text(!one                           ? "subtitle.many"
                                   : answered.question.users == 1 ? "subtitle.alone"
                                                                  : "subtitle.shared",
                                   work),
                  .left_out = text("left_out")};
  receipt.lines = footprint_lines(answered.footprint, country_of(inputs), answers);
  const double usd = answered.usd.value_or(0);
  const Message bought =
      usd > 0 && usd < 1 ? text("like.a_dollar_buys", {{"count", two_figures(1 / usd)}}) : text("like.rent");
  receipt.lines.push_back({"money", text("money"), answered.usd ? money_amount(usd * answers) : text("unknown"),
                           answered.usd ? bought : text("no_rent")});
  return receipt;
}

}  // namespace coldplate::labs
