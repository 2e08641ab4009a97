#include "teach/hand_in.hpp"

#include <zlib.h>

#include <algorithm>
#include <cstdlib>

#include "base/characters.hpp"
#include "base/json.hpp"
#include "base/loose_json.hpp"
#include "base/strings.hpp"
#include "teach/lesson_link.hpp"
#include "teach/packed_text.hpp"
#include "teach/ready_lessons.hpp"
#include "teach/work_record.hpp"

namespace coldplate::teach {
namespace {

using base::Value;

constexpr size_t nowhere = std::string_view::npos;
constexpr std::string_view format_name = "coldplate-hand-in";
constexpr std::string_view link_start = "handin=";
// Chat programs leave a final - or _ out of a link, and mail programs break its lines.
constexpr std::string_view link_end = "&end=1";
constexpr std::string_view piece_start = "piece=";
constexpr std::string_view packed_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

// A laptop's camera must read these off a tablet, so they stay within about 85 squares a side.
constexpr size_t max_code_bytes = 640;
constexpr size_t max_piece_bytes = 420;
constexpr size_t max_pieces = 24;
constexpr size_t max_piece_address = 150;

base::Problem refusal(std::string_view key) {
  return {"hand-in", say(base::concat({"hand_in.", key}), {{"kilobytes", max_hand_in_bytes / 1000}})};
}

std::string checksum(const std::string& text) {
  return std::to_string(crc32(0, reinterpret_cast<const Bytef*>(text.data()), text.size()));
}

std::string file_of(const Value& record) {
  Value file = Value::record({{"format", format_name}});
  for (const auto& [key, value] : record.fields()) file.append(key, value);
  return base::to_json(file.append("check", checksum(base::to_json(record)))) + "\n";
}

std::vector<std::string> codes_of(const std::string& page, const std::string& fragment) {
  if (page.size() + fragment.size() < max_code_bytes) return {base::concat({page, "#", fragment})};
  const size_t count = (fragment.size() + max_piece_bytes - 1) / max_piece_bytes;
  if (count > max_pieces) return {};
  const size_t size = (fragment.size() + count - 1) / count;
  const std::string start = base::concat({page.size() > max_piece_address ? "" : page, "#", piece_start});
  std::vector<std::string> codes;
  codes.reserve(count);
  for (size_t index = 0; index < count; ++index) {
    codes.push_back(start + base::join({checksum(fragment), std::to_string(index + 1), std::to_string(count),
                                        fragment.substr(index * size, size)},
                                       "."));
  }
  return codes;
}

bool is_file(std::string_view text) { return base::trim(text).starts_with('{') && text.find(format_name) != nowhere; }

base::Result<Work> work_in(const Value& record) {
  if (record["v"].number() > work_version || record["version"].number() > lesson_version) return refusal("newer");
  std::optional<Work> work = work_of(record);
  if (!work || record["v"] != work_version || work->version < 1) return refusal("damaged");
  return std::move(*work);
}

base::Result<Work> read_file(std::u32string_view text) {
  const base::JsonRead json = base::read_loose_json(text);
  if (json.fault == "empty") return refusal("empty");
  if (!json.fault.empty()) {
    const bool ours = base::write_utf8(text).find(format_name) != nowhere;
    return refusal(!ours ? "other" : json.fault == "cut_off" ? "cut_off" : "damaged");
  }
  if (json.record["format"] == "coldplate-lesson") return base::Problem{"lesson", refusal("other").message};
  if (json.record["format"] != format_name) return refusal("other");
  base::Result<Work> work = work_in(json.record);
  if (work && json.record["check"] != checksum(base::to_json(record_of(*work)))) return refusal("damaged");
  return work;
}

// What it costs to keep. Numbers and choices are short, and so are the last to go.
size_t size_of(const Answer& answer) { return base::join(answer.typed, "").size() + answer.first.size(); }

}  // namespace

base::Result<HandIn> hand_in(Work work, const std::string& page) {
  std::erase_if(work.answers, [](const Answer& answer) { return size_of(answer) == 0; });
  for (Answer& answer : work.answers) answer.changed = answer.checked = 0;
  const Value record = record_of(work);
  const std::string file = file_of(record);
  if (file.size() > max_hand_in_bytes || work.answers.size() > max_answers) return refusal("too_long");
  const std::string fragment = base::concat({link_start, pack(base::to_json(record)), link_end});
  return HandIn{.file = file, .link = base::concat({page, "#", fragment}), .codes = codes_of(page, fragment)};
}

base::Result<Work> read_hand_in(std::string_view bytes) {
  if (bytes.size() > max_hand_in_bytes) return refusal("large");
  if (const std::vector<std::string> links = hand_in_links(bytes); !links.empty())
    return read_kept_work(std::string_view(links[0]).substr(link_start.size()));
  if (!read_piece(bytes).whole.empty()) return refusal("piece");
  // We write UTF-8, which may look like something else. Only a file that has been saved again is in doubt.
  base::Result<Work> work = read_file(base::read_utf8(bytes));
  return work ? work : read_file(base::read_text_file(bytes));
}

std::vector<std::string> hand_in_links(std::string_view bytes) {
  // A student may have typed a link into an answer. Most files need no decoding to tell.
  if (is_file(bytes)) return {};
  std::string text = base::write_utf8(base::read_text_file(bytes));
  if (is_file(text)) return {};
  // As a mail program's link checker writes them.
  text = base::replace_all(base::replace_all(text, "%3D", "="), "%3d", "=");
  std::vector<std::string> links;
  for (size_t start = text.find(link_start); start != nowhere && links.size() <= max_hand_ins;) {
    const size_t next = text.find(link_start, start + 1);
    std::string rest = text.substr(start + link_start.size(), next - start - link_start.size());
    const size_t first_break = rest.find_first_not_of(packed_letters);
    const std::string unbroken = rest.substr(0, first_break);
    std::erase_if(rest, [](char letter) { return letter == ' ' || letter == '\n' || letter == '>'; });
    const size_t end = rest.find_first_not_of(packed_letters);
    const bool ends = end != nowhere && (rest[end] == '&' || rest[end] == '%');
    links.push_back(base::concat({link_start, ends ? rest.substr(0, end) : unbroken}));
    start = next;
  }
  return links;
}

std::string museum_link(const Lesson& lesson) {
  return lesson.is_plain() || !ready_id(lesson).empty() ? lesson_link(lesson) : "";
}

Piece read_piece(std::string_view code) {
  const size_t start = code.find(base::concat({"#", piece_start}));
  if (start == nowhere) return {};
  const std::vector<std::string> fields = base::split(code.substr(start + 1 + piece_start.size()), ".");
  if (fields.size() != 4) return {};
  const long index = std::strtol(fields[1].c_str(), nullptr, 10);
  const long count = std::strtol(fields[2].c_str(), nullptr, 10);
  if (index < 1 || index > count || count > static_cast<long>(max_pieces)) return {};
  return {.whole = base::concat({fields[0], ".", fields[2]}),
          .index = static_cast<int>(index - 1),
          .count = static_cast<int>(count),
          .text = fields[3]};
}

std::string kept_work(Work work) {
  // The platform knows who it is, and the package has the lesson.
  work.title = work.source = work.student = "";
  work.time = 0;
  // An answer and its first try may go one without the other, so each is an entry of its own.
  std::vector<Answer> entries;
  for (const Answer& answer : work.answers) {
    if (!answer.first.empty())
      entries.push_back(
          {.question = answer.question, .first = answer.first, .checked = answer.checked, .language = answer.language});
    entries.push_back(
        {.question = answer.question, .typed = answer.typed, .changed = answer.changed, .language = answer.language});
  }
  std::ranges::sort(entries, [](const Answer& left, const Answer& right) {
    if (size_of(left) != size_of(right)) return size_of(left) < size_of(right);
    return left.question != right.question ? left.question < right.question : left.first > right.first;
  });
  const auto packed = [&](size_t count) {
    work.answers.clear();
    for (size_t index = 0; index < count; ++index) {
      const Answer& entry = entries[index];
      const auto found = std::ranges::find(work.answers, entry.question, &Answer::question);
      if (found == work.answers.end()) {
        work.answers.push_back(entry);
      } else {
        for (const Answer& both : merge({*found}, {entry}).changes) *found = both;
      }
    }
    const std::string json = base::to_json(record_of(work));
    const std::string text = json.size() > max_hand_in_bytes || work.answers.size() > max_answers ? "" : pack(json);
    return text.size() > max_kept_work_size ? "" : text;
  };
  if (std::string whole = packed(entries.size()); !whole.empty()) return whole;
  size_t fits = 0;
  for (size_t too_many = entries.size(); fits + 1 < too_many;) {
    const size_t middle = (fits + too_many) / 2;
    (packed(middle).empty() ? too_many : fits) = middle;
  }
  return packed(fits);
}

base::Result<Work> read_kept_work(std::string_view packed) {
  const Unpacked unpacked = unpack(packed, max_hand_in_bytes);
  if (!unpacked.fault.empty()) return refusal(unpacked.fault);
  return work_in(base::read_loose_json(base::read_utf8(unpacked.text)).record);
}

}  // namespace coldplate::teach
