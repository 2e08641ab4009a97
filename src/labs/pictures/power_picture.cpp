#include "labs/pictures/power_picture.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "chart/axes.hpp"
#include "chart/labels.hpp"
#include "chart/text.hpp"
#include "estimate/catalogue.hpp"
#include "estimate/electricity.hpp"
#include "labs/country_input.hpp"
#include "labs/pictures/rack_hardware.hpp"
#include "labs/two_figures.hpp"

namespace coldplate::labs {
namespace {

using namespace base::units;

constexpr float height = 300;
constexpr float flow_height = 100;

struct Rung {
  Message name;
  base::Power power;
  Ink ink = Ink::Muted;
};

// A band that ends in a point.
void draw_arrow(Chart& chart, const Box& band, Paint paint) {
  const float shoulder = band.right() - std::min(band.height / 3, 12.0F);
  chart.polygon({{band.x, band.y},
                 {shoulder, band.y},
                 {band.right(), band.centre().y},
                 {shoulder, band.bottom()},
                 {band.x, band.bottom()}},
                paint);
}

void draw_bolt(Chart& chart, Point centre, float size) {
  for (const float half : {-size, size}) {
    chart.polygon({{centre.x - 0.3F * half, centre.y + half},
                   {centre.x - 0.1F * half, centre.y - 0.2F * half},
                   {centre.x + 0.6F * half, centre.y - 0.2F * half}},
                  {.opacity = 0.75F});
  }
}

void draw_shimmer(Chart& chart, Point centre, float size) {
  for (const float offset : {-0.6F, 0.0F, 0.6F}) {
    std::vector<Point> wave;
    for (int step = -8; step <= 8; ++step) {
      wave.push_back({centre.x + size * (offset + 0.14F * std::sin(0.55F * step)), centre.y + size * step / 9});
    }
    chart.line(std::move(wave), {.ink = Ink::Red, .thickness = 1.75F});
  }
}

// The bands are as thick as the power that they carry, so what goes out plainly matches what came in.
void draw_flow(const Report& report, base::Power hardware, Chart& chart) {
  constexpr Paint electricity{.ink = Ink::Amber, .opacity = 0.44F};
  constexpr Paint heat{.ink = Ink::Red, .opacity = 0.35F};
  const words::Subject text = report.text();
  const double pue = report.inputs().number("pue");
  const float width = chart.width();
  const float thickness = std::min(40.0F, static_cast<float>(50 / pue));
  const Box server{width / 2 - std::min(0.15F * width, 56.0F), 20, std::min(0.3F * width, 112.0F), thickness + 4};
  const Box in{0, server.bottom() - 2 - thickness, server.x - 3, thickness};
  const Box out{server.right() + 3, in.y, in.width, thickness};
  label_ends(chart, {0, 8}, width, {text("chart.electricity"), {.font = Font::BodyBold}},
             {text("chart.heat"), {.font = Font::BodyBold}});
  draw_arrow(chart, in, electricity);
  draw_arrow(chart, out, heat);
  draw_server(chart, server, {});
  const float icon = std::min(width / 34, thickness / 3);
  draw_bolt(chart, {in.x + 4 + icon, in.centre().y}, icon);
  draw_shimmer(chart, {out.x + 4 + icon, out.centre().y}, icon);
  for (const Box& band : {in, out}) {
    label_if_clear(chart, {band.centre().x + 6, band.centre().y}, rounded(hardware, 3),
                   {.font = width < 400 ? Font::BodyBold : Font::Large, .align = Align::Centre});
  }

  if (pue == 1) return;
  const Box plant{server.x, server.bottom() + 3, server.width, static_cast<float>(thickness * (pue - 1))};
  draw_arrow(chart, {in.x, plant.y, in.width, plant.height}, electricity);
  draw_arrow(chart, {out.x, plant.y, out.width, plant.height}, heat);
  chart.box(plant, {.ink = Ink::Muted, .radius = 2});
  wrap_label(chart, {width / 2, plant.bottom() + 11}, width,
             text("chart.plant", {{"power", rounded(hardware * (pue - 1))}}),
             {.ink = Ink::Muted, .align = Align::Centre});
}

std::vector<Rung> familiar_rungs(const Report& report) {
  const words::Subject text = report.text();
  const auto listed = [](const char* table, const char* id, const char* field) {
    return estimate::catalogue_entry(table, id)[field].number();
  };
  // Kettles are as strong as each country's sockets allow.
  const std::string kettle = "kettle_" + report.inputs().choice("country");
  const std::string appliance = estimate::catalogue_entry("everyday", kettle).is_null() ? "hair_dryer" : kettle;
  return {{text("chart.card"), listed("accelerators", "rtx_5090", "watts") * watt},
          {text("chart.home"), report.inputs().number("home_kw") * kilowatt},
          {text("chart." + appliance), listed("everyday", appliance.c_str(), "typical_watts") * watt},
          {text("chart.server"), listed("servers", "dgx_h100", "max_kw") * kilowatt},
          {text("chart.rack"), listed("racks", "gb300_nvl72", "kw") * kilowatt},
          {text("chart.cluster"), listed("racks", "cluster_10k", "kw") * kilowatt}};
}

void draw_rung(const Rung& rung, const Box& row, const Scale& scale, std::optional<base::Power> hardware,
               const words::Subject& text, Chart& chart) {
  const bool own = rung.ink == Ink::Blue;
  const Font font = own ? Font::SmallBold : Font::Small;
  const float y = row.centre().y;
  fit_label(chart, {scale.start - 7, y}, {scale.start - 7, 6, 6}, rung.name,
            {own ? Ink::Blue : Ink::Text, font, Align::Right});
  const double watts = rung.power.in(watt);
  const Box bar{scale.start, y - 9, std::max(0.75F, scale.pixel_of(watts) - scale.start), 18};
  Message figure = rounded(rung.power, 3);
  if (watts > scale.high) {
    draw_arrow(chart, bar, {.ink = Ink::Surface});
    draw_arrow(chart, bar, {.ink = Ink::Muted, .opacity = 0.28F});
    if (hardware) {
      const Message whole =
          text("chart.off_scale", {{"power", figure}, {"times", two_figures(rung.power / *hardware)}});
      if (text_width(whole, font) < bar.width - 16) figure = whole;
    }
    chart.label({bar.x + 6, y}, figure);
  } else {
    chart.box(bar, {.ink = rung.ink});
    if (!label_if_clear(chart, {bar.right() + 5, y}, figure, {.font = font})) {
      chart.label({bar.right() - 5, y}, figure, {Ink::OnColour, font, Align::Right});
    }
  }
}

Message exact_figures(const Rung& rung, const Report& report) {
  return report.text()(counts_heat_in_btu(report.inputs()) ? "chart.exact_in_btu" : "chart.exact",
                       {{"name", rung.name},
                        {"watts", rung.power.in(watt)},
                        {"btu", rounded(rung.power.in(estimate::btu_per_hour), 4)}});
}

}  // namespace

void draw_power_picture(const Report& report, std::optional<base::Power> hardware, Chart& chart) {
  chart.set_height(height);
  const words::Subject text = report.text();
  std::vector<Rung> rungs = familiar_rungs(report);
  if (hardware) {
    draw_flow(report, *hardware, chart);
    rungs.push_back({text("chart.yours"), *hardware, Ink::Blue});
  } else {
    draw_notice(chart, {0, 0, chart.width(), flow_height - 10}, report.summary());
  }
  std::ranges::stable_sort(rungs, {}, &Rung::power);

  constexpr float names = 96;
  const Box plot{names, flow_height + 4, chart.width() - names - 1, height - flow_height - 4 - x_ticks_height};
  const Scale scale{
      .high = round_ceiling(1.05 * hardware.value_or(15 * kilowatt).in(watt)), .start = plot.x, .end = plot.right()};
  draw_x_axis(chart, plot, scale, [](double watts) { return watts == 0 ? "0" : rounded(watts * watt, 3); });
  const float pitch = plot.height / rungs.size();
  std::vector<Message> exact;
  for (size_t index = 0; index < rungs.size(); ++index) {
    exact.push_back(exact_figures(rungs[index], report));
    draw_rung(rungs[index], {0, plot.y + index * pitch, chart.width(), pitch}, scale, hardware, text, chart);
  }
  chart.hotspot({{0, plot.y, chart.width(), plot.height}, words::listed(exact, "semicolons")});
}

}  // namespace coldplate::labs
