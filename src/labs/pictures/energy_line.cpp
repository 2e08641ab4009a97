#include <algorithm>
#include <array>
#include <cmath>

#include "base/format.hpp"
#include "chart/axes.hpp"
#include "chart/fit.hpp"
#include "chart/labels.hpp"
#include "chart/text.hpp"
#include "labs/pictures/cost_picture.hpp"

namespace coldplate::labs {
namespace {

using namespace base::units;

constexpr base::Energy watt_hour = watt * hour;
constexpr float margin = 6;

const base::Value& listed(const std::string& id) { return estimate::catalogue_entry("everyday", id); }

void draw_dot(Chart& chart, Point centre, float radius, Ink ink) {
  chart.circle(centre, radius + 1.5F, {.ink = Ink::Surface});
  chart.circle(centre, radius, {.ink = ink});
}

void draw_scale(Chart& chart, const Scale& scale, float y) {
  chart.line({{scale.start, y}, {scale.end, y}}, {.ink = Ink::Muted});
  for (int power = 0; power < std::lround(std::log10(scale.high / scale.low)); ++power) {
    const double decade = scale.low * std::pow(10, power);
    for (int step = 1; step <= 10; ++step) {
      const float x = scale.pixel_of(decade * step);
      chart.line({{x, y}, {x, y + (step % 9 == 1 ? 7 : 3)}}, {.ink = Ink::Muted, .opacity = 0.7F});
    }
  }
}

// In columns, each with who said it and what they counted.
void draw_published(Chart& chart, const Box& card, const Scale& scale, float axis, const words::Subject& text) {
  constexpr std::array ids{"google", "openai", "early"};
  const float column = (card.width - 2 * margin) / ids.size();
  for (size_t index = 0; index < ids.size(); ++index) {
    const std::string id = ids[index];
    const base::Value& entry = listed("answer_" + id);
    const Point corner{card.x + margin + column * index, card.y + 46};
    const float x = scale.pixel_of(entry["wh"].number());
    const words::Args figures = {{"energy", energy_amount(entry["wh"].number() * watt_hour)},
                                 {"year", base::plain(entry["year"].number())}};
    const bool roomy = column > 170;
    fit_label(chart, corner, {column - 8, 3, roomy ? 2.0F : 14.0F}, text("chart.published." + id + ".who", figures),
              {Ink::Violet, Font::SmallBold});
    fit_label(chart, {corner.x, corner.y + (roomy ? 16 : 29)}, {column - 8, 0, 14},
              text("chart.published." + id + ".counted"), {.ink = Ink::Muted});
    const float start = std::clamp(x, corner.x + 8, corner.x + column - 24);
    // Above the answer's own label, and clear of one another.
    const float bend = axis - 50 + 4.0F * index;
    chart.line({{start, card.y + (roomy ? 72 : 104)}, {start, bend}, {x, bend}, {x, axis}},
               {.ink = Ink::Violet, .opacity = 0.7F});
    draw_dot(chart, {x, axis}, 3.5F, Ink::Violet);
  }
}

void draw_everyday(Chart& chart, const Scale& scale, float axis, const words::Subject& text) {
  const auto for_a_minute = [](const char* id) { return listed(id)["typical_watts"].number() / hour.in(minute); };
  const std::array<std::pair<std::string, double>, 4> things{{{"lamp", for_a_minute("led_lamp")},
                                                              {"television", for_a_minute("television")},
                                                              {"phone", listed("phone_charge")["wh"].number()},
                                                              {"kettle", listed("kettle_litre")["wh"].number()}}};
  const float room = scale.pixel_of(things[3].second) - scale.pixel_of(things[2].second) - 4;
  for (const auto& [id, wh] : things) {
    const float x = scale.pixel_of(wh);
    chart.line({{x, axis}, {x, axis + 26}}, {.opacity = 0.6F});
    draw_dot(chart, {x, axis}, 3, Ink::Text);
    draw_strokes(chart, cost_icon(id), {x, axis + 39}, 22);
    fit_label(chart, {x, axis + 61}, {room, 0, 16}, text("chart.things." + id), {.align = Align::Centre});
  }
  for (const double wh : {0.01, 1.0, 10.0, 1000.0}) {
    const Align align = wh == scale.low ? Align::Left : wh == scale.high ? Align::Right : Align::Centre;
    if (room > 60 || align != Align::Centre)
      chart.label({scale.pixel_of(wh), axis + 16}, energy_amount(wh * watt_hour), {Ink::Muted, Font::Small, align});
  }
}

}  // namespace

void draw_energy_line(Chart& chart, const Box& card, const Report& report, std::optional<base::Energy> answer) {
  const words::Subject text = report.text();
  const Scale scale{0.01, 1000, card.x + margin, card.right() - margin, true};
  const float axis = card.y + std::min(card.height - 84, 176.0F);
  const Fitted title =
      fit({card.x + margin, card.y + 21}, {0.4F * card.width, 5, 5}, text("chart.a_lot"), {.font = Font::BodyBold});
  draw_fitted(chart, title);
  fit_label(chart, {card.right() - margin, card.y + 21}, {card.right() - title.box.right() - 3 * margin, 7, 7},
            text("chart.tenfold"), {.ink = Ink::Muted, .align = Align::Right});
  const auto place = [&](double factor) {
    return scale.pixel_of(answer.value_or(base::Energy()).in(watt_hour)*factor);
  };
  if (answer) {
    const float low = place(estimate::thrifty_factor);
    chart.box({low, axis - 7, place(estimate::wasteful_factor) - low, 14},
              {.ink = Ink::Blue, .radius = 7, .opacity = 0.25F});
  }
  draw_scale(chart, scale, axis);
  draw_published(chart, card, scale, axis, text);
  draw_everyday(chart, scale, axis, text);
  if (!answer) return;

  const Message label = text("chart.this_answer", {{"energy", energy_amount(*answer)}});
  const float half = std::min(text_width(label, Font::SmallBold) / 2 + 10, card.width / 2 - 4);
  const Point middle{std::clamp(place(1), card.x + half + 4, card.right() - half - 4), axis - 25};
  chart.line({{place(1), middle.y}, {place(1), axis}}, {.ink = Ink::Blue, .thickness = 2});
  draw_dot(chart, {place(1), axis}, 5, Ink::Blue);
  chart.box({middle.x - half, middle.y - 11, 2 * half, 22}, {.ink = Ink::Blue, .radius = 11});
  fit_label(chart, middle, {2 * half - 12}, label, {Ink::OnColour, Font::SmallBold, Align::Centre});
}

}  // namespace coldplate::labs
