#include "estimate/block_formats.hpp"

#include <algorithm>
#include <cmath>

namespace coldplate::estimate {

const BlockFormat* find_block_format(std::string_view id) {
  const auto found = std::ranges::find(block_formats, id, &BlockFormat::id);
  return found == block_formats.end() ? nullptr : &*found;
}

BitFormat within_block(const BlockFormat& block, double largest) {
  BitFormat format = bit_format("fp4-e2m1");
  const double last_mark = value_at_rank(format, highest_rank(format));
  const double wanted = largest / (block.scale_is_power_of_two ? std::ldexp(1, std::ilogb(last_mark)) : last_mark);
  const double size = largest == 0 ? 1 : std::clamp(wanted, 0x1p-127, 0x1p127);
  const double power = std::ldexp(1, std::ilogb(size));
  const BitFormat& fine = bit_format("fp8-e4m3");
  format.id = block.id;
  format.scale = block.scale_is_power_of_two ? power : power * decode(fine, encode(fine, size / power));
  return format;
}

}  // namespace coldplate::estimate
