#include "sim/question_cues.hpp"

#include <algorithm>
#include <cmath>

namespace coldplate::sim {
namespace {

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

}  // namespace

void act(Cue& cue, const base::Value& script, const OneQuestion& story, const Progress& progress, double filled) {
  const Chapter& chapter = story.timeline().chapters()[progress.moment.chapter];
  const double share = progress.moment.share;
  // At rest the stacks show how full they are. At work, all of each takes part.
  cue.level = cue.set.units == "stack" && !script.has("tokens") ? static_cast<float>(std::min(1.0, filled)) : 1;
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

}  // namespace coldplate::sim
