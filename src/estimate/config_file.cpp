#include "estimate/config_file.hpp"

#include <algorithm>
#include <cstdint>

#include "base/json_builder.hpp"
#include "base/strings.hpp"

namespace coldplate::assets {
const base::Value& model_reader();
}

namespace coldplate::estimate {
namespace {

using base::Value;
constexpr size_t nowhere = std::string_view::npos;

// Stops the parser at the depth limit, so its recursion is bounded too.
class ShallowBuilder : public base::JsonBuilder {
 public:
  // NOLINTBEGIN(readability-identifier-naming,bugprone-derived-method-shadowing-base-method): RapidJSON's names.
  bool StartObject() { return depth() < max_config_depth && JsonBuilder::StartObject(); }
  bool StartArray() { return depth() < max_config_depth && JsonBuilder::StartArray(); }
  // NOLINTEND(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)
};

struct Encoding {
  size_t unit_bytes = 1;
  bool big_endian = false;
};

// JSON starts with ASCII, so where the zero bytes fall gives the encoding away even with no byte-order mark.
Encoding encoding_of(std::string_view bytes) {
  if (bytes.size() < 4) return {};
  const auto zero = [&](size_t index) { return bytes[index] == 0; };
  if (zero(0) && zero(1)) return {4, true};
  if (zero(2) && zero(3)) return {4, false};
  if (zero(0) || bytes.starts_with("\xFE\xFF")) return {2, true};
  if (zero(1) || bytes.starts_with("\xFF\xFE")) return {2, false};
  return {};
}

// Takes one character from the front. A byte that is not UTF-8 is read as Latin-1.
uint32_t take_character(std::string_view& bytes, Encoding encoding) {
  const auto at = [&](size_t index) -> uint32_t { return index < bytes.size() ? bytes[index] & 0xFF : 0; };
  const auto continues = [&](size_t index) { return at(index) >> 6 == 2; };
  size_t size = encoding.unit_bytes;
  uint32_t code = 0;
  for (size_t index = 0; index < size; ++index) code = code << 8 | at(encoding.big_endian ? index : size - 1 - index);
  if (size == 1 && code >= 0xC0 && continues(1)) {
    size = code >= 0xE0 && continues(2) ? 3 : 2;
    code &= 0x1F;
    for (size_t index = 1; index < size; ++index) code = code << 6 | (at(index) & 0x3F);
  }
  bytes.remove_prefix(std::min(size, bytes.size()));
  return code;
}

// Only ASCII matters to sizing, and nothing else from a file should reach a message. A word processor curls quotes,
// which `curly_quote` replaces.
std::string as_ascii(std::string_view bytes, char curly_quote) {
  const Encoding encoding = encoding_of(bytes);
  std::string text;
  while (!bytes.empty()) {
    const uint32_t code = take_character(bytes, encoding);
    const bool blank = code == 0xA0 || code == 0xFEFF || code == 0x3000 || (code >= 0x2000 && code <= 0x200F);
    const bool curly = code >= 0x201C && code <= 0x201E;
    text += code < 0x80 ? static_cast<char>(code) : blank ? ' ' : curly ? curly_quote : '?';
  }
  // Some tools end a file with zeros or with Ctrl-Z.
  while (!text.empty() && (text.back() == 0 || text.back() == 0x1A)) text.pop_back();
  return base::replace_all(base::replace_all(text, "\r\n", "\n"), "\r", "\n");
}

// Blanks out a Markdown fence with all that is outside it, or the "LlamaConfig" that Python prints in front. Line
// numbers stay as they were.
void unwrap(std::string& text) {
  const auto blank = [&](size_t from, size_t to) {
    std::replace_if(text.begin() + from, text.begin() + to, [](char letter) { return letter != '\n'; }, ' ');
  };
  const size_t fence = std::min(text.find("```"), text.find("~~~"));
  const size_t brace = text.find('{');
  if (brace == nowhere) return;
  if (fence < brace) {
    if (const size_t end = text.find("\n" + text.substr(fence, 3), brace); end != nowhere) text.resize(end);
    text.resize(text.find_last_not_of("`~ \n") + 1);
    blank(0, brace);
  } else if (base::trim(std::string_view(text).substr(0, brace)).ends_with("Config")) {
    blank(0, brace);
  }
}

// The refusal for a file that is plainly something else, or null.
const char* other_kind_of_file(std::string_view text) {
  text = base::trim(text);
  if (text.empty()) return "empty";
  if (text.find('\0') != nowhere) return "binary";
  if (text.starts_with('<')) return "web_page";
  if (text.starts_with("version https://git-lfs")) return "lfs_pointer";
  if (text.starts_with("{\\rtf")) return "rich_text";
  if (text.starts_with("http")) return "address";
  return nullptr;
}

base::Result<Value> parse(std::string text) {
  if (const char* kind = other_kind_of_file(text)) return refuse_model(kind);
  unwrap(text);
  // RapidJSON wants a line comment to end.
  text += '\n';

  constexpr unsigned flags = rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag |
                             rapidjson::kParseNanAndInfFlag | rapidjson::kParseNumbersAsStringsFlag;
  ShallowBuilder builder;
  rapidjson::StringStream stream(text.c_str());
  const rapidjson::ParseResult outcome = rapidjson::Reader().Parse<flags>(stream, builder);
  if (!outcome.IsError()) {
    Value config = builder.take();
    if (!config.is_record()) return refuse_model("not_json");
    return config;
  }
  if (outcome.Code() == rapidjson::kParseErrorTermination) return refuse_model("deep", {{"depth", max_config_depth}});
  if (builder.depth() == 0 && outcome.Code() != rapidjson::kParseErrorDocumentRootNotSingular) {
    return refuse_model("not_json");
  }
  const std::string_view before = std::string_view(text).substr(0, outcome.Offset());
  if (builder.depth() > 0 && text.find('}', before.size()) == nowhere) return refuse_model("cut_off");
  const std::string rest = text.substr(before.size(), text.find('\n', before.size()) - before.size());
  return refuse_model("syntax", {{"line", std::ranges::count(before, '\n') + 1}, {"rest", base::shortened(rest, 24)}});
}

}  // namespace

base::Result<Value> parse_config_file(std::string_view bytes) {
  if (bytes.size() > max_config_bytes) return refuse_model("large", {{"megabytes", max_config_bytes / 1e6}});
  base::Result<Value> as_written = parse(as_ascii(bytes, '?'));
  if (as_written) return as_written;
  base::Result<Value> straightened = parse(as_ascii(bytes, '"'));
  return straightened ? straightened : as_written;
}

base::Text reader_text() { return base::Text(assets::model_reader()["model_reader"]); }

base::Problem refuse_model(std::string_view key, base::Args args) {
  return {"model", reader_text()(base::concat({"refusals.", key}), args)};
}

}  // namespace coldplate::estimate
