#include "teach/work_record.hpp"

#include <algorithm>
#include <cmath>

#include "base/characters.hpp"
#include "base/strings.hpp"

namespace coldplate::teach {
namespace {

using base::Value;

constexpr size_t max_name_bytes = 400;
constexpr size_t max_stages = 3;
// The last moment that JavaScript has a date for.
constexpr double max_time = 8.64e15;

// Valid UTF-8 with no control characters, so that it reads back the same.
std::string clean(std::string_view text) {
  if (std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; })) return std::string(text);
  std::u32string letters = base::read_utf8(text);
  std::erase_if(letters, [](char32_t letter) { return letter < ' ' && letter != '\n' && letter != '\t'; });
  return base::write_utf8(letters);
}

std::string short_name(std::string_view text) {
  const std::string name(base::trim(clean(text)));
  return name.size() > max_name_bytes ? base::shortened(name, max_name_bytes - 4) : name;
}

bool is_id(const Value& id) { return !id.text().empty() && id.text().size() <= max_name_bytes; }

bool is_whole(const Value& number, double most) {
  const double value = number.number(-1);
  return value >= 0 && value <= most && value == std::floor(value);
}

bool is_text_if_any(const Value& text) { return text.is_null() || text.is_text(); }

Value list_of(const Answer& answer) {
  Value typed = Value::list();
  for (const std::string& stage : answer.typed) typed.push(clean(stage));
  Value listed = Value::list({clean(answer.question), typed});
  const std::string language = clean(answer.language);
  const bool timed = answer.changed != 0 || answer.checked != 0 || !language.empty();
  if (timed || !clean(answer.first).empty()) listed.push(clean(answer.first));
  if (timed) listed.push(answer.changed).push(answer.checked);
  if (!language.empty()) listed.push(language);
  return listed;
}

std::optional<Answer> answer_of(const Value& listed) {
  std::vector<Value> items = listed.items();
  items.resize(6);
  const std::vector<Value>& typed = items[1].items();
  const auto is_time = [](const Value& time) { return time.is_null() || is_whole(time, max_time); };
  if (!is_id(items[0]) || !items[1].is_list() || typed.size() > max_stages ||
      !std::ranges::all_of(typed, &Value::is_text) || !is_text_if_any(items[2]) || !is_time(items[3]) ||
      !is_time(items[4]) || !is_text_if_any(items[5]))
    return std::nullopt;
  Answer answer{.question = clean(items[0].text()),
                .first = clean(items[2].text()),
                .changed = items[3].number(),
                .checked = items[4].number(),
                .language = clean(items[5].text())};
  for (const Value& stage : typed) answer.typed.push_back(clean(stage.text()));
  return answer;
}

}  // namespace

Value record_of(const Work& work) {
  Value record = Value::record({{"v", work_version},
                                {"lesson", clean(work.lesson)},
                                {"version", work.version},
                                {"level", work.level},
                                {"seed", work.seed}});
  const Value optional = Value::record({{"title", short_name(work.title)},
                                        {"source", clean(work.source)},
                                        {"student", clean(work.student)},
                                        {"name", short_name(work.name)}});
  for (const auto& [key, text] : optional.fields()) {
    if (!text.text().empty()) record.append(key, text);
  }
  if (work.time != 0) record.append("time", work.time);
  Value answers = Value::list();
  for (const Answer& answer : work.answers) answers.push(list_of(answer));
  return record.append("answers", std::move(answers));
}

std::optional<Work> work_of(const Value& record) {
  const Value& level = record["level"];
  const std::vector<Value>& answers = record["answers"].items();
  const auto is_text = [&](const char* key) { return is_text_if_any(record[key]); };
  if (!is_id(record["lesson"]) || !is_whole(record["version"], 1000) || !is_whole(record["seed"], 4294967295.0) ||
      (level != "young" && level != "school" && level != "college") || !is_text("title") || !is_text("source") ||
      !is_text("name") || (record.has("student") && !is_id(record["student"])) ||
      (record.has("time") && !is_whole(record["time"], max_time)) || !record["answers"].is_list() ||
      answers.size() > max_answers)
    return std::nullopt;
  Work work{.lesson = clean(record["lesson"].text()),
            .version = static_cast<int>(record["version"].number()),
            .level = level.text(),
            .seed = record["seed"].number(),
            .title = short_name(record["title"].text()),
            .source = clean(record["source"].text()),
            .student = clean(record["student"].text()),
            .name = short_name(record["name"].text()),
            .time = record["time"].number()};
  for (const Value& listed : answers) {
    std::optional<Answer> answer = answer_of(listed);
    if (!answer || answer->question.empty() ||
        std::ranges::count(work.answers, answer->question, &Answer::question) > 0)
      return std::nullopt;
    work.answers.push_back(std::move(*answer));
  }
  if (work.lesson.empty()) return std::nullopt;
  return work;
}

}  // namespace coldplate::teach
