#include "exhibits/exhibit.hpp"
#include "exhibits/module/pieces.hpp"

namespace coldplate::exhibits::each {
namespace {

using namespace module;

void paint_book_cover(scene::Decal& decal) {
  decal.set_extent({108, 175});
  decal.box({0, 52}, {108, 62}, {0xF6F0DF});
  decal.text({27, 62}, 9, "THE SAND", {0x1E2430});
  decal.text({33.5F, 77}, 9, "CASTLE", {0x1E2430});
  decal.text({41, 98}, 5, "A NOVEL", {0x6B6252});
  decal.disc({54, 144}, 13, {0xF6F0DF});
  decal.disc({54, 144}, 10.5F, {0xE9A820});
}

void paperback(const Builder& pen) {
  constexpr vec3 size{108, 25, 175};
  const Material card{.name = "book cover", .colour = 0x1F7A86, .roughness = 0.55F};
  pen.box({.size = {size.x, 0.6F, size.z}, .material = card});
  for (int gathering = 0; gathering < 14; ++gathering) {
    pen.box({.at = {0, 0.6F + 1.7F * gathering, 0},
             .size = {size.x - 1.2F, 1.7F, size.z - 1},
             .material = paper.coloured(gathering % 2 == 0 ? 0xEFE7D0 : 0xE2D9BF)});
  }
  pen.box({.at = {0, size.y - 0.6F, 0}, .size = {size.x, 0.6F, size.z}, .material = card.printed(paint_book_cover)});
  pen.box(
      {.at = {0.3F - size.x / 2, 0.05F, 0}, .size = {0.8F, size.y - 0.1F, size.z}, .material = card, .bevel = 0.15F});
}

void build(const Builder& pen, const Order& /*order*/) {
  const auto rising = [&](float height, float starts = 0) {
    return pen.group({.travel = {0, height, 0}, .starts = starts});
  };
  const BoardPens below{.board = pen,
                        .regulators = pen.part("regulators"),
                        .backplate = rising(-9),
                        .connectors = rising(-32).part("mezzanine")};
  const Builder chips = rising(38, 0.1F);
  const PackagePens chip{.substrate = rising(13, 0.3F).part("substrate"),
                         .interposer = rising(26, 0.2F).part("interposer"),
                         .die = chips.part("gpu-die"),
                         .memory = chips.part("hbm")};
  const Builder lid = rising(88);
  chip.die.at({0, interposer_top, 0}).doorway();
  board(below);
  package(chip);
  cold_plate({.base = rising(66).part("cold-plate"),
              .cover = lid.part("cold-plate"),
              .fittings = lid.part("coolant"),
              .hoses = rising(88).part("coolant")});
  board_flows(below, chip);
  package_flows(chip);
  paperback(pen.group({.for_scale = true}).at({0, -9.4F, -125}).turned(y_axis, 90));
}

}  // namespace

Exhibit accelerator_module() {
  return {.id = "module",
          .variants = {"mezzanine"},
          .parts = {"gpu-die", "hbm", "interposer", "substrate", "regulators", "cold-plate", "coolant", "mezzanine"},
          .home = {.yaw = 24, .pitch = 30},
          .gauge = {.load = "memory_share"},
          .build = build};
}

}  // namespace coldplate::exhibits::each
