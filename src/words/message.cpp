#include "words/message.hpp"

#include <utility>

#include "words/figures.hpp"

namespace coldplate::words {

Args::Args(std::initializer_list<Arg> args) : Args(std::vector<Arg>(args)) {}
Args::Args(std::vector<Arg> args) : list_(std::make_shared<const std::vector<Arg>>(std::move(args))) {}

const std::vector<Arg>& Args::all() const {
  static const std::vector<Arg> none;
  return list_ ? *list_ : none;
}

Message::Message() = default;
Message::Message(const char* verbatim) : text_(verbatim) {}
Message::Message(std::string_view verbatim) : text_(verbatim) {}
Message::Message(std::string verbatim) : text_(std::move(verbatim)) {}
Message::Message(double number) : Message(precise(number)) {}
Message::Message(std::string key, Args args, std::string fallback)
    : kind_(Kind::Keyed), text_(std::move(key)), fallback_(std::move(fallback)), args_(std::move(args)) {}
Message::Message(const Message&) = default;
Message::Message(Message&&) noexcept = default;
Message& Message::operator=(const Message&) = default;
Message& Message::operator=(Message&&) noexcept = default;
Message::~Message() = default;

Message Message::figure(double number) {
  Message message;
  message.kind_ = Kind::Figure;
  message.number_ = number;
  return message;
}

Message Message::if_any() const {
  Message message = *this;
  message.optional_ = true;
  return message;
}

Subject::Subject(std::string name, std::string fallback) : name_(std::move(name)), fallback_(std::move(fallback)) {}

Message Subject::operator()(std::string_view key, Args args) const {
  const auto under = [&](const std::string& name) { return name.empty() ? name : (name + ".").append(key); };
  return {under(name_), std::move(args), under(fallback_)};
}

Message named(std::string_view name) {
  if (name.empty()) return {};
  return {std::string("names.").append(name), {{"symbol", name}}, "common.symbol"};
}

Message listed(const std::vector<Message>& items, std::string_view joint) {
  if (items.size() <= 1) return items.empty() ? Message() : items.front();
  return Subject("common.lists")(joint,
                                 {{"first", items.front()}, {"rest", listed({items.begin() + 1, items.end()}, joint)}});
}

}  // namespace coldplate::words
