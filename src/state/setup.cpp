#include "state/setup.hpp"

#include <algorithm>

#include "labs/read_inputs.hpp"
#include "state/exhibit_state.hpp"
#include "state/story_state.hpp"

namespace coldplate::state {
namespace {

using base::Value;

void move_field(Value& from, Value& to, std::string_view key) {
  if (from.has(key)) to.set(key, from[key]);
  from.erase(key);
}

}  // namespace

base::Result<Value> whole_setup(const Value& setup, Remarks& remarks) {
  if (setup.has("story") && !setup.has("lab")) {
    if (const auto story = find_story(setup["story"]); !story) return story.problem();
    StoryState state;
    state.merge(setup, remarks);
    return state.to_value();
  }
  if (!setup.has("lab")) {
    if (setup["exhibit"].is_null()) return base::Problem{"exhibit", base::say_of_input("no_subject")};
    if (const auto exhibit = exhibits::find_exhibit(setup["exhibit"]); !exhibit) return exhibit.problem();
    ExhibitState state;
    state.merge(setup, remarks);
    return state.to_value();
  }
  if (const auto lab = labs::find_lab(setup["lab"]); !lab) return lab.problem();
  LabState state(labs::all_labs().front());
  state.merge(setup, remarks);
  return state.to_value();
}

base::Result<Value> whole_setup(const Value& setup) {
  Remarks remarks;
  base::Result<Value> whole = whole_setup(setup, remarks);
  if (whole && !remarks.problems.empty()) return remarks.problems.front();
  return whole;
}

Value as_first_released(Value setup) {
  const Value& inputs = setup["inputs"];
  const auto lab = labs::find_lab(setup["lab"]);
  if (!setup.has("lab") || !lab || !(inputs.is_record() || inputs.is_null())) return setup;
  return setup.set("inputs", labs::with_first_defaults(**lab, inputs.is_null() ? Value::record() : inputs));
}

Value flat_fields(const Value& whole) {
  Value fields = Value::record();
  for (const auto& [key, value] : whole.fields()) {
    if (!value.is_record()) fields.set(key, value);
    for (const auto& [inner_key, inner] : value.fields()) fields.set(inner_key, inner);
  }
  return fields;
}

Value nested_setup(Value fields) {
  if (fields.has("lab") || fields.has("story")) {
    Value setup = Value::record();
    for (const char* key : {"lab", "story", "locked", "hide"}) move_field(fields, setup, key);
    return setup.set("inputs", fields);
  }
  Value camera = Value::record();
  for (const char* key : {"yaw", "pitch", "zoom", "frames"}) move_field(fields, camera, key);
  // A link leaves out a part that is not selected, which a tour's stop would otherwise fill in.
  if (fields.has("view") && !fields.has("part")) fields.set("part", {});
  if (!camera.fields().empty()) fields.set("camera", camera);
  return fields;
}

const std::string& subject_id(const Value& whole) { return whole.fields().front().value.text(); }

const std::string& subject_kind(const Value& whole) { return whole.fields().front().key; }

bool is_subject_kind(std::string_view key) { return key == "lab" || key == "exhibit" || key == "story"; }

bool names_a_subject(const Value& record) {
  return std::ranges::any_of(record.fields(), is_subject_kind, &base::Field::key);
}

LabState settings_of(const Value& whole) {
  return whole.has("story") ? StoryState::from_value(whole).settings : LabState::from_value(whole);
}

Message subject_title(const Value& whole) {
  return whole.has("exhibit") ? ExhibitState::from_value(whole).exhibit->text()("title")
                              : settings_of(whole).lab->text()("title");
}

}  // namespace coldplate::state
