#include "base/json.hpp"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <cassert>
#include <cmath>

#include "base/format.hpp"
#include "base/json_builder.hpp"

namespace coldplate::base {
namespace {

void write(const Value& value, rapidjson::Writer<rapidjson::StringBuffer>& writer) {
  if (value.is_flag()) {
    writer.Bool(value.flag());
  } else if (value.is_number() && std::isfinite(value.number())) {
    const std::string digits = plain(value.number());
    writer.RawValue(digits.data(), digits.size(), rapidjson::kNumberType);
  } else if (value.is_text()) {
    writer.String(value.text().data(), value.text().size());
  } else if (value.is_list()) {
    writer.StartArray();
    for (const Value& item : value.items()) write(item, writer);
    writer.EndArray();
  } else if (value.is_record()) {
    writer.StartObject();
    for (const auto& [key, field] : value.fields()) {
      writer.Key(key.data(), key.size());
      write(field, writer);
    }
    writer.EndObject();
  } else {
    writer.Null();
  }
}

}  // namespace

Value parse_trusted_json(const char* json) {
  JsonBuilder builder;
  rapidjson::StringStream stream(json);
  [[maybe_unused]] const bool valid =
      !rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(stream, builder).IsError();
  assert(valid);
  return builder.take();
}

std::string to_json(const Value& value) {
  rapidjson::StringBuffer buffer;
  rapidjson::Writer writer(buffer);
  write(value, writer);
  return buffer.GetString();
}

}  // namespace coldplate::base
