#include "state/query.hpp"

#include <cctype>
#include <charconv>

#include "base/format.hpp"
#include "base/strings.hpp"

namespace coldplate::state {
namespace {

using base::Value;

std::string encoded(const Value& value) {
  if (value.is_flag()) return value.flag() ? "1" : "0";
  if (value.is_number()) return base::plain(value.number());
  std::string result;
  for (const Value& item : value.items()) result += (result.empty() ? "" : ",") + encoded(item);
  for (const unsigned char letter : value.text()) {
    constexpr std::string_view hex = "0123456789ABCDEF";
    if (std::isalnum(letter) != 0 || std::string_view("-_.~:").find(letter) != std::string_view::npos) {
      result += static_cast<char>(letter);
    } else {
      result += {'%', hex[letter >> 4], hex[letter & 15]};
    }
  }
  return result;
}

}  // namespace

std::string percent_decoded(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    unsigned char code = 0;
    const bool escape = text.size() >= 3 && text[0] == '%' &&
                        std::from_chars(text.data() + 1, text.data() + 3, code, 16).ptr == text.data() + 3;
    result += escape ? static_cast<char>(code) : text[0];
    text.remove_prefix(escape ? 3 : 1);
  }
  return result;
}

Value query_fields(std::string_view query) {
  Value record = Value::record();
  for (const std::string& piece : base::split(query, "&")) {
    std::string_view pair = piece;
    while (pair.starts_with("amp;")) pair.remove_prefix(4);
    const size_t equals = pair.find('=');
    const std::string key(base::trim(percent_decoded(pair.substr(0, equals))));
    if (!key.empty()) record.append(key, equals == std::string::npos ? "" : percent_decoded(pair.substr(equals + 1)));
  }
  return record;
}

Value last_of_each(const Value& fields) {
  Value record = Value::record();
  for (const auto& [key, value] : fields.fields()) record.set(key, value);
  return record;
}

Value parse_query(std::string_view query) { return last_of_each(query_fields(query)); }

std::string write_query(const Value& record) {
  std::vector<std::string> pairs;
  for (const auto& [key, value] : record.fields()) {
    if (const std::string text = encoded(value); !text.empty()) pairs.push_back(base::concat({key, "=", text}));
  }
  return base::join(pairs, "&");
}

}  // namespace coldplate::state
