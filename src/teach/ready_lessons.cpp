#include "teach/ready_lessons.hpp"

#include <algorithm>

#include "base/bad_input.hpp"

namespace coldplate::assets {
const base::Value& lessons();
}

namespace coldplate::teach {

using base::Value;

Value ready_lessons() {
  static const Value all = [] {
    std::vector<base::Field> files = assets::lessons().fields();
    std::ranges::sort(files, {}, [](const base::Field& file) { return file.value["order"].number(); });
    Value list = Value::list();
    for (const auto& [id, file] : files) {
      list.push(Value::record({{"id", id},
                               {"hook", file["hook"]},
                               {"guide", file["guide"]},
                               {"lesson", Lesson::read(file["lesson"])->to_value()}}));
    }
    return list;
  }();
  return all;
}

base::Result<Lesson> find_ready_lesson(const Value& id) {
  std::vector<std::string> ids;
  for (const base::Field& file : assets::lessons().fields()) ids.push_back(file.key);
  const base::Result<std::string> found = base::read_choice("ready", id, ids);
  if (!found) return found.problem();
  return Lesson::read(assets::lessons()[*found]["lesson"]);
}

std::string ready_id(Lesson lesson) {
  for (const Value all = ready_lessons(); const Value& ready : all.items()) {
    lesson.seed = ready["lesson"]["seed"].number();
    if (lesson.to_value() == ready["lesson"]) return ready["id"].text();
  }
  return "";
}

}  // namespace coldplate::teach
