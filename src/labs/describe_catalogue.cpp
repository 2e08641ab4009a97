// The tables are laid out in assets/content/catalogue.json. A table may keep to the entries of one `kind`, or those
// `having` a field. A column's `key` is a path into an entry. It may have `times`, a change of unit; `digits` to round
// to; `bare`, for a year; `feature`, where hardware that has no figure lacks the ability; and `names`, a file in which
// its value is an id.
#include "labs/describe_catalogue.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/strings.hpp"
#include "labs/accelerator_input.hpp"

namespace coldplate::assets {
const base::Value& catalogue_layout();
}

namespace coldplate::labs {
namespace {

using base::Value;

// The name under which an entry lists a column as approximate, derived or unpublished.
std::string_view field_of(const Value& column) {
  const std::string_view key = column["key"].text();
  constexpr std::string_view dense = "dense_tflops.";
  return key.starts_with(dense) ? key.substr(dense.size()) : key.substr(0, key.find('.'));
}

const Value& layout() { return assets::catalogue_layout()["catalogue"]; }
Message text(std::string_view key, words::Args args = {}) { return words::Subject("catalogue")(key, std::move(args)); }

Cell describe_cell(const Value& entry, const Value& column) {
  const estimate::Provenance provenance(entry);
  const std::string_view field = field_of(column);
  const Value& figure = entry.at(column["key"].text());
  if (figure.is_number()) {
    const double number = figure.number() * column["times"].number(1);
    const int digits = static_cast<int>(column["digits"].number(6));
    return {
        about(column["bare"].flag() ? base::plain(number) : rounded(number, digits), provenance.is_approximate(field)),
        number};
  }
  if (column.has("names")) {
    const Value& named = estimate::catalogue_entry(column["names"].text(), figure.text());
    return {named.is_null() ? text("other_chip") : words::named(named["name"].text())};
  }
  if (!figure.items().empty()) {
    std::vector<Message> sizes;
    for (const Value& size : figure.items()) sizes.push_back(words::precise(size.number()));
    return {words::listed(sizes)};
  }
  if (figure.is_text()) {
    const bool worded = std::ranges::count(layout()["worded"].items(), figure) > 0;
    const Message said = worded ? text("words." + figure.text()) : words::named(figure.text());
    return {provenance.is_approximate(field) ? text("unconfirmed", {{"words", said}}) : said};
  }
  const bool lacking = column["feature"].flag() || provenance.is_unpublished(field);
  return {lacking ? missing_figure(provenance, field) : text("not_listed")};
}

Row describe_row(const Value& entry, const Value& columns, const std::vector<Column>& named) {
  Row row{.id = entry["id"].text(),
          .date = entry["date"].text(),
          .confidence = text("confidence." + entry["confidence"].text())};
  std::vector<Message> derived;
  for (const Value& column : columns.items()) {
    const bool listed = std::ranges::count(entry["derived"].items(), field_of(column), &Value::text) > 0;
    if (listed && !entry.at(column["key"].text()).is_null()) derived.push_back(named[row.cells.size()].label);
    row.cells.push_back(describe_cell(entry, column));
  }
  if (!derived.empty()) row.derived = text("derived", {{"columns", words::listed(derived, "semicolons")}});
  return row;
}

}  // namespace

std::vector<Table> describe_catalogue() {
  std::vector<Table> tables;
  for (const Value& plan : layout()["tables"].items()) {
    const std::string& id = plan["id"].text();
    Table table{id, text(base::concat({"tables.", id, ".title"})), plan["file"].text()};
    for (const Value& column : plan["columns"].items()) {
      const std::string& key = column["key"].text();
      table.columns.push_back({key, text(base::concat({"tables.", id, ".columns.", key}))});
    }
    for (const Value& entry : estimate::catalogue_table(table.file)) {
      if (plan.has("having") && !entry.has(plan["having"].text())) continue;
      if (!plan.has("kind") || plan["kind"] == entry["kind"])
        table.rows.push_back(describe_row(entry, plan["columns"], table.columns));
    }
    tables.push_back(table);
  }
  return tables;
}

}  // namespace coldplate::labs
