#include <algorithm>
#include <array>
#include <cmath>

#include "chart/fills.hpp"
#include "chart/fit.hpp"
#include "estimate/serving_layout.hpp"
#include "labs/pictures/cost_picture.hpp"
#include "labs/two_figures.hpp"

namespace coldplate::labs {
namespace {

using namespace base::units;

// A server with its lid off, seen from above one corner. It is 100 units long and 52 wide.
class OpenServer {
 public:
  OpenServer(Chart& chart, const Box& area)
      : chart_(&chart), unit_(std::min(area.width / 138, area.height / 66)), centre_(area.centre()) {}

  Point at(float along, float across, float up) const {
    along -= 50;
    across -= 26;
    return {centre_.x + unit_ * (0.96F * along + 0.74F * across),
            centre_.y + unit_ * (-0.26F * along + 0.5F * across - up + 5)};
  }

  // `plan` is along by across. The top is left as `paint`, and the two sides in sight are shaded.
  void block(const Box& plan, float bottom, float top, Paint paint) const {
    const auto face = [&](const std::vector<Point>& corners, float shade) {
      chart_->polygon(corners, {.ink = Ink::Surface});
      chart_->polygon(corners, paint);
      if (shade > 0) chart_->polygon(corners, {.opacity = shade});
    };
    const float x = plan.x;
    const float y = plan.y;
    const float end = plan.right();
    const float side = plan.bottom();
    face({at(x, y, top), at(x, side, top), at(x, side, bottom), at(x, y, bottom)}, 0.1F);
    face({at(x, side, top), at(end, side, top), at(end, side, bottom), at(x, side, bottom)}, 0.24F);
    face({at(x, y, top), at(end, y, top), at(end, side, top), at(x, side, top)}, 0);
  }

  // Furthest first.
  void draw(double lit_gpus) const {
    constexpr Paint metal{.ink = Ink::Muted, .opacity = 0.2F};
    block({0, 0, 100, 52}, -3, 0, {.ink = Ink::Muted, .opacity = 0.12F});
    for (const float across : {3.0F, 28.0F}) {
      for (const float along : {93.0F, 90.0F, 87.0F}) block({along, across, 1.4F, 21}, 0, 5, {.ink = Ink::Muted});
      block({71, across + 3, 13, 15}, 0, 6, {.ink = Ink::Muted, .opacity = 0.85F});
    }
    for (int row = 0; row < 4; ++row) {
      for (int column = 2; column-- > 0;) {
        const Box plan{16 + 26.0F * column, 2.5F + 12.0F * row, 23, 10.5F};
        block(plan, 0, 11, 3 - row + 4 * column < lit_gpus ? Paint{.ink = Ink::Blue} : metal);
        for (int index = 0; index < 8; ++index) {
          const float fin = plan.x + 3 + 2.4F * index;
          chart_->line({at(fin, plan.y + 1.5F, 11), at(fin, plan.bottom() - 1.5F, 11)},
                       {.ink = Ink::Surface, .opacity = 0.55F});
        }
      }
    }
    for (int fan = 0; fan < 4; ++fan)
      block({3, 2.5F + 12.0F * fan, 6, 10.5F}, 0, 9, {.ink = Ink::Muted, .opacity = 0.5F});
  }

 private:
  Chart* chart_;
  float unit_;
  Point centre_;
};

struct Use {
  const char* key;
  base::Energy energy;
  Fill fill;
};

void lead(Chart& chart, Point from, float down_to, Ink ink) {
  chart.line({from, {from.x, down_to}}, {.ink = ink, .thickness = 1.5F});
  chart.circle(from, 4.5F, {.ink = Ink::Surface});
  chart.circle(from, 2.8F, {.ink = ink});
}

void draw_uses(Chart& chart, const Box& bar, const std::array<Use, 4>& uses, const words::Subject& text) {
  base::Energy whole;
  for (const Use& use : uses) whole = whole + use.energy;
  float left = bar.x;
  for (int index = 0; const Use& use : uses) {
    const auto width = static_cast<float>(use.energy / whole * bar.width);
    fill_box(chart, {left, bar.y, width - 1.5F, bar.height}, use.fill, 3);
    left += width;
    const int row = index / 2;
    const Point key{bar.x + static_cast<float>(index++ % 2) * bar.width / 2, bar.bottom() + 16 + 20.0F * row};
    fill_box(chart, {key.x, key.y - 6, 12, 12}, use.fill, 3);
    fit_label(chart, {key.x + 17, key.y}, {bar.width / 2 - 20, 4, 4},
              text(use.key, {{"share", percent(use.energy / whole, 1)}}));
  }
}

// The same answer when a quarter as many people share the GPUs, or as many as can.
void draw_sharing(Chart& chart, const Box& area, const Answered& answered, const words::Subject& text) {
  const float names = std::max(92.0F, 0.36F * area.width);
  constexpr float figures = 58;
  const double users = answered.question.users;
  const double most = estimate::serving_memory(answered.question, answered.chip).max_users;
  std::vector<double> crowds{std::max(1.0, std::floor(users / 4)), users, std::max(users, std::min(4 * users, most))};
  crowds.erase(std::ranges::unique(crowds).begin(), crowds.end());
  std::vector<base::Energy> energies;
  for (estimate::ServingQuestion question = answered.question; const double crowd : crowds) {
    question.users = crowd;
    const base::Energy gpus = estimate::gpu_work(question, answered.chip).energy.value_or(base::Energy());
    energies.push_back(estimate::footprint(gpus, answered.site).whole());
  }
  fit_label(chart, {area.x, area.y}, {area.width, 4, 4}, text("chart.sharing"), {.font = Font::SmallBold});
  for (size_t row = 0; row < crowds.size(); ++row) {
    const bool own = crowds[row] == users;
    const Lettering lettering{own ? Ink::Text : Ink::Muted, own ? Font::SmallBold : Font::Small};
    const float y = area.y + 20 + 19.0F * row;
    const auto length = static_cast<float>(energies[row] / std::ranges::max(energies) * (area.width - names - figures));
    fit_label(chart, {area.x, y}, {names - 6, 3, 3}, text("chart.crowd", {{"users", rounded(crowds[row])}}), lettering);
    chart.box({area.x + names, y - 7, std::max(2.0F, length), 14},
              {.ink = Ink::Blue, .radius = 3, .opacity = own ? 1 : 0.38F});
    fit_label(chart, {area.x + names + length + 6, y}, {figures - 6, 3, 3}, energy_amount(energies[row]), lettering);
  }
}

}  // namespace

void draw_energy_split(Chart& chart, const Box& area, const Report& report, const Answered& answered) {
  const words::Subject text = report.text();
  const estimate::Footprint used = answered.footprint.value_or(estimate::Footprint());
  const Box bar{area.x, area.y + 166, area.width, 22};
  fit_label(chart, {area.x, area.y + 14}, {area.width, 4, 4}, text("chart.where"), {.font = Font::BodyBold});
  const OpenServer server(chart, {area.x, area.y + 28, area.width, 130});
  server.draw(answered.question.gpus);
  draw_uses(chart, bar,
            {{{"chart.gpus", used.gpus, {{.ink = Ink::Blue}}},
              {"chart.hosts", used.hosts, {{.ink = Ink::Muted}, Texture::Dots}},
              {"chart.spares", used.spares, {{.ink = Ink::Muted, .opacity = 0.45F}}},
              {"chart.building", used.building, {{.ink = Ink::Teal}, Texture::Ribs}}}},
            text);
  const auto edge = [&](base::Energy energy) { return bar.x + static_cast<float>(energy / used.whole()) * bar.width; };
  if (const Point gpu = server.at(24, 44, 11); gpu.x < edge(used.gpus)) lead(chart, gpu, bar.y, Ink::Blue);
  if (const Point host = server.at(76, 38, 6); host.x > edge(used.gpus) && host.x < edge(used.gpus + used.hosts))
    lead(chart, host, bar.y, Ink::Muted);
  draw_sharing(chart, {area.x, area.bottom() - 72, area.width, 72}, answered, text);
}

}  // namespace coldplate::labs
