#include "base/text.hpp"

#include <cassert>
#include <cstdio>

#include "base/format.hpp"
#include "base/strings.hpp"

namespace coldplate::base {
namespace {

void expect([[maybe_unused]] bool found, [[maybe_unused]] std::string_view name) {
#ifndef NDEBUG
  if (!found) std::fprintf(stderr, "No text or argument named '%s'\n", std::string(name).c_str());
  assert(found);
#endif
}

std::string expand(std::string_view placeholder, const Value& args) {
  const std::vector<std::string> pieces = split(placeholder, "|");
  const Value& argument = args.at(pieces.front());
  expect(!argument.is_null(), placeholder);
  if (pieces.size() == 3) return pieces[argument.number() == 1 || argument.text() == "1" ? 1 : 2];
  return argument.is_number() ? precise(argument.number()) : argument.text();
}

}  // namespace

std::string fill(std::string_view sentence, const Value& args) {
  std::string result;
  for (size_t open = sentence.find('{'); open != std::string_view::npos; open = sentence.find('{')) {
    const size_t close = sentence.find('}', open);
    assert(close != std::string_view::npos);
    result.append(sentence.substr(0, open)).append(expand(sentence.substr(open + 1, close - open - 1), args));
    sentence.remove_prefix(close + 1);
  }
  return result.append(sentence);
}

const Value& Text::data(std::string_view key) const {
  const Value& found = table_->at(key);
  return found.is_null() ? fallback_->at(key) : found;
}

std::string Text::operator()(std::string_view key, Args args) const {
  const Value& sentence = data(key);
  expect(sentence.is_text(), key);
  return fill(sentence.text(), Value::record(args));
}

}  // namespace coldplate::base
