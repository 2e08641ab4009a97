#pragma once

#include <cstdint>

namespace coldplate::base {

// SplitMix64. The standard library's distributions differ between platforms, and a seed printed on a sheet has to
// give the same questions on every device.
class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  uint64_t next() {
    uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
  }
  uint32_t below(uint32_t count) { return static_cast<uint32_t>(next() % count); }
  // From 0 up to but not including 1.
  double share() { return static_cast<double>(next() >> 11) * 0x1p-53; }
  double between(double low, double high) { return low + (high - low) * share(); }

 private:
  uint64_t state_;
};

}  // namespace coldplate::base
