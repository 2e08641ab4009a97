#pragma once

#include "estimate/number_formats.hpp"

// Formats in which a block of FP4 numbers shares one 8-bit scale.
namespace coldplate::estimate {

struct BlockFormat {
  std::string_view id;
  int numbers = 0;
  // Or else it is an FP8 E4M3 number.
  bool scale_is_power_of_two = false;

  double bits_per_number() const { return 4 + 8.0 / numbers; }
};

inline constexpr std::array<BlockFormat, 2> block_formats{{{"mxfp4", 32, true}, {"nvfp4", 16}}};

// Null if the id is of none.
const BlockFormat* find_block_format(std::string_view id);

// The format of one number, in a block whose largest has this size. NVFP4's second scale, for the whole tensor, is
// taken to be a power of two that brings the first within E4M3's range.
BitFormat within_block(const BlockFormat& block, double largest);

}  // namespace coldplate::estimate
