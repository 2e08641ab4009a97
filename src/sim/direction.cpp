#include "sim/direction.hpp"

#include <algorithm>
#include <cmath>

namespace coldplate::sim {
namespace {

using base::Value;

constexpr double gpus_in_a_server = 8;
constexpr double gpus_in_a_rack = 32;
constexpr double every_unit = 1e6;

// Each shot is [share of the chapter, yaw, pitch, zoom, nearness].
void aim(Cue& cue, const std::vector<Value>& shots, double share) {
  size_t next = 1;
  while (next + 1 < shots.size() && share > shots[next].items()[0].number()) ++next;
  const std::vector<Value>& from = shots[next - 1].items();
  const std::vector<Value>& to = shots[next].items();
  const float along = ramp(from[0].number(), to[0].number(), share);
  const auto eased = [&](size_t index) {
    return static_cast<float>(std::lerp(from[index].number(), to[index].number(), along * along * (3 - 2 * along)));
  };
  cue.yaw = eased(1);
  cue.pitch = eased(2);
  cue.zoom = eased(3);
  cue.nearness = eased(4);
}

bool is_on_show(const Value& note, double share, int phase) {
  const std::vector<Value>& phases = note["phases"].items();
  return share >= note["from"].number(0) && share <= note["to"].number(1) &&
         (phases.empty() || std::ranges::count(phases, Value(phase)) > 0);
}

}  // namespace

float ramp(double from, double to, double value) {
  return static_cast<float>(std::clamp((value - from) / (to - from), 0.0, 1.0));
}

Cue direct(const Value& script, const Timeline& timeline, const Moment& moment, double gpus, int phase,
           std::vector<std::string>& notes) {
  const Chapter& chapter = timeline.chapters()[moment.chapter];
  Cue cue{
      .set = {.exhibit = script["exhibit"].text(), .count = script["count"].number(), .units = script["units"].text()},
      .subject = script["subject"].text(),
      .xray = script["xray"].flag() ? 1.0F : 0,
      .seconds = static_cast<float>(moment.share * (chapter.end - chapter.start))};
  for (const Value& part : script["without"].items()) cue.set.without.push_back(part.text());
  aim(cue, script["shots"].items(), moment.share);
  const std::string& units = cue.set.units;
  cue.lit = units == "rack"     ? std::ceil(gpus / gpus_in_a_rack)
            : units == "server" ? std::ceil(gpus / gpus_in_a_server)
            : units == "gpu"    ? gpus
                                : every_unit;
  for (const Value& note : script["notes"].items()) {
    if (!is_on_show(note, moment.share, phase)) continue;
    const auto place = [&](size_t axis) { return static_cast<float>(note["place"].items()[axis].number()); };
    cue.notes.push_back({note["about"].text(), place(0), place(1), note["ink"].text()});
    notes.push_back(note["id"].text());
  }
  return cue;
}

}  // namespace coldplate::sim
