// A story's frame, on its way from the binary that works it out to the one that draws it.
#include "sim/cue.hpp"

#include "plain_data.hpp"

using namespace coldplate::sim;
using namespace coldplate::wasm;

EMSCRIPTEN_BINDINGS(cue) {
  record<Set>("Set")
      .field("exhibit", &Set::exhibit)
      .field("count", &Set::count)
      .field("without", &Set::without)
      .field("units", &Set::units);
  record<Note>("Note").field("about", &Note::about).field("x", &Note::x).field("y", &Note::y).field("ink", &Note::ink);
  record<Cue>("Cue")
      .field("set", &Cue::set)
      .field("yaw", &Cue::yaw)
      .field("pitch", &Cue::pitch)
      .field("zoom", &Cue::zoom)
      .field("subject", &Cue::subject)
      .field("nearness", &Cue::nearness)
      .field("xray", &Cue::xray)
      .field("lit", &Cue::lit)
      .field("level", &Cue::level)
      .field("flicker", &Cue::flicker)
      .field("seconds", &Cue::seconds)
      .field("travelled", &Cue::travelled)
      .field("streaming", &Cue::streaming)
      .field("glow", &Cue::glow)
      .field("exchanging", &Cue::exchanging)
      .field("heat", &Cue::heat)
      .field("leaving", &Cue::leaving)
      .field("notes", &Cue::notes)
      .field("stages", &Cue::stages)
      .field("sending", &Cue::sending)
      .field("front", &Cue::front)
      .field("broken", &Cue::broken);
}
