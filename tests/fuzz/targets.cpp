#include "targets.hpp"

#include <algorithm>
#include <cmath>

#include "base/bad_input.hpp"
#include "base/characters.hpp"
#include "base/dialect.hpp"
#include "base/format.hpp"
#include "base/json.hpp"
#include "base/pattern.hpp"
#include "estimate/model_files.hpp"
#include "estimate/shape_id.hpp"
#include "labs/evaluate.hpp"
#include "labs/read_model.hpp"
#include "print/sheet.hpp"
#include "state/code.hpp"
#include "state/link.hpp"
#include "state/setup.hpp"
#include "teach/hand_in.hpp"
#include "teach/lesson_file.hpp"
#include "teach/lesson_link.hpp"
#include "teach/marking.hpp"
#include "teach/packed_text.hpp"
#include "teach/share.hpp"
#include "teach/tally_csv.hpp"
#include "teach/written_number.hpp"

namespace coldplate::fuzz {
namespace {

using base::Value;

std::string explained(const base::Problem& problem) {
  return problem.message.empty() ? "a refusal has no message" : "";
}

std::string check_setup(const Value& setup) {
  const base::Result<std::string> link = state::to_link(setup);
  if (!link) return "a set-up that was read cannot be written: " + link.problem().message;
  const auto again = state::from_link(*link);
  if (!again || again->setup != setup || !again->warnings.empty()) return "it differs as " + *link;
  if (setup.has("lab") && !labs::evaluate(setup["lab"], setup["inputs"])) return "it cannot be evaluated: " + *link;
  return "";
}

std::string check_lesson(const teach::Lesson& lesson) {
  const base::Result<teach::Lesson> filed = teach::read_lesson_file(teach::lesson_file(lesson));
  if (!filed || filed->to_value() != lesson.to_value()) return "it differs as " + teach::lesson_file(lesson);
  if (lesson.steps.empty()) return "";
  const std::string link = teach::lesson_link(lesson);
  if (const auto linked = teach::read_lesson_link(link); link.size() <= teach::max_lesson_link_bytes) {
    if (!linked || !linked->warnings.empty() || linked->lesson.id != lesson.id ||
        teach::lesson_link(linked->lesson) != link)
      return "it differs as " + link;
  }
  return "";
}

std::string check_sheet(const teach::Lesson& lesson) {
  // A lone exhibit's sheet has a drawing, which takes too long here.
  if (lesson.steps.empty() || lesson.is_plain()) return "";
  const auto sheet = print::sheet(Value::record({{"lesson", lesson.to_value()}, {"figures", false}}));
  return sheet ? "" : "it has no sheet: " + sheet.problem().message;
}

std::string link(std::string_view bytes) {
  const std::string address = teach::student_address(Value::list({bytes}));
  if (!address.empty() && !address.ends_with('/')) return "an address is no folder";
  if (const base::Result<std::string> page = teach::page_for(bytes); page && page->find(".html#") == std::string::npos)
    return "a link leads to no page";
  if (const auto read = state::from_link(bytes)) {
    if (std::string fault = check_setup(read->setup); !fault.empty()) return fault;
  }
  if (const auto read = state::from_page_link(bytes)) {
    // A short link may name more set-ups than can be written in full.
    if (const base::Result<std::string> whole = state::to_page_link(Value::list_of(read->setups))) {
      const auto again = state::from_page_link(*whole);
      if (!again || again->setups != read->setups || !again->warnings.empty()) return "it differs as " + *whole;
    }
  }
  const base::Result<teach::LinkRead> lesson = teach::read_lesson_link(bytes);
  return lesson ? check_lesson(lesson->lesson) : explained(lesson.problem());
}

// With rows of every kind in format 2, whatever has really been added so far.
const Value& grown_tables() {
  static const Value tables = Value(state::code_tables()).set("added", base::parse_trusted_json(R"([
      {"lab": "serving", "key": "users", "stops": [3, 5], "slots": 2},
      {"lab": "serving", "key": "context", "stops": [128, 1000], "front": true},
      {"lab": "serving", "key": "context", "access": true},
      {"exhibit": "rack", "key": "cut", "stops": [0.125], "slots": 600}])"));
  return tables;
}

// Two rows may list the same locks in different orders.
Value in_order(Value setup) {
  for (const char* list : {"locked", "hide"}) {
    std::vector<Value> keys = setup[list].items();
    std::ranges::sort(keys, {}, &Value::text);
    setup.set(list, Value::list_of(keys));
  }
  return setup;
}

// Random characters rarely pass the check, so each possible last one is tried.
std::string code(std::string_view bytes, const Value& tables) {
  for (const char check : std::string_view("23456789CDFHJKMNPRTVWXY")) {
    const base::Result<Value> setup = state::from_code(std::string(bytes) + check, tables);
    if (!setup) continue;
    // A code that was never written may lie at the very end of the room, and its set-up just beyond.
    if (const std::string own = *state::to_code(*setup, tables); !own.empty()) {
      const base::Result<Value> again = state::from_code(own, tables);
      if (!again || in_order(*again) != in_order(*setup)) return "its own code gives another set-up";
    }
    return check_setup(*setup);
  }
  return "";
}

std::string number(std::string_view bytes) {
  for (const char* unit : {"", "GB", "billion", "share", "kW", "bits"}) {
    const base::NumberRule rule{.min = -1e300, .max = 1e300, .unit = unit};
    const auto read = base::read_number("field", bytes, rule, base::Origin::Typed);
    if (!read) continue;
    const auto again = base::read_number("field", base::plain(read->number), rule);
    if (!std::isfinite(read->number) || !again || again->number != read->number) return "it differs once written";
  }
  // The same bytes, as a language's list of words and as what is typed in it.
  const std::string_view typed = bytes.substr(0, teach::max_written_number_bytes);
  const std::string english = base::Dialect(',', typed).in_english(typed);
  if (base::write_utf8(base::read_utf8(english)) != english) return "it is not UTF-8 once put in English";
  const std::string answer(bytes);
  const teach::Question question = teach::question_of({.prompt = "?", .answer = answer});
  const std::string verdict = teach::mark(question, bytes).verdict;
  return std::holds_alternative<teach::NumberQuestion>(question) && verdict != "right"
             ? "an answer is not its own answer"
             : "";
}

std::string config(std::string_view bytes) {
  const auto model = labs::read_model(bytes);
  if (!model) return explained(model.problem());
  const double total = model->total_params;
  if (!std::isfinite(total) || total < model->active_params) return "its size is impossible";
  const base::Result<Value> setup = state::whole_setup(Value::record(
      {{"lab", "serving"}, {"inputs", Value::record({{"model", Value::record({{"shape", model->shape}})}})}}));
  return setup ? check_setup(*setup) : "a lab refuses it: " + setup.problem().message;
}

std::string shape(std::string_view bytes) {
  const base::Result<estimate::ModelShape> read = estimate::shape_from_id(bytes);
  if (!read) return explained(read.problem());
  const auto again = estimate::shape_from_id(estimate::shape_to_full_id(*read));
  const auto from_record = estimate::shape_from_value(estimate::shape_to_value(*read));
  if (!again || !from_record || *again != *from_record) return "its id and its record differ";
  const base::Result<Value> setup =
      state::whole_setup(Value::record({{"lab", "serving"}, {"inputs", Value::record({{"model", bytes}})}}));
  return setup ? check_setup(*setup) : "a lab refuses it: " + setup.problem().message;
}

// Weights are read in pieces, and where those end must not matter.
template <typename Header>
std::string weights(std::string_view bytes) {
  if (!Header::opens(bytes)) return "";
  const auto outcome = [&](size_t step) {
    Header header;
    estimate::weight_files::Tensors tensors;
    estimate::weight_files::Fault fault;
    for (size_t at = 0; at < bytes.size() && !fault && header.wants_more(); at += step) {
      fault = header.take(bytes.substr(at, step), tensors);
    }
    if (!fault) fault = header.finish();
    return fault ? fault->message : base::plain(header.file_bytes());
  };
  return outcome(9) == outcome(bytes.size()) ? config(bytes) : "it differs in smaller pieces";
}

// Random changes to the JSON would hardly ever leave its length right.
std::string safetensors(std::string_view bytes) {
  using estimate::weight_files::SafetensorsHeader;
  std::string measured(bytes);
  for (size_t index = 0; index < 8 && bytes.size() > 8; ++index) {
    measured[index] = static_cast<char>(uint64_t{bytes.size() - 8} >> 8 * index & 0xFFU);
  }
  return weights<SafetensorsHeader>(bytes) + (measured == bytes ? "" : weights<SafetensorsHeader>(measured));
}

std::string lesson(std::string_view bytes) {
  const base::Result<teach::Lesson> read = teach::read_lesson_file(bytes);
  return read ? check_lesson(*read) + check_sheet(*read) : explained(read.problem());
}

std::string check_work(const teach::Work& work) {
  const std::vector<teach::Question> questions{teach::NumberQuestion{.id = "1/a", .unit = "kWh", .value = 240},
                                               teach::ChoiceQuestion{.id = "1/b", .options = {{"a"}}, .right = "a"},
                                               teach::Inquiry{.id = "1/c"}};
  const teach::ClassTally all = teach::class_tally({{0, questions}}, {teach::mark_work(questions, 0, work)});
  if (teach::csv_row(all.questions, questions, work, "").starts_with("\"=")) return "a name is a formula";
  if (const std::string kept = teach::kept_work(work); !teach::read_kept_work(kept)) return "a platform cannot keep it";
  const base::Result<teach::HandIn> made = teach::hand_in(work, "");
  if (!made) return explained(made.problem());
  const auto filed = teach::read_hand_in(made->file);
  const auto linked = teach::read_hand_in(made->link);
  return filed && linked && *filed == *linked ? "" : "it differs as " + made->file;
}

// Random changes rarely pass a checksum, so the bytes are also tried as what a link holds.
std::string hand_in(std::string_view bytes) {
  if (const teach::Piece piece = teach::read_piece(bytes); !piece.whole.empty() && piece.index >= piece.count)
    return "a piece lies beyond its whole";
  std::string faults;
  for (const std::string& given : {std::string(bytes), "handin=" + teach::pack(bytes)}) {
    const base::Result<teach::Work> work = teach::read_hand_in(given);
    faults += work ? check_work(*work) : explained(work.problem());
  }
  return faults;
}

// Random letters never pass zlib's check, so the bytes are also tried as what a link has packed.
std::string packed(std::string_view bytes) {
  if (teach::unpack(bytes, 1000).text.size() > 1000) return "it unpacked past its limit";
  const std::string letters = teach::pack(bytes);
  if (teach::unpack(letters, bytes.size()).text != bytes) return "it differs once packed";
  const base::Result<teach::LinkRead> read = teach::read_lesson_link("#v=2&z=" + letters);
  return read ? check_lesson(read->lesson) + check_sheet(read->lesson) : explained(read.problem());
}

std::string pattern(std::string_view bytes) {
  const std::string text = base::expand(bytes, [](std::string_view name) { return name.size() % 2 == 1 ? "1" : ""; });
  return text.size() <= bytes.size() ? "" : "a pattern grew, though its arguments are shorter than their names";
}

}  // namespace

std::string run(std::string_view target, std::string_view bytes) {
  if (target == "link") return link(bytes);
  if (target == "code") return code(bytes, state::code_tables()) + code(bytes, grown_tables());
  if (target == "number") return number(bytes);
  if (target == "hand-in") return hand_in(bytes);
  if (target == "packed") return packed(bytes);
  if (target == "pattern") return pattern(bytes);
  if (target == "shape") return shape(bytes);
  if (target == "config") return config(bytes);
  if (target == "gguf") return weights<estimate::weight_files::GgufHeader>(bytes);
  if (target == "safetensors") return safetensors(bytes);
  return target == "lesson" ? lesson(bytes) : "there is no such target";
}

}  // namespace coldplate::fuzz
