#include "labs/lab.hpp"

#include "base/strings.hpp"

#include <algorithm>

namespace coldplate::assets {
const base::Value& lab_content();
}

namespace coldplate::labs {

namespace each {
#define COLDPLATE_EACH(name) Lab name();
#include "labs_each.inc"
#undef COLDPLATE_EACH
}  // namespace each

words::Subject shared_text() { return words::Subject("lab"); }

words::Subject Lab::text() const { return words::Subject(base::concat({folder, "/", id}), "lab"); }
const base::Value& Lab::content() const { return assets::lab_content()[id]; }

const Input* Lab::find_input(std::string_view key) const {
  const auto found = std::ranges::find(inputs, key, &Input::key);
  return found == inputs.end() ? nullptr : &*found;
}

Message Lab::label_of(const Input& input) const { return text()(base::concat({"inputs.", input.key, ".label"})); }
Message Lab::label_of(const Output& output) const { return text()(base::concat({"outputs.", output.key})); }

std::vector<std::string> Lab::input_keys() const {
  std::vector<std::string> keys;
  keys.reserve(inputs.size());
  for (const Input& input : inputs) keys.emplace_back(input.key);
  return keys;
}

std::vector<std::string> Lab::hideable_keys() const {
  std::vector<std::string> keys = input_keys();
  for (const Output& output : outputs) {
    if (find_input(output.key) == nullptr) keys.emplace_back(output.key);
  }
  for (const std::string_view piece : pieces) keys.emplace_back(piece);
  return keys;
}

const std::vector<Lab>& all_labs() {
  static const std::vector<Lab> labs = [] {
    std::vector<Lab> all;
#define COLDPLATE_EACH(name) all.push_back(each::name());
#include "labs_each.inc"
#undef COLDPLATE_EACH
    std::ranges::sort(all, {}, [](const Lab& lab) { return lab.content()["order"].number(); });
    return all;
  }();
  return labs;
}

base::Result<const Lab*> find_lab(const base::Value& id) { return base::find_by_id("lab", id, all_labs()); }

}  // namespace coldplate::labs
