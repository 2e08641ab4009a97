#include "exhibits/module/variants.hpp"

namespace coldplate::exhibits::module {

Builder rising(const Builder& pen, float height, float starts) {
  return pen.group({.travel = {0, height, 0}, .starts = starts});
}

PackagePens exploding_package(const Builder& pen) {
  const Builder chips = rising(pen, 38, 0.1F);
  const PackagePens pens{.substrate = rising(pen, 13, 0.3F).part("substrate"),
                         .interposer = rising(pen, 26, 0.2F).part("interposer"),
                         .die = chips.part("gpu-die"),
                         .memory = chips.part("hbm")};
  pens.die.at({0, interposer_top, 0}).doorway();
  package(pens);
  package_flows(pens);
  return pens;
}

}  // namespace coldplate::exhibits::module
