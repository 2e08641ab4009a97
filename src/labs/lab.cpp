#include "labs/lab.hpp"

#include "base/strings.hpp"

#include <algorithm>

namespace coldplate::assets {
const base::Value& lab_text();
}

namespace coldplate::labs {

namespace each {
#define COLDPLATE_EACH(name) Lab name();
#include "labs_each.inc"
#undef COLDPLATE_EACH
}  // namespace each

base::Text shared_text() { return base::Text(assets::lab_text()["lab"]); }

base::Text Lab::text() const { return {assets::lab_text()[id], assets::lab_text()["lab"]}; }

const Input* Lab::find_input(std::string_view key) const {
  const auto found = std::ranges::find(inputs, key, &Input::key);
  return found == inputs.end() ? nullptr : &*found;
}

std::string Lab::label_of(const Input& input) const { return text()(base::concat({"inputs.", input.key, ".label"})); }

std::vector<std::string> Lab::input_keys() const {
  std::vector<std::string> keys;
  keys.reserve(inputs.size());
  for (const Input& input : inputs) keys.emplace_back(input.key);
  return keys;
}

const std::vector<Lab>& all_labs() {
  static const std::vector<Lab> labs = [] {
    std::vector<Lab> all;
#define COLDPLATE_EACH(name) base::insert_in_order(all, each::name());
#include "labs_each.inc"
#undef COLDPLATE_EACH
    return all;
  }();
  return labs;
}

base::Result<const Lab*> find_lab(const base::Value& id) { return base::find_by_id("lab", id, all_labs()); }

}  // namespace coldplate::labs
