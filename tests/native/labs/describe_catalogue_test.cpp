#include "labs/describe_catalogue.hpp"

#include <algorithm>

#include "estimate/catalogue.hpp"
#include "support.hpp"

using namespace coldplate;
using namespace coldplate::testing;

namespace {

const Value& tables() {
  static const Value described = labs::describe_catalogue();
  return described;
}

size_t index_in(const Value& list, const char* key, const char* wanted) {
  const auto found = std::ranges::find(list.items(), wanted, [&](const Value& item) { return item[key].text(); });
  REQUIRE(found != list.items().end());
  return found - list.items().begin();
}

const Value& table_of(const char* id) { return tables().items()[index_in(tables(), "id", id)]; }

const Value& row_of(const char* table, const char* id) {
  const Value& rows = table_of(table)["rows"];
  return rows.items()[index_in(rows, "id", id)];
}

const Value& cell_of(const char* table, const char* id, const char* key) {
  return row_of(table, id)["cells"].items()[index_in(table_of(table)["columns"], "key", key)];
}

}  // namespace

TEST_CASE("The catalogue's tables show every entry, with a full row, a date, a confidence and a source") {
  size_t shown = 0;
  for (const Value& table : tables().items()) {
    for (const Value& row : table["rows"].items()) {
      CAPTURE(table["id"], row);
      ++shown;
      CHECK(row["cells"].items().size() == table["columns"].items().size());
      CHECK(std::ranges::none_of(row["cells"].items(), [](const Value& cell) { return cell["text"].text().empty(); }));
      CHECK(row["date"].text().size() == 10);
      CHECK_FALSE(row["confidence"].text().empty());
      CHECK_FALSE(row["sources"].items().empty());
    }
  }
  size_t entries = 0;
  for (const char* file : {"accelerators", "servers", "racks", "links", "models", "everyday", "dimensions"}) {
    entries += estimate::catalogue_table(file).size();
  }
  CHECK(shown == entries);
}

TEST_CASE("No column of the catalogue is empty") {
  for (const Value& table : tables().items()) {
    for (const Value& column : table["columns"].items()) {
      CAPTURE(table["id"], column);
      const size_t index = index_in(table["columns"], "key", column["key"].text().c_str());
      CHECK(std::ranges::any_of(table["rows"].items(), [&](const Value& row) {
        const std::string& text = row["cells"].items()[index]["text"].text();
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
  CHECK(cell_of("carbon", "carbon_uk", "year")["text"].text() == "2023");
}

TEST_CASE("A row's note names the figures that were worked out rather than published") {
  CHECK_THAT(row_of("homes", "home_us")["note"].text(), ContainsSubstring("On average (W)"));
}
