#include "teach/lesson_file.hpp"

#include <cctype>

#include "base/bad_input.hpp"
#include "base/characters.hpp"
#include "base/json.hpp"
#include "base/loose_json.hpp"
#include "base/strings.hpp"
#include "teach/lesson_faults.hpp"
#include "teach/lesson_ids.hpp"
#include "teach/ready_lessons.hpp"
#include "words/speaker.hpp"

namespace coldplate::teach {
namespace {

using base::Value;

constexpr std::string_view format_name = "coldplate-lesson";

base::Problem refusal(std::string_view key, words::Args args = {}) {
  return {"lesson", say(base::concat({"file.", key}), std::move(args))};
}

}  // namespace

std::string lesson_file(const Lesson& lesson) {
  // An older copy of the museum can still open a lesson that needs nothing new.
  const int format = lesson.version == 1 && !has_options(lesson) && has_derived_ids(lesson) ? 1 : lesson_version;
  const Lesson stored = in_english(with_ids(lesson));
  Value whole = (format == 1 ? without_ids(stored) : stored).to_value();
  if (lesson.version == format) whole.erase("version");
  Value file = Value::record({{"format", format_name}, {"v", format}});
  for (const auto& [key, value] : whole.fields()) file.set(key, value);
  return base::to_json(file) + "\n";
}

base::Result<Lesson> read_lesson_file(std::string_view bytes) {
  if (bytes.size() > max_lesson_bytes) return refusal("large", {{"megabytes", max_lesson_bytes / 1e6}});
  const base::JsonRead json = base::read_loose_json(base::read_text_file(bytes));
  if (!json.fault.empty()) {
    // Only the likelier faults have a sentence of their own.
    return base::Problem{"lesson", words::say({base::concat({"teach.file.", json.fault}),
                                               {{"line", json.line}, {"rest", json.rest}},
                                               "teach.file.other"})};
  }
  if (json.record["format"] != format_name) return refusal("other");
  const auto version = base::read_number(field_name("v"), json.record["v"], {.min = 1, .max = 1e9, .whole = true});
  if (!version) return refusal("damaged", {{"problem", version.problem().message}});
  if (version->number > lesson_version)
    return refusal("newer", {{"version", version->number}, {"known", lesson_version}});
  if (!json.record.has("steps")) return refusal("no_steps");
  base::Result<Lesson> lesson = Lesson::read(json.record);
  if (!lesson) return refusal("damaged", {{"problem", lesson.problem().message}});
  return lesson;
}

std::string file_name(const Lesson& lesson) {
  constexpr size_t most_letters = 50;
  std::u32string letters = base::read_utf8(base::lower_case(lesson.heading())).substr(0, most_letters);
  for (char32_t& code : letters) {
    // Past Latin-1's signs, and outside the blocks of punctuation and symbols, a character is taken for a letter.
    const bool foreign = code >= 0xC0 && (code < 0x2000 || (code >= 0x3040 && code < 0xD800));
    if (!foreign && (code > 'z' || std::isalnum(static_cast<int>(code)) == 0)) code = ' ';
  }
  return base::join(base::split("coldplate " + base::write_utf8(letters), " "), "-");
}

}  // namespace coldplate::teach
