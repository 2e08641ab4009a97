#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace coldplate::base {

struct Field;

// Plain data, as in JSON: the form in which assets, state and results cross to JavaScript.
// Reading never fails: a missing field is null, and a wrong kind reads as 0, "" or empty.
class Value {
 public:
  enum class Kind { Null, Flag, Number, Text, List, Record };

  Value();
  Value(bool flag);
  Value(double number);
  template <typename Number>
    requires std::is_arithmetic_v<Number>
  Value(Number number) : Value(static_cast<double>(number)) {}
  Value(const char* text);
  Value(std::string_view text);
  Value(std::string text);

  // Defined out of line, because inlining them at every use costs tens of kilobytes of wasm.
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  static Value list(std::initializer_list<Value> items = {});
  static Value record();
  static Value record(std::initializer_list<Field> fields);
  template <typename Range>
  static Value list_of(const Range& range) {
    Value result = list();
    for (const auto& item : range) result.push(item);
    return result;
  }

  Kind kind() const { return kind_; }
  bool is_null() const { return kind_ == Kind::Null; }
  bool is_flag() const { return kind_ == Kind::Flag; }
  bool is_number() const { return kind_ == Kind::Number; }
  bool is_text() const { return kind_ == Kind::Text; }
  bool is_list() const { return kind_ == Kind::List; }
  bool is_record() const { return kind_ == Kind::Record; }

  bool flag() const { return is_flag() && number_ != 0; }
  double number(double otherwise = 0) const { return is_number() ? number_ : otherwise; }
  const std::string& text() const { return text_; }
  const std::vector<Value>& items() const { return items_; }
  const std::vector<Field>& fields() const { return fields_; }

  bool has(std::string_view key) const;
  const Value& operator[](std::string_view key) const;
  // Follows a dotted path such as "parts.hbm.name".
  const Value& at(std::string_view path) const;

  Value& push(Value item);
  Value& set(std::string_view key, Value value);
  // As set, for a key known to be new: it skips the search.
  Value& append(std::string_view key, Value value);
  void erase(std::string_view key);

  bool operator==(const Value& other) const;

 private:
  Kind kind_ = Kind::Null;
  double number_ = 0;
  std::string text_;
  std::vector<Value> items_;
  std::vector<Field> fields_;
};

struct Field {
  Field(std::string_view name, Value content);
  Field(const Field& other);
  Field(Field&& other) noexcept;
  Field& operator=(const Field& other);
  Field& operator=(Field&& other) noexcept;
  ~Field();

  std::string key;
  Value value;
};

}  // namespace coldplate::base
