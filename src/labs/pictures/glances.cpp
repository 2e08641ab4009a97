#include "labs/pictures/glances.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "chart/axes.hpp"
#include "chart/fills.hpp"
#include "chart/text.hpp"
#include "labs/pictures/glance_frame.hpp"

namespace coldplate::labs {
namespace {

using namespace base::units;
using Keeps = GlanceFrame::Keeps;

constexpr Paint blue{.ink = Ink::Blue};
constexpr Paint pale_blue{.ink = Ink::Blue, .opacity = 0.5F};
constexpr Paint red{.ink = Ink::Red};

// `model` and `taken` are shares of the tile, from the bottom. The model is part of what is taken.
void draw_gpu_tile(Chart& chart, const Box& tile, int number, double model, double taken) {
  const float radius = std::min(5.0F, tile.height / 4);
  const auto pour = [&](double share, Paint paint) {
    const float depth = share > 0 ? std::max(2.0F, static_cast<float>(std::min(share, 1.0)) * tile.height) : 0;
    const Box poured{tile.x, tile.bottom() - depth, tile.width, depth};
    fill_box(chart, poured, {paint}, radius);
    // Its surface is level, and only the tile's own corners are round.
    if (paint.opacity == 1 && depth >= 2 * radius && depth <= tile.height - radius) {
      chart.box({tile.x, poured.y, tile.width, radius}, paint);
    }
    return poured.y;
  };
  if (model < 1) pour(taken, pale_blue);
  const float surface = pour(model, blue);
  const Box rim{tile.x + 0.75F, tile.y + 0.75F, tile.width - 1.5F, tile.height - 1.5F};
  chart.box(rim, {.ink = Ink::Blue, .finish = Finish::Outline, .radius = radius - 0.75F, .thickness = 1.5F});
  if (tile.height < 32 || tile.width < 24) return;
  // The number keeps to one side of the surface.
  const bool sunk = model >= 0.5;
  const float y = sunk ? std::max(tile.centre().y, surface + 9) : std::min(tile.centre().y, surface - 9);
  const Ink above = taken > 0.25 ? Ink::Text : Ink::Blue;
  chart.label({tile.centre().x, y}, number, {sunk ? Ink::OnColour : above, Font::BodyBold, Align::Centre});
}

// Each server is a row of tiles, and the rows stack up as in a rack. Lone GPUs share one row.
Box gpu_tile(const Box& band, int servers, int gpus_in_server, int index) {
  if (gpus_in_server == 1) std::swap(servers, gpus_in_server);
  const int stacks = (servers + 3) / 4;
  const int rows = (servers + stacks - 1) / stacks;
  const float gap = servers == 1 ? std::round(band.width / 56) : 6.0F / std::max(rows, 2 * stacks);
  const float aisle = stacks == 1 ? gap : 8;
  const float stack_pitch = (band.width + aisle) / stacks;
  const Point pitch{(stack_pitch - aisle + gap) / gpus_in_server, (band.height + gap) / rows};
  const int server = index / gpus_in_server;
  const int stack = server / rows;
  return {stack * stack_pitch + index % gpus_in_server * pitch.x, band.y + server % rows * pitch.y, pitch.x - gap,
          pitch.y - gap};
}

}  // namespace

void glance_at_memory(Chart& chart, const words::Subject& text, const estimate::MemoryQuestion& question,
                      int gpus_in_server) {
  const double most_tiles = 16 * gpus_in_server;
  const GlanceFrame frame(chart, Keeps::Key);
  const estimate::MemoryNeed need = estimate::memory_need(question);
  const double gpus_per_tile = power_of_ten_above(std::max(1.0, need.gpus_to_serve / most_tiles));
  const base::Bytes tile_holds = gpus_per_tile * question.gpu_memory;
  const double used = std::ceil(need.gpus_to_serve / gpus_per_tile);
  const auto servers = static_cast<int>(std::ceil(used / gpus_in_server));
  for (int index = 0; index < servers * gpus_in_server; ++index) {
    const Box tile = gpu_tile(frame.band(), servers, gpus_in_server, index);
    if (index < used) {
      draw_gpu_tile(chart, tile, index + 1, need.weights / tile_holds - index, need.to_serve / tile_holds - index);
    } else {
      fill_box(chart, tile, {empty_cell}, std::min(5.0F, tile.height / 4));
    }
  }

  const words::Args counts = {{"servers", servers}, {"each", gpus_in_server}, {"gpus", short_number(gpus_per_tile)}};
  const bool scaled = gpus_per_tile > 1;
  frame.caption(0, text(scaled ? "glance.scale" : "glance.caption", counts));
  const Message free = text("glance.free", {{"size", rounded(servers * gpus_in_server * tile_holds - need.to_serve)}});
  const Message size = servers == 1 ? Message() : text(scaled ? "glance.scale" : "glance.servers", counts);
  const bool has_room = (used < servers * gpus_in_server || gpus_in_server == 1) && !scaled;
  frame.key({{text("glance.model", {{"size", rounded(need.weights)}}), blue},
             {text("glance.working_room", {{"size", rounded(need.to_serve - need.weights)}}), pale_blue}},
            !frame.has_both_lines() ? size
            : has_room              ? free
                                    : Message());
}

void glance_at_power(Chart& chart, const Report& report, const estimate::RackQuestion& question) {
  const GlanceFrame frame(chart, Keeps::Caption);
  const words::Subject text = report.text();
  const estimate::RackFill fill = estimate::fill_rack(question);
  const Box bar{0, frame.band().y, chart.width(), frame.band().height - 5};
  const base::Power full = std::max(1.19 * question.limit, fill.draw);
  const auto x_of = [&](base::Power power) { return static_cast<float>(power / full) * bar.width; };
  const auto after = [&](double servers) { return question.overhead + servers * question.server_power; };
  const auto segment = [&](base::Power from, base::Power to, Paint paint, const Message& label = {}) {
    if (to <= from) return;
    const float width = std::max(x_of(to - from) - 2, 1.0F);
    const Box box{std::min(x_of(from), bar.width - width), bar.y, width, bar.height};
    fill_box(chart, box, {paint}, 4);
    // The limit's line may cross the segment, and then the label takes the wider side.
    const float line = x_of(question.limit);
    const float left = line > box.x && line < box.centre().x ? line : box.x;
    const float right = line >= box.centre().x && line < box.right() ? line : box.right();
    if (label.empty() || text_width(label, Font::SmallBold) + 6 > right - left) return;
    chart.label({(left + right) / 2, box.centre().y}, label, {Ink::OnColour, Font::SmallBold, Align::Centre});
  };

  segment(fill.draw, question.limit, empty_cell);
  segment({}, question.overhead, {.ink = Ink::Muted, .opacity = 0.7F});
  const double running = std::min(question.servers, fill.most);
  if (x_of(question.server_power) < 5) {
    segment(after(0), after(running), blue);
    segment(after(running), fill.draw, red);
  } else {
    const bool has_unit = x_of(question.server_power) > 70;
    const Message each = has_unit ? rounded(question.server_power, 3) : rounded(question.server_power.in(kilowatt), 3);
    for (int index = 0; index < question.servers; ++index) {
      segment(after(index), after(index + 1), index < running ? blue : red, each);
    }
  }

  const float line = std::max(x_of(question.limit), 2.0F);
  chart.box({line - 2, bar.y, 4, bar.height}, {.ink = Ink::Surface});
  chart.box({line - 1, 0, 2, frame.band().bottom()}, {.radius = 1});
  const Message limit = text("glance.limit", {{"power", rounded(question.limit, 3)}});
  const bool on_left = frame.caption(line - 6, limit, {.font = Font::SmallBold, .align = Align::Right});
  if (!on_left) frame.caption(line + 6, limit, {.font = Font::SmallBold});
  if (on_left && question.overhead > base::Power()) {
    frame.caption(0, text("glance.switches", {{"power", rounded(question.overhead, 3)}}));
  }

  std::vector<KeyEntry> key;
  const auto name = [&](const char* what, double servers, Paint paint) {
    if (servers <= 0) return;
    key.push_back({question.is_rack_scale() ? text("chart.whole") : text(what, {{"servers", servers}}), paint});
  };
  name("glance.running", running, blue);
  name("glance.stopped", question.servers - running, red);
  frame.key(key, text("chart.as_much_as_homes", {{"homes", report.figure("homes").text}}));
}

void glance_at_chip_time(Chart& chart, const words::Subject& text, double busy) {
  constexpr int parts = 100;
  const GlanceFrame frame(chart, Keeps::Key);
  // Whole parts, as in the answer, but never none or all of them unless that is so.
  const double exact = busy * parts;
  const double shown = exact < 1 || busy == 1 ? exact : std::min(std::round(exact), parts - 1.0);
  draw_cells(chart, frame.band(), parts, 4, {{shown, blue}});
  frame.caption(0, text(busy > 0 ? "glance.caption" : "glance.nothing"));
  if (busy > 0) frame.key({{text("glance.busy"), blue}, {text("glance.waiting"), empty_cell}});
}

void glance_at_calendar(Chart& chart, const words::Subject& text, base::Duration learning,
                        std::optional<base::Duration> likely) {
  constexpr double most_years = 120;
  const GlanceFrame frame(chart, Keeps::Key);
  const base::Duration whole = likely.value_or(year);
  const base::Duration useful = likely ? learning : base::Duration();
  const bool in_days = whole <= year;
  const double years_per_cell = power_of_ten_above(std::max(1.0, whole.in(year) / most_years));
  const base::Duration cell = in_days ? day : years_per_cell * year;
  const auto cells = static_cast<int>(std::ceil(std::max(whole, year) / cell));
  draw_cells(chart, frame.band(), cells, in_days ? 7 : (cells + 29) / 30,
             {{useful / cell, blue}, {(whole - useful) / cell, red}});

  const Message scale = in_days ? text(frame.has_both_lines() ? "glance.day" : "glance.one_year")
                                : text("glance.years", {{"years", short_number(years_per_cell)}});
  frame.caption(0, text(in_days ? "glance.one_year" : "glance.many_years"));
  frame.key({{text("glance.learning"), blue}, {text("glance.lost"), red}}, scale);
}

}  // namespace coldplate::labs
