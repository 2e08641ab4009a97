#include "teach/share.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "exhibits/exhibit.hpp"
#include "labs/lab.hpp"
#include "state/code.hpp"
#include "state/kept_fields.hpp"
#include "state/link.hpp"
#include "state/query.hpp"
#include "state/setup.hpp"
#include "state/story_state.hpp"
#include "teach/lesson_file.hpp"
#include "teach/lesson_link.hpp"
#include "words/speaker.hpp"

namespace coldplate::teach {
namespace {

using base::Value;

constexpr size_t max_address_bytes = 300;
// Of a frame, in pixels. An exhibit or a bench fills whatever it is given.
constexpr std::string_view model_height = "640";
constexpr std::string_view lab_height = "760";
constexpr std::string_view lesson_height = "860";

// Whether an address ends in one of our pages, on a host that drops ".html". Any other name may be the museum's folder.
bool ends_in_page(const std::string& address, bool has_settings) {
  const std::vector<std::string> path = base::split(address, "/");
  if (path.size() < 3) return false;
  const std::string& page = path.back();
  const std::string& folder = path[path.size() - 2];
  if (folder == "labs") return static_cast<bool>(labs::find_lab(page));
  if (folder == "exhibits") return static_cast<bool>(exhibits::find_exhibit(page));
  if (folder == "stories") return static_cast<bool>(state::find_story(page));
  constexpr std::array<std::string_view, 5> pages{"embed", "kiosk", "lesson", "sheet", "teach"};
  return has_settings && std::ranges::count(pages, page) > 0;
}

// Takes an address as a teacher types or pastes it: with no scheme, or with a page's name on the end.
std::string folder_of(std::string_view typed) {
  std::string address(base::trim(typed.substr(0, typed.find_first_of("#?"))));
  if (address.empty() || address.size() > max_address_bytes) return "";
  if (address.find_first_of("\"<>\\\t\r\n") != std::string::npos) return "";
  const size_t colon = address.find(':');
  const bool has_scheme = colon != std::string::npos && address.find_first_not_of("0123456789", colon + 1) == colon + 1;
  if (!has_scheme) {
    // A number, a port or a local name means a machine in the room, which has no certificate.
    const std::string machine = base::lower_case(address.substr(0, address.find('/')));
    const bool local = machine.find(':') != std::string::npos || machine.ends_with(".local") ||
                       machine.find_first_not_of("0123456789.") == std::string::npos;
    address.insert(0, local ? "http://" : "https://");
  }
  const std::string lower = base::lower_case(address);
  if (!lower.starts_with("http://") && !lower.starts_with("https://")) return "";
  const size_t host = address.find("//") + 2;
  if (host == address.size() || address[host] == '/' || address.find(' ') < address.find('/', host)) return "";
  const auto go_up = [&] { address.resize(address.rfind('/') > host ? address.rfind('/') : address.size()); };
  if (lower.ends_with(".html") || lower.ends_with(".pdf") ||
      ends_in_page(address, typed.find('=') != std::string::npos)) {
    if (address.ends_with('/')) address.pop_back();
    go_up();
    constexpr std::array<std::string_view, 6> folders{"/exhibits", "/labs",   "/lessons",
                                                      "/reading",  "/sheets", "/stories"};
    if (std::ranges::any_of(folders, [&](std::string_view folder) { return address.ends_with(folder); })) go_up();
  }
  return base::replace_all(address, " ", "%20") + (address.ends_with('/') ? "" : "/");
}

// The pages of a language other than English have a folder. An address that names one already is left as it is.
std::string in_language(const std::string& folder) {
  const auto say_if_any = [](const std::string& key) { return words::say(words::Message(key, {}).if_any()); };
  const std::string own = say_if_any("language.folder");
  if (folder.empty() || own.empty()) return folder;
  return say_if_any(base::concat({"typed/", base::split(folder, "/").back(), ".point"})).empty() ? folder + own
                                                                                                 : folder;
}

bool is_loopback(const std::string& folder) {
  const std::string place = base::lower_case(base::split(folder, "/")[1]);
  const std::string host = place.substr(0, place.find(':'));
  const bool numeric = host.find_first_not_of("0123456789.") == std::string::npos;
  return host == "localhost" || host.ends_with(".localhost") || (numeric && host.starts_with("127.")) ||
         host == "0.0.0.0" || place.starts_with("[::1]") || place.starts_with("[::]");
}

std::string any_address(const Value& addresses) {
  if (std::string address = student_address(addresses); !address.empty()) return address;
  for (const Value& address : addresses.items()) {
    if (std::string folder = folder_of(address.text()); !folder.empty()) return in_language(folder);
  }
  return "";
}

std::string attribute(std::string_view name, std::string value) {
  for (const auto& [from, to] : {std::pair{"&", "&amp;"}, {"\"", "&quot;"}, {"<", "&lt;"}, {">", "&gt;"}})
    value = base::replace_all(value, from, to);
  return base::concat({" ", name, "=\"", value, "\""});
}

struct Frame {
  std::string link;
  std::string_view height;
};

// The size is in the style too, since many pages' stylesheets override the attributes.
std::string frame_snippet(const std::string& address, const Frame& frame, const std::string& title) {
  return base::concat({"<iframe", attribute("src", address + frame.link), attribute("title", title),
                       R"( width="100%" height=")", frame.height, R"(" style="border: 0; width: 100%; height: )",
                       frame.height, R"(px"></iframe>)"});
}

Shared ways(const Lesson& lesson, std::string link, const Frame& frame, const Value& addresses) {
  const std::string address = any_address(addresses);
  const bool reachable = !student_address(addresses).empty();
  std::vector<words::Message> notes;
  const size_t size = address.size() + link.size();
  if (size > max_lesson_link_bytes) {
    notes.push_back(text("share.as_file", {{"max", max_lesson_link_bytes}}));
    link.clear();
  } else if (!reachable) {
    notes.push_back(text(address.empty() ? "share.no_address" : "share.own_device"));
  } else if (size > max_plain_qr_bytes && !lesson.is_plain()) {
    notes.push_back(text(size > max_qr_bytes ? "share.too_dense" : "share.dense"));
  }
  const std::string url = address.empty() || link.empty() ? "" : address + link;
  return {.title = lesson.heading(),
          .link = link,
          .url = url,
          .qr = reachable && size <= max_qr_bytes ? url : "",
          .snippet = url.empty() ? "" : frame_snippet(address, frame, lesson.heading()),
          .file = lesson_file(lesson),
          .file_name = file_name(lesson),
          .notes = notes};
}

}  // namespace

std::string student_address(const Value& addresses) {
  for (const Value& address : addresses.items()) {
    if (std::string folder = folder_of(address.text()); !folder.empty() && !is_loopback(folder))
      return in_language(folder);
  }
  return "";
}

base::Result<Shared> share_setup(const Value& setup, const Value& addresses) {
  return share_setups(Value::list({setup}), addresses);
}

base::Result<Shared> share_setups(const Value& setups, const Value& addresses) {
  const base::Result<std::string> link = state::to_page_link(setups);
  if (!link) return link.problem();
  const std::vector<Value>& all = setups.items();
  const auto lab = std::ranges::find_if(all, [](const Value& setup) { return setup.has("lab"); });
  const Value& main = lab == all.end() ? all.front() : *lab;
  const Value whole = *state::whole_setup(main);
  const Frame frame{"embed.html" + link->substr(link->find('#')),
                    all.front().has("exhibit") ? model_height : lab_height};
  Shared shared = ways({.steps = {{.setup = whole}}}, *link, frame, addresses);
  shared.code = state::grouped_code(*state::to_code(whole));

  const auto note = [&](std::string_view key) { shared.notes.push_back(text(base::concat({"share.", key}))); };
  const auto note_left_out = [&](std::string_view what) {
    note(base::concat({shared.code.empty() ? "not_in_file." : "not_in_code.", what}));
  };
  if (shared.code.empty()) note(whole.has("exhibit") ? "no_exhibit_code" : "no_lab_code");
  if (all.size() > 1) note_left_out("others");
  const Value kept = state::kept_fields(main);
  if (kept.has("pin")) note_left_out("pin");
  if (kept.has("file")) note_left_out("model");
  return shared;
}

Shared share_lesson(const Lesson& lesson, const Value& addresses) {
  const std::string link = lesson_link(lesson);
  return ways(lesson, link, {link, lesson_height}, addresses);
}

}  // namespace coldplate::teach
