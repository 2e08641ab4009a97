#pragma once

#include "estimate/roofline.hpp"

// One head of attention over one sequence, at 16 bits, in two ways that give the same result. It ignores the causal
// mask, which halves both, and the chip's cache, which spares the tiled way some of its reading.
namespace coldplate::estimate {

struct AttentionQuestion {
  double sequence = 32768;
  double head_size = 64;
  // The tokens along each side of the square of scores that is worked on at once.
  double tile = 256;
};

struct AttentionWay {
  // To and from HBM.
  base::Bytes traffic;
  // In FLOP per byte.
  double intensity = 0;
  base::Duration time;
};

struct AttentionCost {
  base::Flop work;
  // The whole square of scores; one of the four tables of queries, keys, values and results; and all that one tile
  // needs on the die.
  base::Bytes scores;
  base::Bytes table;
  base::Bytes on_die;
  // How often the tiled way reads the keys and values.
  double passes = 1;
  AttentionWay plain;
  AttentionWay tiled;
};

AttentionCost attention_cost(const AttentionQuestion& question, const Roofline& roof);

}  // namespace coldplate::estimate
