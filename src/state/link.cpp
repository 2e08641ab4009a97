#include "state/link.hpp"

#include <array>

#include "base/format.hpp"
#include "base/strings.hpp"
#include "state/exhibit_state.hpp"
#include "state/lab_state.hpp"
#include "state/query.hpp"

namespace coldplate::state {
namespace {

using base::Value;

constexpr std::array<const char*, 3> camera_keys{"yaw", "pitch", "zoom"};

Value lab_setup(const LabState& state) {
  Value setup = Value::record({{"lab", state.lab->id}, {"inputs", state.inputs.values()}});
  if (!state.locked.empty()) setup.set("locked", Value::list_of(state.locked));
  if (!state.hide.empty()) setup.set("hide", Value::list_of(state.hide));
  return setup;
}

// A link is flat: the fields of `inputs` and `camera` stand beside the others.
std::string link_to(std::string_view folder, const Value& setup) {
  Value fields = Value::record({{"v", link_version}});
  for (const auto& [key, value] : setup.fields()) {
    if (!value.is_record()) fields.set(key, value);
    for (const auto& [inner_key, inner] : value.fields()) fields.set(inner_key, inner);
  }
  return base::concat({folder, "/", setup.fields().front().value.text(), ".html#", write_query(fields)});
}

void move_field(Value& from, Value& to, std::string_view key) {
  if (from.has(key)) to.set(key, from[key]);
  from.erase(key);
}

// The fragment's fields, with the lab or exhibit taken from the page's name if they name neither.
Value fields_of(std::string_view link) {
  // Chat programs take the punctuation of the sentence round a link for part of it.
  link = base::trim(link);
  link = link.substr(0, link.find_last_not_of(".,;!?)]>\"'") + 1);
  // Someone who types a link may well write ? for #.
  const size_t hash = link.find(link.find('#') == std::string_view::npos ? '?' : '#');
  const bool bare = hash == std::string_view::npos && link.find(".html") == std::string_view::npos;
  Value fields = parse_query(bare ? link : hash == std::string_view::npos ? "" : link.substr(hash + 1));
  for (const Value all = fields; const base::Field& field : all.fields()) {
    if (field.key.starts_with("utm_") || field.key.ends_with("clid")) fields.erase(field.key);
  }
  const std::vector<std::string> path = base::split(link.substr(0, link.find_first_of("#?")), "/");
  if (!fields.has("lab") && !fields.has("exhibit") && !bare && !path.empty()) {
    const std::string page = base::replace_all(path.back(), ".html", "");
    if (labs::find_lab(page)) fields.set("lab", page);
    if (exhibits::find_exhibit(page)) fields.set("exhibit", page);
  }
  return fields;
}

base::Result<Value> read_setup(Value fields, Remarks& remarks) {
  if (fields.has("exhibit") && !fields.has("lab")) {
    if (const auto exhibit = exhibits::find_exhibit(fields["exhibit"]); !exhibit) return exhibit.problem();
    Value camera = Value::record();
    for (const char* key : camera_keys) move_field(fields, camera, key);
    // A link leaves out a part that is not selected, which a tour's stop would otherwise fill in.
    if (fields.has("view") && !fields.has("part")) fields.set("part", {});
    if (!camera.fields().empty()) fields.set("camera", camera);
    ExhibitState state;
    state.merge(fields, remarks);
    return state.to_value();
  }
  if (!fields.has("lab")) return base::Problem{"link", base::input_text()("link.names_nothing")};
  if (const auto lab = labs::find_lab(fields["lab"]); !lab) return lab.problem();
  Value changes = Value::record();
  for (const char* key : {"lab", "locked", "hide"}) move_field(fields, changes, key);
  LabState state;
  state.merge(changes, remarks);
  state.change_inputs(fields, remarks);
  return lab_setup(state);
}

}  // namespace

base::Result<std::string> to_link(const Value& setup) {
  Remarks remarks;
  std::string link;
  if (setup.has("lab")) {
    if (const auto lab = labs::find_lab(setup["lab"]); !lab) return lab.problem();
    LabState state;
    state.merge(setup, remarks);
    link = link_to("labs", lab_setup(state));
  } else {
    if (const auto exhibit = exhibits::find_exhibit(setup["exhibit"]); !exhibit) return exhibit.problem();
    ExhibitState state;
    state.merge(setup, remarks);
    link = link_to("exhibits", state.to_value());
  }
  if (!remarks.problems.empty()) return remarks.problems.front();
  return link;
}

base::Result<Value> from_link(std::string_view link) {
  const base::Text text = base::input_text();
  if (link.size() > max_link_bytes)
    return base::Problem{"link", text("link.too_long", {{"size", link.size()}, {"max", max_link_bytes}})};

  Value fields = fields_of(link);
  Remarks remarks;
  if (fields.has("v") && fields["v"] != base::plain(link_version)) {
    remarks.notices.push_back(
        text("link.other_version", {{"version", base::shortened(fields["v"].text(), 20)}, {"known", link_version}}));
  }
  fields.erase("v");
  const base::Result<Value> setup = read_setup(fields, remarks);
  if (!setup) return setup.problem();
  for (const base::Problem& problem : remarks.problems)
    remarks.notices.push_back(text("link.skipped", {{"problem", problem.message}}));
  return Value::record({{"setup", *setup}, {"warnings", Value::list_of(remarks.notices)}});
}

}  // namespace coldplate::state
