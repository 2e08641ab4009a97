#include "state/story_marks.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace coldplate::state {
namespace {

using chart::Ink;
using chart::Point;
using scene::vec2;
using scene::vec3;

constexpr float pi = std::numbers::pi_v<float>;

Point point_of(vec2 place) { return {place.x, place.y}; }
float fraction(float number) { return number - std::floor(number); }

}  // namespace

Point StoryMarks::seen(vec3 point) const { return point_of(camera_->project(point)); }

void StoryMarks::rimmed(const std::vector<Point>& points, chart::Paint paint) const {
  marks_->line(points, {.ink = Ink::Surface, .thickness = paint.thickness + 2.5F, .opacity = 0.6F * paint.opacity});
  marks_->line(points, paint);
}

void StoryMarks::dot(Point centre, float radius, Ink ink) const {
  marks_->circle(centre, radius + 1.5F, {.ink = Ink::Surface, .opacity = 0.8F});
  marks_->circle(centre, radius, {.ink = ink});
}

void StoryMarks::journey(const scene::Path& way, const scene::Path& behind) const {
  constexpr float gap = 11;
  // Counted from the far end, so that the dots stand still.
  float next = 0;
  for (size_t index = way.size() - 1; index + 1 >= behind.size() && index > 0; --index) {
    const vec2 from = camera_->project(way[index]);
    const vec2 to = camera_->project(index + 1 == behind.size() ? behind.back() : way[index - 1]);
    const float length = glm::distance(from, to);
    while (next < length) {
      const vec2 place = glm::mix(from, to, next / length);
      next += gap;
      if (scene::Rect{{0, 0}, camera_->viewport}.contains(place)) dot(point_of(place), 2.2F, Ink::Accent);
    }
    next -= length;
  }
  std::vector<Point> trail;
  for (const vec3 point : behind) trail.push_back(seen(point));
  if (trail.size() > 1) rimmed(trail, {.ink = Ink::Accent, .thickness = 4});
  marks_->circle(trail.back(), 22, {.ink = Ink::Accent, .opacity = 0.22F});
  dot(trail.back(), 10, Ink::Text);
  marks_->circle(trail.back(), 7, {.ink = Ink::Accent});
}

void StoryMarks::stream(const scene::Bounds& from, const scene::Bounds& to, float seconds) const {
  constexpr int in_a_lane = 6;
  const float way = to.centre().x > from.centre().x ? 1 : -1;
  const float start = from.centre().x - way * 0.42F * from.size().x;
  const float end = to.centre().x - way * 0.28F * to.size().x;
  const float size = 0.085F * from.size().z;
  const float half = 0.42F * from.size().z;
  const float edge = from.centre().x + way * from.size().x / 2;
  tint({{std::min(edge, end), 0, from.centre().z - half}, {std::max(edge, end), from.high.y, from.centre().z + half}},
       {.ink = Ink::Blue, .opacity = 0.6F});
  for (const float lane : {-0.24F, 0.24F}) {
    for (int index = 0; index < in_a_lane; ++index) {
      const float share = fraction((static_cast<float>(index) + 2.2F * seconds) / in_a_lane);
      const vec3 tip{glm::mix(start, end, share), from.high.y, from.centre().z + lane * from.size().z};
      rimmed({seen(tip + vec3{-way * size, 0, -size}), seen(tip), seen(tip + vec3{-way * size, 0, size})},
             {.thickness = 2.8F, .opacity = std::min(1.0F, 2.5F * std::sin(pi * share))});
    }
  }
}

void StoryMarks::tint(const scene::Bounds& box, chart::Paint paint) const {
  const auto corner = [&](float x, float z) { return seen({x, box.high.y, z}); };
  marks_->polygon({corner(box.low.x, box.low.z), corner(box.high.x, box.low.z), corner(box.high.x, box.high.z),
                   corner(box.low.x, box.high.z)},
                  paint);
}

void StoryMarks::heat(vec3 from, const scene::Bounds& to, float seconds) const {
  constexpr int beads = 9;
  constexpr int plumes = 10;
  const vec3 end{to.centre().x, from.y, from.z};
  rimmed({seen(from), seen(end)}, {.ink = Ink::Red, .thickness = 4});
  for (int bead = 0; bead < beads; ++bead)
    dot(seen(glm::mix(from, end, fraction((static_cast<float>(bead) + 1.5F * seconds) / beads))), 5, Ink::Red);
  const float height = 0.55F * to.size().x;
  for (int plume = 0; plume < plumes; ++plume) {
    const float phase = fraction(0.3F * seconds + 0.382F * static_cast<float>(plume));
    const vec3 foot{glm::mix(to.low.x, to.high.x, plume % 2 == 0 ? 0.22F : 0.6F), to.high.y + 0.6F * phase * height,
                    glm::mix(to.low.z, to.high.z, (static_cast<float>(plume) + 0.5F) / plumes)};
    std::vector<Point> wave;
    for (int step = 0; step <= 16; ++step) {
      const float up = static_cast<float>(step) / 16;
      wave.push_back(seen(foot + height * vec3{0.07F * std::sin(9 * up - 4 * seconds), 0.7F * up, 0}));
    }
    rimmed(wave, {.ink = Ink::Red, .thickness = 4, .opacity = std::min(1.0F, 2 * std::sin(pi * phase))});
  }
}

void StoryMarks::ripples(vec3 centre, float size, float seconds) const {
  constexpr int sides = 40;
  for (const float lag : {0.0F, 0.33F, 0.67F}) {
    const float share = fraction(0.7F * seconds + lag);
    std::vector<Point> ring;
    for (int side = 0; side <= sides; ++side) {
      const float angle = 2 * pi * static_cast<float>(side) / sides;
      ring.push_back(seen(centre + size * (0.3F + 1.6F * share) * vec3{std::cos(angle), 0, std::sin(angle)}));
    }
    rimmed(ring, {.ink = Ink::Teal, .thickness = 6, .opacity = std::min(1.0F, 2 * (1 - share))});
  }
}

void StoryMarks::exchanges(const scene::Path& points, float seconds) const {
  for (size_t one = 0; one < points.size(); ++one) {
    for (size_t other = 0; other < one; ++other) {
      const vec3 rise{0, 0.22F * glm::distance(points[one], points[other]), 0};
      const auto at = [&](float share) {
        return seen(glm::mix(points[one], points[other], share) + rise * std::sin(pi * share));
      };
      std::vector<Point> arc;
      for (int step = 0; step <= 12; ++step) arc.push_back(at(static_cast<float>(step) / 12));
      marks_->line(arc, {.thickness = 1.2F, .opacity = 0.6F});
      dot(at(std::abs(2 * fraction(1.3F * seconds + 0.37F * static_cast<float>(one + 3 * other)) - 1)), 2.5F,
          Ink::Text);
    }
  }
}

Point StoryMarks::hop(vec3 from, vec3 to, float share, chart::Paint paint) const {
  constexpr int steps = 14;
  const vec3 rise{0, std::max(700.0F, 0.3F * glm::distance(from, to)), 0};
  const auto at = [&](float along) { return seen(glm::mix(from, to, along) + rise * std::sin(pi * along)); };
  std::vector<Point> curve;
  for (int step = 0; step <= steps; ++step) curve.push_back(at(static_cast<float>(step) / steps));
  rimmed(curve, paint);
  return at(share);
}

void StoryMarks::arc(vec3 from, vec3 to, float hops, Ink ink) const {
  dot(hop(from, to, fraction(hops), {.ink = ink, .thickness = 2}), 4.5F, ink);
}

void StoryMarks::relay(const scene::Path& points, float share, Ink ink) const {
  // It rests at each point while that works on it.
  const float along =
      std::clamp(share * static_cast<float>(points.size()) - 0.5F, 0.0F, static_cast<float>(points.size() - 1));
  Point parcel = seen(points.front());
  for (size_t next = 1; next < points.size(); ++next) {
    const float own = along - static_cast<float>(next - 1);
    const Point at =
        hop(points[next - 1], points[next], std::clamp(2 * own - 0.5F, 0.0F, 1.0F), {.ink = ink, .thickness = 3.5F});
    if (own >= 0) parcel = at;
  }
  marks_->circle(parcel, 22, {.ink = ink, .opacity = 0.25F});
  dot(parcel, 10, Ink::Text);
  marks_->circle(parcel, 7, {.ink = ink});
}

void StoryMarks::departures(vec3 from, vec2 exit, const std::vector<float>& shares) const {
  constexpr int dots = 36;
  const vec2 start = camera_->project(from);
  // It leaves upwards, unless its way out is below.
  const vec2 bend = exit.y < start.y ? vec2{start.x, exit.y} : vec2{exit.x, start.y};
  const auto at = [&](float share) {
    return point_of(glm::mix(glm::mix(start, bend, share), glm::mix(bend, exit, share), share));
  };
  for (int index = 0; index <= dots; ++index) dot(at(static_cast<float>(index) / dots), 1.9F, Ink::Text);
  for (const float share : shares) {
    dot(at(share), shares.size() > 1 ? 6 : 10, Ink::Text);
    marks_->circle(at(share), shares.size() > 1 ? 4 : 7, {.ink = Ink::Accent});
  }
}

void StoryMarks::leader(vec3 from, vec2 to, Ink ink) const {
  if (!scene::Rect{{0, 0}, camera_->viewport}.contains(camera_->project(from))) return;
  rimmed({seen(from), point_of(to)}, {.ink = ink, .thickness = 1.6F});
  dot(seen(from), 4, ink);
}

}  // namespace coldplate::state
