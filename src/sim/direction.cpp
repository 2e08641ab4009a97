#include "sim/direction.hpp"

#include <algorithm>
#include <cmath>

namespace coldplate::sim {
namespace {

using base::Value;

constexpr double gpus_in_a_server = 8;
constexpr double gpus_in_a_rack = 32;
constexpr double every_unit = 1e6;

float ramp(double from, double to, double value) {
  return static_cast<float>(std::clamp((value - from) / (to - from), 0.0, 1.0));
}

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

void make_token(Cue& cue, const Progress& progress) {
  const bool reading = progress.phase == Phase::Reading;
  cue.streaming = reading ? 1 : 0;
  cue.glow = progress.phase == Phase::Arithmetic ? 1 : 0;
  cue.exchanging = progress.phase == Phase::Exchanging ? 1 : 0;
  if (progress.phase == Phase::Other) cue.leaving = {static_cast<float>(progress.phase_share)};
}

// At true speed there are too many to tell apart, so only some are drawn.
void stream_tokens(Cue& cue, const Chapter& chapter, double tokens) {
  constexpr double most_a_second = 9;
  constexpr double flight = 0.8;
  const double gap = std::max(1 / most_a_second, (chapter.end - chapter.start) / std::max(1.0, tokens));
  for (int back = 0; tokens > 0; ++back) {
    const double age = std::fmod(cue.seconds, gap) + back * gap;
    if (age >= std::min<double>(flight, cue.seconds)) break;
    cue.leaving.push_back(static_cast<float>(age / flight));
  }
}

void act(Cue& cue, const Value& script, const OneQuestion& story, const Progress& progress, const Cast& cast) {
  const Chapter& chapter = story.timeline().chapters()[progress.moment.chapter];
  const double share = progress.moment.share;
  const std::string& units = cue.set.units;
  cue.lit = units == "rack"     ? std::ceil(cast.gpus / gpus_in_a_rack)
            : units == "server" ? std::ceil(cast.gpus / gpus_in_a_server)
            : units == "gpu"    ? cast.gpus
                                : every_unit;
  // At rest the stacks show how full they are. At work, all of each takes part.
  cue.level = units == "stack" && !script.has("tokens") ? static_cast<float>(std::min(1.0, cast.filled)) : 1;
  if (script.has("metres")) cue.travelled = static_cast<float>(share);
  if (script.has("prompts")) {
    cue.level = ramp(0, 0.12, share);
    cue.flicker = 0.45F;
  }
  if (script["tokens"].is_number()) make_token(cue, progress);
  if (script["tokens"] == "rest") {
    cue.exchanging = 1;
    stream_tokens(cue, chapter, story.at(chapter.end).tokens - story.at(chapter.start).tokens);
  }
  if (script["heat"].flag()) cue.heat = 1;
}

bool is_on_show(const Value& note, const Progress& progress) {
  const std::vector<Value>& phases = note["phases"].items();
  const double share = progress.moment.share;
  return share >= note["from"].number(0) && share <= note["to"].number(1) &&
         (phases.empty() || std::ranges::count(phases, Value(static_cast<int>(progress.phase))) > 0);
}

}  // namespace

Cue direct(const Value& script, const OneQuestion& story, const Progress& progress, const Cast& cast,
           std::vector<std::string>& notes) {
  const Chapter& chapter = story.timeline().chapters()[progress.moment.chapter];
  Cue cue{
      .set = {.exhibit = script["exhibit"].text(), .count = script["count"].number(), .units = script["units"].text()},
      .subject = script["subject"].text(),
      .xray = script["xray"].flag() ? 1.0F : 0,
      .seconds = static_cast<float>(progress.moment.share * (chapter.end - chapter.start))};
  for (const Value& part : script["without"].items()) cue.set.without.push_back(part.text());
  aim(cue, script["shots"].items(), progress.moment.share);
  act(cue, script, story, progress, cast);
  for (const Value& note : script["notes"].items()) {
    if (!is_on_show(note, progress)) continue;
    const auto place = [&](size_t axis) { return static_cast<float>(note["place"].items()[axis].number()); };
    cue.notes.push_back({note["about"].text(), place(0), place(1), note["ink"].text()});
    notes.push_back(note["id"].text());
  }
  return cue;
}

}  // namespace coldplate::sim
