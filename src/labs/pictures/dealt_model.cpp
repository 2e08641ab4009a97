#include "labs/pictures/dealt_model.hpp"

#include <algorithm>
#include <cmath>

#include "chart/fit.hpp"

namespace coldplate::labs {
namespace {

constexpr int gpus_in_a_server = 8;
constexpr int servers_in_a_column = 4;
constexpr float caption_height = 36;

// Layers run downwards, and the other copies stand behind.
void draw_block(Chart& chart, const Box& area, const SplitUp& split) {
  constexpr double most = 16;
  constexpr float offset = 5;
  const Box front{area.x, area.y + 2 * offset, area.width - 2 * offset, area.height - 2 * offset};
  for (int behind = static_cast<int>(std::min(2.0, split.copies() - 1)); behind >= 0; --behind) {
    const Box copy{front.x + behind * offset, front.y - behind * offset, front.width, front.height};
    chart.box(copy, {.ink = behind > 0 ? Ink::Faint : Ink::Surface, .radius = 5});
    chart.box(copy, {.ink = Ink::Line, .finish = Finish::Outline, .radius = 5});
  }
  const auto rows = static_cast<int>(std::min(most, split.plan.pipeline));
  const auto columns = static_cast<int>(std::min(most, split.plan.tensor));
  const Point gap{columns > 8 ? 1.0F : 2.0F, rows > 8 ? 1.0F : 3.0F};
  const Point pitch{(front.width - 6 + gap.x) / columns, (front.height - 6 + gap.y) / rows};
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      chart.box({front.x + 3 + column * pitch.x, front.y + 3 + row * pitch.y, pitch.x - gap.x, pitch.y - gap.y},
                {.ink = stage_ink(row), .radius = std::min(2.5F, std::min(pitch.x, pitch.y) / 4)});
    }
  }
}

void draw_server(Chart& chart, const Box& server, int number, const SplitUp& split) {
  const estimate::TrainingPlan& plan = split.plan;
  chart.box(server, {.ink = Ink::Faint, .radius = 4});
  const bool overflows = split.memory.total() > split.room;
  chart.box(server, {.ink = overflows ? Ink::Red : Ink::Line,
                     .finish = Finish::Outline,
                     .radius = 4,
                     .thickness = overflows ? 1.5F : 1});
  const float margin = server.width < 110 ? 3 : 5;
  const float gap = server.width < 110 ? 1.5F : 3;
  const float pitch = (server.width - 2 * margin + gap) / gpus_in_a_server;
  for (int place = 0; place < gpus_in_a_server; ++place) {
    const double gpu = number * gpus_in_a_server + place;
    if (gpu >= split.job.gpus) return;
    const auto stage = static_cast<int>(std::fmod(gpu, plan.gpus_per_copy()) / (plan.tensor * plan.context));
    const Box tile{server.x + margin + place * pitch, server.y + 3.5F, pitch - gap, server.height - 11};
    const float opacity = gpu < plan.gpus_per_copy() ? 1 : 0.28F;
    chart.box(tile, {.ink = stage_ink(stage), .radius = 2, .opacity = opacity});
    // The fast link that joins it to the next slice of the same layers.
    if (std::fmod(gpu + 1, plan.tensor) > 0 && place + 1 < gpus_in_a_server)
      chart.box({tile.centre().x, tile.bottom() + 2, pitch, 2.5F}, {.ink = Ink::Amber, .opacity = opacity});
  }
}

// Returns how many it drew.
int draw_servers(Chart& chart, const Box& area, const SplitUp& split) {
  constexpr float aisle = 14;
  constexpr float gap = 6;
  const double for_one_copy = std::ceil(split.plan.gpus_per_copy() / gpus_in_a_server);
  const double all = std::max(for_one_copy, std::ceil(split.job.gpus / gpus_in_a_server));
  const int columns = for_one_copy > servers_in_a_column ? 2 : 1;
  const auto shown = static_cast<int>(std::min<double>(all, columns * servers_in_a_column));
  const Point pitch{(area.width + aisle) / columns, (area.height + gap) / servers_in_a_column};
  const float top = area.y + pitch.y * std::max(0, servers_in_a_column - shown) / 2;
  for (int number = 0; number < shown; ++number) {
    const int column = number / servers_in_a_column;
    const Box server{area.x + column * pitch.x, top + number % servers_in_a_column * pitch.y, pitch.x - aisle,
                     pitch.y - gap};
    draw_server(chart, server, number, split);
    // Slices that go on in the next server talk over a rack's fast links, or else over the network.
    const double next_gpu = (number + 1) * gpus_in_a_server;
    if (std::fmod(next_gpu, split.plan.tensor) == 0 || (number + 1) % servers_in_a_column == 0 || number + 1 == shown)
      continue;
    const float y = server.centre().y;
    chart.line({{server.x, y}, {server.x - 6, y}, {server.x - 6, y + pitch.y}, {server.x, y + pitch.y}},
               {.ink = split.straddles() ? Ink::Red : Ink::Amber, .thickness = 3});
  }
  return shown;
}

}  // namespace

void draw_dealt_model(Chart& chart, const words::Subject& text, const Box& area, const SplitUp& split) {
  const float arrow = area.width < 420 ? 30 : 56;
  const float height = area.height - caption_height;
  const Box block{area.x, area.y, std::round(0.3F * area.width), height};
  const Box servers{block.right() + arrow, area.y, area.width - block.width - arrow - 1, height};
  draw_block(chart, block, split);
  const Point tip{block.right() + arrow / 2 + 2, block.centre().y + 3};
  chart.line({{tip.x - 7, tip.y - 8}, tip, {tip.x - 7, tip.y + 8}}, {.ink = Ink::Muted, .thickness = 2});
  const int shown = draw_servers(chart, servers, split);

  const double needed = std::ceil(split.plan.gpus_per_copy() / gpus_in_a_server);
  const words::Args counts = {{"copies", rounded(split.copies())},
                              {"servers", needed},
                              {"shown", shown},
                              {"size", rounded(split.memory.total())}};
  const auto caption = [&](const Box& above, float width, const char* key, Ink ink) {
    fit_label(chart, {above.x, above.bottom() + 13}, {width, 0, 14}, text(key, counts), {.ink = ink});
  };
  caption(block, block.width + arrow - 8, "chart.model", Ink::Muted);
  const bool overflows = split.memory.total() > split.room;
  caption(servers, servers.width,
          overflows        ? "chart.overflows"
          : needed > shown ? "chart.some_servers"
                           : "chart.servers",
          overflows ? Ink::Red : Ink::Muted);
}

}  // namespace coldplate::labs
