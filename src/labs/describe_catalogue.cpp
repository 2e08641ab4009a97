// The tables are laid out in assets/text/catalogue.json. A column's `key` is a path into an entry. It may have
// `times`, a change of unit; `digits` to round to; `bare`, for a year; and `feature`, where hardware that has no figure
// lacks the ability.
#include "labs/describe_catalogue.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/strings.hpp"
#include "labs/accelerator_input.hpp"

namespace coldplate::assets {
const base::Value& catalogue_text();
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

Value describe_cell(const Value& entry, const Value& column, const base::Text& text) {
  const estimate::Provenance provenance(entry);
  const std::string_view field = field_of(column);
  const Value& figure = entry.at(column["key"].text());
  Value number;
  std::string words;
  if (figure.is_number()) {
    number = figure.number() * column["times"].number(1);
    const int digits = static_cast<int>(column["digits"].number(6));
    words = about(column["bare"].flag() ? base::plain(number.number()) : base::rounded(number.number(), digits),
                  provenance.is_approximate(field));
  } else if (figure.is_text()) {
    const Value& label = text.data("words")[figure.text()];
    words = label.is_text() ? label.text() : figure.text();
    if (provenance.is_approximate(field)) words = text("unconfirmed", {{"words", words}});
  } else if (column["feature"].flag() || provenance.is_unpublished(field)) {
    words = missing_figure(provenance, field);
  } else {
    words = text("not_listed");
  }
  return Value::record({{"text", words}, {"value", number}});
}

Value describe_row(const Value& entry, const Value& columns, const base::Text& text) {
  Value cells = Value::list();
  std::vector<std::string> derived;
  for (const Value& column : columns.items()) {
    cells.push(describe_cell(entry, column, text));
    const bool listed = std::ranges::count(entry["derived"].items(), field_of(column), &Value::text) > 0;
    if (listed && !entry.at(column["key"].text()).is_null()) derived.push_back(column["label"].text());
  }
  std::string note = entry["note"].text();
  if (!derived.empty()) note += " " + text("derived", {{"columns", base::join(derived, "; ")}});
  const Value& sources = entry["sources"];
  return Value::record({{"id", entry["id"]},
                        {"cells", cells},
                        {"date", entry["date"]},
                        {"confidence", text("confidence." + entry["confidence"].text())},
                        {"sources", sources.items().empty() ? Value::list({text("no_source")}) : sources},
                        {"note", base::trim(note)}});
}

}  // namespace

Value describe_catalogue() {
  const base::Text text(assets::catalogue_text()["catalogue"]);
  Value tables = Value::list();
  for (const Value& layout : text.data("tables").items()) {
    Value columns = Value::list();
    for (const Value& column : layout["columns"].items()) {
      columns.push(Value::record({{"key", column["key"]}, {"label", column["label"]}}));
    }
    Value rows = Value::list();
    for (const Value& entry : estimate::catalogue_table(layout["file"].text())) {
      if (!layout.has("kind") || layout["kind"] == entry["kind"])
        rows.push(describe_row(entry, layout["columns"], text));
    }
    tables.push(
        Value::record({{"id", layout["id"]}, {"title", layout["title"]}, {"columns", columns}, {"rows", rows}}));
  }
  return tables;
}

}  // namespace coldplate::labs
