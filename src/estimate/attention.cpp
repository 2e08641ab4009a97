#include "estimate/attention.hpp"

#include <algorithm>

#include "estimate/counting.hpp"

namespace coldplate::estimate {

AttentionCost attention_cost(const AttentionQuestion& question, const Roofline& roof) {
  constexpr base::Bytes number = 2 * base::byte;
  const auto& [sequence, head_size, wanted_tile] = question;
  const double tile = std::min(wanted_tile, sequence);
  AttentionCost cost{.work = 4 * sequence * sequence * head_size * base::flop,
                     .scores = sequence * sequence * number,
                     .table = sequence * head_size * number,
                     .on_die = (tile * tile + 3 * tile * head_size) * number,
                     .passes = whole_needed(sequence / tile)};
  const auto way = [&](base::Bytes traffic) {
    return AttentionWay{traffic, cost.work.in(base::flop) / traffic.in(base::byte),
                        std::max(traffic / roof.bandwidth, cost.work / roof.peak)};
  };
  // The scores are written and read back, and so are the weights that the softmax makes of them.
  cost.plain = way(4 * cost.scores + 4 * cost.table);
  cost.tiled = way((2 + 2 * cost.passes) * cost.table);
  return cost;
}

}  // namespace coldplate::estimate
