#include "labs/describe_catalogue.hpp"

#include <algorithm>

#include "estimate/catalogue.hpp"
#include "support.hpp"

using namespace coldplate;
using namespace coldplate::testing;

namespace {

const std::vector<labs::Table>& tables() {
  static const std::vector<labs::Table> described = labs::describe_catalogue();
  return described;
}

template <typename Item>
size_t index_in(const std::vector<Item>& items, std::string Item::* name, const char* wanted) {
  const auto found = std::ranges::find(items, wanted, name);
  REQUIRE(found != items.end());
  return found - items.begin();
}

const labs::Table& table_of(const char* id) { return tables()[index_in(tables(), &labs::Table::id, id)]; }

const labs::Row& row_of(const char* table, const char* id) {
  return table_of(table).rows[index_in(table_of(table).rows, &labs::Row::id, id)];
}

Value cell_of(const char* table, const char* id, const char* key) {
  const labs::Cell& cell = row_of(table, id).cells[index_in(table_of(table).columns, &labs::Column::key, key)];
  return Value::record({{"text", say(cell.text)}, {"value", cell.value}});
}

}  // namespace

TEST_CASE("The catalogue's tables show every entry, with a full row, a date and a confidence") {
  size_t shown = 0;
  for (const labs::Table& table : tables()) {
    for (const labs::Row& row : table.rows) {
      CAPTURE(say(table.title), row.id);
      if (table.id != "purchases") ++shown;
      CHECK(row.cells.size() == table.columns.size());
      CHECK(std::ranges::none_of(row.cells, [](const labs::Cell& cell) { return say(cell.text).empty(); }));
      CHECK(row.date.size() == 10);
      CHECK_FALSE(say(row.confidence).empty());
    }
  }
  size_t entries = 0;
  for (const char* file :
       {"accelerators", "servers", "racks", "links", "models", "rents", "runs", "everyday", "dimensions"}) {
    entries += estimate::catalogue_table(file).size();
  }
  CHECK(shown == entries);
}

TEST_CASE("No column of the catalogue is empty") {
  for (const labs::Table& table : tables()) {
    for (size_t index = 0; index < table.columns.size(); ++index) {
      CAPTURE(table.id, say(table.columns[index].label));
      CHECK(std::ranges::any_of(table.rows, [&](const labs::Row& row) {
        const std::string text = say(row.cells[index].text);
        return text != "–" && !text.starts_with("not ");
      }));
    }
  }
}

TEST_CASE("A cell tells apart a sure figure, a rough one, an unpublished one and an unsupported format") {
  CHECK(cell_of("accelerators", "h100_sxm", "bandwidth_gb_s") == json(R"({"text": "3,350", "value": 3350})"));
  CHECK(cell_of("accelerators", "h100_sxm", "dense_tflops.fp64") == json(R"({"text": "about 67", "value": 67})"));
  CHECK(cell_of("accelerators", "tpu_v5p", "watts") == json(R"({"text": "not published", "value": null})"));
  CHECK(cell_of("accelerators", "h100_sxm", "dense_tflops.fp4") == json(R"({"text": "not supported", "value": null})"));
}

TEST_CASE("Cells are in their column's unit") {
  CHECK(cell_of("accelerators", "h100_sxm", "usable_mib")["text"].text() == "85.5");
  CHECK(cell_of("accelerators", "h100_sxm", "link_both_ways_gb_s")["value"].number() == 450);
  CHECK(cell_of("models", "llama-3.1-70b", "total_params")["text"].text() == "70,553,706,496");
  CHECK(cell_of("carbon", "carbon_uk", "year")["text"].text() == "2024");
}

TEST_CASE("Prices and training runs are listed with their dates") {
  CHECK(cell_of("purchases", "h100_sxm", "price_usd")["text"] == "about 30,000");
  CHECK(cell_of("purchases", "rtx_3090", "launch_year")["text"] == "2020");
  CHECK(row_of("rents", "h100_sxm_typical").date == "2026-11-26");
  CHECK(cell_of("runs", "bloom_176b", "gpu_hours")["text"] == "1,082,990");
  CHECK(cell_of("runs", "bloom_176b", "inputs.accelerator")["text"] == "A100 80GB SXM");
  CHECK_THAT(cell_of("accelerators", "apple_m4", "memory_options_gb")["text"].text(), ContainsSubstring("16, 24"));
}

TEST_CASE("A row names the figures that were worked out rather than published") {
  CHECK_THAT(say(row_of("homes", "home_us").derived), ContainsSubstring("On average (W)"));
}
