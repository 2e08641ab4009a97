#pragma once

#include <rapidjson/reader.h>

#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

#include "base/value.hpp"

namespace coldplate::base {

// A RapidJSON handler that builds a Value. Parse with kParseNumbersAsStringsFlag: strtod rounds correctly, and is
// in the binary already.
class JsonBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonBuilder> {
 public:
  // NOLINTBEGIN(readability-identifier-naming,bugprone-derived-method-shadowing-base-method): RapidJSON's names.
  bool Null() { return add({}); }
  bool Bool(bool flag) { return add(flag); }
  bool RawNumber(const char* text, size_t size, bool /*copy*/) {
    return add(std::strtod(std::string(text, size).c_str(), nullptr));
  }
  bool String(const char* text, size_t size, bool /*copy*/) { return add(std::string(text, size)); }
  bool Key(const char* text, size_t size, bool /*copy*/) {
    open_.back().key.assign(text, size);
    return true;
  }
  bool StartObject() { return open(Value::record()); }
  bool StartArray() { return open(Value::list()); }
  bool EndObject(size_t /*count*/) { return close(); }
  bool EndArray(size_t /*count*/) { return close(); }
  // NOLINTEND(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)

  size_t depth() const { return open_.size(); }
  Value take() { return std::move(result_); }

 private:
  bool open(Value container) {
    open_.emplace_back("", std::move(container));
    return true;
  }
  bool close() {
    Value container = std::move(open_.back().value);
    open_.pop_back();
    return add(std::move(container));
  }
  bool add(Value value) {
    if (open_.empty()) {
      result_ = std::move(value);
    } else if (Field& parent = open_.back(); parent.value.is_list()) {
      parent.value.push(std::move(value));
    } else {
      parent.value.append(parent.key, std::move(value));
    }
    return true;
  }

  // Each unfinished container, with the key that its next value will get.
  std::vector<Field> open_;
  Value result_;
};

}  // namespace coldplate::base
