#include "convert.hpp"

#include <string>

namespace coldplate::wasm {
namespace {

using base::Value;

constexpr int max_depth = 12;
constexpr int max_values = 200'000;
constexpr int max_fields = 1000;
constexpr int max_characters = 100'000;

Value read(const val& value, int depth, int& budget) {
  if (value.isNumber()) return value.as<double>();
  if (value.isString()) return val::global("Object")(value).call<std::string>("slice", 0, max_characters);
  if (value.isTrue() || value.isFalse()) return value.isTrue();
  if (value.isNull() || value.isUndefined()) return {};
  if (value.typeOf().as<std::string>() == "bigint") return val::global("Number")(value).as<double>();

  const bool list = value.isArray();
  Value result = list ? Value::list() : Value::record();
  const val keys = list ? value : val::global("Object").call<val>("keys", value);
  const double count = depth < max_depth ? keys["length"].as<double>() : 0;
  for (int index = 0; index < count && (list || index < max_fields) && --budget > 0; ++index) {
    if (list) {
      result.push(read(value[index], depth + 1, budget));
    } else if (const val field = value[keys[index]]; !field.isUndefined()) {
      result.append(keys[index].as<std::string>(), read(field, depth + 1, budget));
    }
  }
  return result;
}

}  // namespace

Value from_js(const val& value) {
  int budget = max_values;
  return read(value, 0, budget);
}

val to_js(const Value& value) {
  if (value.is_flag()) return val(value.flag());
  if (value.is_number()) return val(value.number());
  if (value.is_text()) return val(value.text());
  if (value.is_null()) return val::null();
  val result = value.is_list() ? val::array() : val::object();
  int index = 0;
  for (const Value& item : value.items()) result.set(index++, to_js(item));
  for (const auto& [key, field] : value.fields()) result.set(key, to_js(field));
  return result;
}

val outcome(const val& value) {
  val result = val::object();
  result.set("value", value);
  return result;
}

val outcome(const base::Problem& problem) {
  return to_js(Value::record({{"problem", Value::record({{"field", problem.field}, {"message", problem.message}})}}));
}

}  // namespace coldplate::wasm
