#pragma once

#include "base/value.hpp"

namespace coldplate::labs {

// The catalogue for a reader, as a list of tables:
//   {id, title, columns: [{key, label}], rows: [{id, cells: [{text, value}], date, confidence, sources, note}]}
// The first column is the name. A cell's value is its number, for sorting, or null if it holds words or nothing.
base::Value describe_catalogue();

}  // namespace coldplate::labs
