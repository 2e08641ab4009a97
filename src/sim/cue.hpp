#pragma once

#include <string>
#include <vector>

// One frame of a story, for whatever draws it. It names things, and knows none of their shapes.
namespace coldplate::sim {

// While this stays the same, no mesh is built again.
struct Set {
  std::string exhibit;
  // 0 for the exhibit's usual one.
  double count = 0;
  // Parts that would be in the way.
  std::vector<std::string> without;
  // The kind of unit that can be lit: "rack", "server", "gpu", "stack" or "multiprocessor".
  std::string units;

  bool operator==(const Set&) const = default;
};

// A label, which stands still while its line follows what it is about.
struct Note {
  // A part's id, "first" or "last" for that lit unit, "lit" for all of them, or "traveller".
  std::string about;
  // Of its middle, in shares of the room.
  float x = 0;
  float y = 0;
  // "blue", "accent", "red" or "text".
  std::string ink;
};

struct Cue {
  Set set;
  float yaw = 0;
  float pitch = 0;
  float zoom = 1;
  // Named as a note names it, and from 0 to 1 how far the camera has closed in on it.
  std::string subject;
  float nearness = 0;
  float xray = 0;

  // The first so many units are lit, from 0 to 1.
  double lit = 0;
  float level = 0;
  // How far each flickers by itself.
  float flicker = 0;
  // Since the chapter began, for whatever moves steadily.
  float seconds = 0;

  // How far along the way in the question is. Below 0 if it is not on it.
  float travelled = -1;
  // Each from 0 to 1: numbers stream from the lit units to the die, it glows, the GPUs exchange, and heat flows.
  float streaming = 0;
  float glow = 0;
  float exchanging = 0;
  float heat = 0;
  // How far each token that is on its way out has got.
  std::vector<float> leaving;
  std::vector<Note> notes;

  // In training, the racks are dealt among stages, and this is how brightly each is lit.
  std::vector<float> stages;
  // What the racks send each other: "batch", "forward", "backward" or "gradients". Empty for nothing.
  std::string sending;
  // How many stages along the first micro-batch has got.
  float front = 0;
  // The first rack has failed.
  bool broken = false;
};

}  // namespace coldplate::sim
