#include "exhibits/exhibit.hpp"

#include <algorithm>

#include "base/bad_input.hpp"

namespace coldplate::assets {
const base::Value& exhibit_text();
}

namespace coldplate::exhibits {

namespace each {
#define COLDPLATE_EACH(name) Exhibit name();
#include "exhibits_each.inc"
#undef COLDPLATE_EACH
}  // namespace each

base::Text shared_text() { return base::Text(assets::exhibit_text()["exhibit"]); }

base::Text Exhibit::text(std::string_view variant) const {
  const base::Value& table = assets::exhibit_text()[id];
  return {table["when"][variant], table};
}

scene::Scene Exhibit::make_scene(const Order& order) const {
  scene::Scene result;
  for (const std::string& part : parts) result.parts.push_back({.id = part});
  build(scene::Builder(result), order);
  return result;
}

const std::vector<Exhibit>& all_exhibits() {
  static const std::vector<Exhibit> exhibits = [] {
    std::vector<Exhibit> all;
#define COLDPLATE_EACH(name) base::insert_in_order(all, each::name());
#include "exhibits_each.inc"
#undef COLDPLATE_EACH
    return all;
  }();
  return exhibits;
}

base::Result<const Exhibit*> find_exhibit(const base::Value& id) {
  return base::find_by_id("exhibit", id, all_exhibits());
}

}  // namespace coldplate::exhibits
