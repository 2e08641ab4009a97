#include "teach/lesson_faults.hpp"

#include "base/json.hpp"
#include "base/strings.hpp"
#include "labs/lab.hpp"
#include "state/setup.hpp"
#include "teach/lesson.hpp"
#include "words/speaker.hpp"

namespace coldplate::teach {
namespace {

using base::Value;

std::string excerpt(const Value& seen) {
  return base::shortened(seen.is_text() ? seen.text() : base::to_json(seen), 40);
}

std::string quoted(const words::Message& name) { return say("fault.quoted", {{"name", name}}); }

std::string lab_fault(const labs::Lab& lab, const Value& given, const std::string& key) {
  if (const labs::Input* input = lab.find_input(key); input != nullptr && given["inputs"].has(key)) {
    const std::string label = quoted(lab.label_of(*input));
    const Value& seen = given["inputs"][key];
    if (!input->is_choice()) {
      if (const auto number = base::read_number(label, seen, input->rule); !number) return number.problem().message;
    }
    return say("fault.not_offered", {{"field", label}, {"seen", excerpt(seen)}});
  }
  if (key == "locked" || key == "hide") return say("fault.access", {{"seen", excerpt(given[key])}});
  return key == "inputs" || key == "pinned" ? say("fault.values") : unknown_field(key).message;
}

std::string exhibit_fault(const Value& given, const std::string& key) {
  const Value usual = *state::whole_setup(Value::record({{"exhibit", given["exhibit"]}}));
  const Value& seen = given.has(key) ? given[key] : given["camera"][key];
  const bool known = usual.has(key) || usual["camera"].has(key) || key == "frames";
  return known ? say("fault.view", {{"seen", excerpt(seen)}}) : unknown_field(key).message;
}

}  // namespace

std::string field_name(std::string_view key) { return quoted(text(base::concat({"fields.", key}))); }

base::Problem unknown_field(std::string_view key) {
  return {std::string(key), say("fault.unknown", {{"key", base::shortened(key, 40)}})};
}

base::Problem setup_fault(const Value& given, const base::Problem& problem) {
  const char* kind = given.has("lab") ? "lab" : given.has("story") ? "story" : "exhibit";
  const Value& id = given[kind];
  if (id.is_null()) return {problem.field, say("fault.no_subject")};
  const base::Result<Value> usual = state::whole_setup(Value::record({{kind, id}}));
  if (!usual) return {problem.field, say("fault.no_such_subject", {{"seen", excerpt(id)}})};
  return {problem.field, usual->has("exhibit") ? exhibit_fault(given, problem.field)
                                               : lab_fault(*state::settings_of(*usual).lab, given, problem.field)};
}

}  // namespace coldplate::teach
