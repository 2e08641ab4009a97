#include "state/link.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/strings.hpp"
#include "base/typed_number.hpp"
#include "exhibits/exhibit.hpp"
#include "labs/lab.hpp"
#include "state/code.hpp"
#include "state/kept_fields.hpp"
#include "state/query.hpp"
#include "state/setup.hpp"
#include "state/story_state.hpp"

namespace coldplate::state {
namespace {

using base::Value;
constexpr size_t nowhere = std::string_view::npos;

// Chat programs take the punctuation round a link for part of it, and mail programs wrap and escape it.
std::string repaired(std::string_view link) {
  std::string text(base::trim(link));
  std::erase_if(text, [](char letter) { return letter == '\r' || letter == '\n'; });
  text = base::replace_all(text, "\u200b", "");
  // Only at the end: elsewhere they are a teacher's own words.
  for (size_t before = nowhere; before != text.size();) {
    before = text.size();
    text.resize(text.find_last_not_of(".,;!?)]>\"'*") + 1);
    for (const Value& mark : base::vocabulary("stray_marks").items()) {
      if (text.ends_with(mark.text())) text.resize(text.size() - mark.text().size());
    }
  }
  if (text.find('#') == nowhere) text = base::replace_all(text, ".html%23", ".html#");
  // The same where the host drops ".html". After an = it would be a teacher's own #.
  if (const size_t escaped = text.find("%23"); escaped < text.find_first_of("#=")) text.replace(escaped, 3, "#");
  const size_t hash = std::min(text.find('#'), text.size());
  if (text.find('=', hash) == nowhere) text = text.substr(0, hash) + percent_decoded(text.substr(hash));
  return text;
}

bool is_tracking(const std::string& key) {
  return key.starts_with("utm_") || key.ends_with("clid") ||
         std::ranges::count(base::vocabulary("tracking_keys").items(), key) > 0;
}

// Of a valid set-up.
Value written_fields(const Value& setup) {
  Value fields = flat_fields(*whole_setup(setup));
  for (const Value kept = kept_fields(setup); const auto& [key, value] : kept.fields()) fields.append(key, value);
  return fields;
}

// The settings that a link leaves out, if it runs as a written one does and then stops. A typed link rarely does so.
std::vector<std::string> lost_settings(const Value& given, const Value& whole) {
  constexpr size_t fewest_to_tell = 3;
  std::vector<std::string> lost;
  size_t next = 0;
  for (const Value written = written_fields(whole); const auto& [key, value] : written.fields()) {
    const bool expected = !value.is_null() && !was_added_later(whole, key);
    if (next == given.fields().size()) {
      if (expected) lost.push_back(key);
    } else if (given.fields()[next].key == key) {
      ++next;
    } else if (expected) {
      return {};
    }
  }
  return next >= fewest_to_tell ? lost : std::vector<std::string>();
}

// There is always one, though it may be empty.
std::vector<Value> fields_of_each(const Value& fields) {
  std::vector<Value> each{Value::record()};
  for (const auto& [key, value] : fields.fields()) {
    if (key == next_setup) {
      each.push_back(Value::record());
    } else {
      each.back().append(key, value);
    }
  }
  return each;
}

std::string joined_queries(const std::vector<Value>& each) {
  std::vector<std::string> queries;
  queries.reserve(each.size());
  for (const Value& fields : each) queries.push_back(write_query(fields));
  return base::join(queries, base::concat({"&", next_setup, "&"}));
}

base::Result<Value> read_setup(const Value& given, bool may_be_cut, Remarks& remarks) {
  Value fields = last_of_each(given);
  take_version(fields, remarks);
  base::Result<Value> setup = setup_of_fields(fields, remarks);
  if (!setup) return setup;
  const Value whole = setup->has("lab") ? with_kept(*setup, fields, remarks) : *setup;
  if (may_be_cut) note_if_cut_short(fields, whole, remarks);
  return whole;
}

base::Result<PageRead> read_page(std::string_view link, size_t most_setups) {
  if (const base::Result<bool> fits = check_link_size(link); !fits) return fits.problem();
  const std::vector<Value> each = fields_of_each(link_fields(link));
  Remarks remarks;
  PageRead read;
  const size_t count = std::min(each.size(), most_setups);
  for (size_t index = 0; index < count; ++index) {
    const base::Result<Value> setup = read_setup(each[index], each[0].has("v") && index + 1 == each.size(), remarks);
    if (setup) read.setups.push_back(*setup);
    if (read.setups.empty()) return setup.problem();
  }
  if (read.setups.size() < count) remarks.notices.push_back(base::say_of_input("link.setup_lost"));
  read.warnings = link_warnings(remarks);
  return read;
}

}  // namespace

std::string page_of(const Value& whole) {
  return base::concat({whole.has("lab")     ? "labs/"
                       : whole.has("story") ? "stories/"
                                            : "exhibits/",
                       subject_id(whole), ".html"});
}

base::Result<bool> check_link_size(std::string_view link) {
  if (link.size() <= max_link_bytes) return true;
  return base::Problem{"link", base::say_of_input("link.too_long", {{"size", link.size()}, {"max", max_link_bytes}})};
}

Value link_fields(std::string_view seen) {
  const std::string link = repaired(seen);
  // Someone who types a link may well write ? for #.
  const size_t hash = link.find(link.find('#') == nowhere ? '?' : '#');
  // Fields with no page in front. A page may have lost its ".html", as some hosts show it.
  const bool bare = hash == nowhere && link.find('=') != nowhere && link.find(".html") == nowhere;
  std::string query = bare ? link : hash == nowhere ? "" : link.substr(hash + 1);
  // A tracker adds its own ? or # to the end, whatever is there already.
  std::ranges::replace_if(query, [](char letter) { return letter == '?' || letter == '#'; }, '&');

  std::vector<Value> each = fields_of_each(query_fields(query));
  // The page's name stands in for the first lab or exhibit.
  const std::vector<std::string> path = base::split(link.substr(0, link.find_first_of("#?")), "/");
  Value& first = each.front();
  if (!names_a_subject(first) && !first.has("code") && !bare && !path.empty()) {
    const std::string page = base::replace_all(path.back(), ".html", "");
    if (labs::find_lab(page)) first.set("lab", page);
    if (exhibits::find_exhibit(page)) first.set("exhibit", page);
    if (find_story(page)) first.set("story", page);
  }
  Value fields = Value::record();
  for (const Value& own : each) {
    if (&own != &first) fields.append(next_setup, "");
    for (const auto& [key, value] : own.fields()) {
      if (!is_tracking(key)) fields.append(key, value);
    }
  }
  return fields;
}

std::string rewritten_fields(std::string_view link) { return joined_queries(fields_of_each(link_fields(link))); }

void take_version(Value& fields, Remarks& remarks) {
  if (fields.has("v") && fields["v"] != base::plain(link_version)) {
    remarks.notices.push_back(base::say_of_input(
        "link.other_version", {{"version", base::shortened(fields["v"].text(), 20)}, {"known", link_version}}));
  }
  fields.erase("v");
}

base::Result<Value> setup_of_fields(Value fields, Remarks& remarks) {
  for (const Value given = fields; const auto& [key, value] : given.fields()) {
    if (is_kept_field(key) && !given.has("exhibit") && !given.has("story")) fields.erase(key);
  }
  if (fields.has("code")) {
    const base::Result<Value> coded = from_code(fields["code"].text());
    if (!coded) return coded.problem();
    fields.erase("code");
    Value all = flat_fields(*coded);
    for (const auto& [key, value] : fields.fields()) all.set(key, value);
    fields = all;
  }
  if (!names_a_subject(fields)) return base::Problem{"link", base::say_of_input("link.names_nothing")};
  return whole_setup(nested_setup(fields), remarks);
}

void note_if_cut_short(const Value& fields, const Value& whole, Remarks& remarks) {
  if (const std::vector<std::string> lost = lost_settings(fields, whole); !lost.empty()) {
    remarks.notices.push_back(
        base::say_of_input("link.cut_off", {{"last", fields.fields().back().key}, {"lost", base::join(lost, ", ")}}));
  }
}

std::vector<std::string> link_warnings(const Remarks& remarks) {
  std::vector<std::string> warnings = remarks.notices;
  for (const base::Problem& problem : remarks.problems)
    warnings.push_back(base::say_of_input("link.skipped", {{"problem", problem.message}}));
  return warnings;
}

base::Result<std::string> to_link(const Value& setup) { return to_page_link(Value::list({setup})); }

base::Result<std::string> to_page_link(const Value& setups) {
  std::string page;
  std::vector<Value> each;
  for (const Value& setup : setups.items()) {
    const base::Result<Value> whole = whole_setup(setup);
    if (!whole) return whole.problem();
    if (each.empty()) page = page_of(*whole);
    each.push_back(written_fields(setup));
  }
  if (each.empty()) return whole_setup({}).problem();
  const std::string link = base::concat({page, "#v=", base::plain(link_version), "&", joined_queries(each)});
  if (const base::Result<bool> fits = check_link_size(link); !fits) return fits.problem();
  return link;
}

base::Result<SetupRead> from_link(std::string_view link) {
  const base::Result<PageRead> read = read_page(link, 1);
  if (!read) return read.problem();
  return SetupRead{read->setups.front(), read->warnings};
}

base::Result<PageRead> from_page_link(std::string_view link) { return read_page(link, max_link_bytes); }

}  // namespace coldplate::state
