#include <algorithm>
#include <array>

#include "exhibits/exhibit.hpp"
#include "exhibits/module/variants.hpp"

namespace coldplate::exhibits::module {
namespace {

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

void mezzanine_module(const Builder& pen) {
  const BoardPens below{.board = pen,
                        .regulators = pen.part("regulators"),
                        .backplate = rising(pen, -9),
                        .connectors = rising(pen, -32).part("mezzanine")};
  const PackagePens chip = exploding_package(pen);
  const Builder lid = rising(pen, 88);
  board(below);
  pen.count_one({board_size.x, board_thickness, board_size.y});
  for (const float z : {49.5F, -49.5F}) pen.anchor({-20, 0, z});
  cold_plate({.base = rising(pen, 66).part("cold-plate"),
              .cover = lid.part("cold-plate"),
              .fittings = lid.part("coolant"),
              .hoses = rising(pen, 88).part("coolant")});
  lid.part("cold-plate").count_one();
  board_flows(below, chip);
}

struct Form {
  std::string_view variant;
  // Reached by a pointer, the rarer forms can be cut out into an annex.
  void (*build)(const Builder&);
  vec3 book;
};

void build(const Builder& pen, const Order& order) {
  static const std::array<Form, 3> forms{{{"mezzanine", mezzanine_module, {0, -9.4F, -125}},
                                          {"pcie", pcie_card, {0, -4, -150}},
                                          {"superchip", superchip, {0, -7.4F, -160}}}};
  const Form& form = *std::ranges::find(forms, order.variant, &Form::variant);
  form.build(pen.part("board"));
  paperback(pen.group({.for_scale = true}).at(form.book).turned(y_axis, 90));
}

}  // namespace
}  // namespace coldplate::exhibits::module

namespace coldplate::exhibits::each {

extern const Model accelerator_module_model = module::build;

Exhibit accelerator_module() {
  return {.id = "module",
          .variants = {"mezzanine", "pcie", "superchip"},
          .parts = {"gpu-die", "hbm", "interposer", "substrate", "regulators", "cold-plate", "coolant", "mezzanine",
                    "board"},
          .home = {.yaw = 24, .pitch = 30},
          .gauge = {.load = "memory_share", .enclosed = true}};
}

}  // namespace coldplate::exhibits::each
