#include "base/value.hpp"

#include <algorithm>
#include <utility>

namespace coldplate::base {

Field::Field(std::string_view name, Value content) : key(name), value(std::move(content)) {}
Field::Field(const Field&) = default;
Field::Field(Field&&) noexcept = default;
Field& Field::operator=(const Field&) = default;
Field& Field::operator=(Field&&) noexcept = default;
Field::~Field() = default;

Value::Value() = default;
Value::Value(bool flag) : kind_(Kind::Flag), number_(flag ? 1 : 0) {}
Value::Value(double number) : kind_(Kind::Number), number_(number) {}
Value::Value(const char* text) : Value(std::string(text)) {}
Value::Value(std::string_view text) : Value(std::string(text)) {}
Value::Value(std::string text) : kind_(Kind::Text), text_(std::move(text)) {}
Value::Value(const Value&) = default;
Value::Value(Value&&) noexcept = default;
Value& Value::operator=(const Value&) = default;
Value& Value::operator=(Value&&) noexcept = default;
Value::~Value() = default;

Value Value::list(std::initializer_list<Value> items) {
  Value result;
  result.kind_ = Kind::List;
  result.items_ = items;
  return result;
}

Value Value::record() { return record({}); }

Value Value::record(std::initializer_list<Field> fields) {
  Value result;
  result.kind_ = Kind::Record;
  result.fields_ = fields;
  return result;
}

bool Value::has(std::string_view key) const { return std::ranges::find(fields_, key, &Field::key) != fields_.end(); }

const Value& Value::operator[](std::string_view key) const {
  static const Value null;
  const auto found = std::ranges::find(fields_, key, &Field::key);
  return found == fields_.end() ? null : found->value;
}

const Value& Value::at(std::string_view path) const {
  const size_t dot = path.find('.');
  return dot == std::string_view::npos ? (*this)[path] : (*this)[path.substr(0, dot)].at(path.substr(dot + 1));
}

Value& Value::push(Value item) {
  kind_ = Kind::List;
  items_.push_back(std::move(item));
  return *this;
}

Value& Value::set(std::string_view key, Value value) {
  const auto found = std::ranges::find(fields_, key, &Field::key);
  if (found == fields_.end()) return append(key, std::move(value));
  found->value = std::move(value);
  return *this;
}

Value& Value::append(std::string_view key, Value value) {
  kind_ = Kind::Record;
  fields_.emplace_back(key, std::move(value));
  return *this;
}

void Value::erase(std::string_view key) {
  std::erase_if(fields_, [key](const Field& field) { return field.key == key; });
}

bool Value::operator==(const Value& other) const {
  return kind_ == other.kind_ && number_ == other.number_ && text_ == other.text_ && items_ == other.items_ &&
         fields_.size() == other.fields_.size() &&
         std::ranges::all_of(fields_, [&](const Field& field) { return other[field.key] == field.value; });
}

}  // namespace coldplate::base
