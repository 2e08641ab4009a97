#pragma once

#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

// What to say, and not how: a key of assets/strings with named arguments. There are no sentences in this code.
namespace coldplate::words {

struct Arg;

// Copies share one list, so that many messages can be given the same figures.
class Args {
 public:
  Args() = default;
  Args(std::initializer_list<Arg> args);
  explicit Args(std::vector<Arg> args);

  const std::vector<Arg>& all() const;

 private:
  std::shared_ptr<const std::vector<Arg>> list_;
};

class Message {
 public:
  enum class Kind { Verbatim, Figure, Keyed };

  Message();
  // Text that is the same in every language, such as a chip's name, or that is the user's own.
  Message(const char* verbatim);
  Message(std::string_view verbatim);
  Message(std::string verbatim);
  // As precise() rounds it.
  Message(double number);
  template <typename Number>
    requires std::is_arithmetic_v<Number>
  Message(Number number) : Message(static_cast<double>(number)) {}
  // `fallback` is the key to use where the strings have no `key`.
  Message(std::string key, Args args, std::string fallback = {});
  // A number that has been rounded already, and is written with every digit that it has.
  static Message figure(double number);

  // Defined out of line, because inlining them at every use costs tens of kilobytes of wasm.
  Message(const Message& other);
  Message(Message&& other) noexcept;
  Message& operator=(const Message& other);
  Message& operator=(Message&& other) noexcept;
  ~Message();

  // For a text that the strings may leave out, which is then empty.
  Message if_any() const;

  Kind kind() const { return kind_; }
  bool empty() const { return kind_ == Kind::Verbatim && text_.empty(); }
  // The key, or the verbatim text.
  const std::string& text() const { return text_; }
  double number() const { return number_; }
  const std::string& fallback() const { return fallback_; }
  bool is_optional() const { return optional_; }
  const std::vector<Arg>& args() const { return args_.all(); }

 private:
  Kind kind_ = Kind::Verbatim;
  bool optional_ = false;
  double number_ = 0;
  std::string text_;
  std::string fallback_;
  Args args_;
};

struct Arg {
  std::string name;
  Message value;
};

// One file of assets/strings, such as "labs/serving", and the place to look for the keys that it lacks.
class Subject {
 public:
  explicit Subject(std::string name, std::string fallback = {});

  Message operator()(std::string_view key, Args args = {}) const;

 private:
  std::string name_;
  std::string fallback_;
};

// A name from the catalogue. One that has words in it, such as "Hair dryer", is translated by names.json.
Message named(std::string_view name);

// The items in a row, with common.lists.<joint> between each two: "commas", "semicolons", "dots" or "spaces".
Message listed(const std::vector<Message>& items, std::string_view joint = "commas");

}  // namespace coldplate::words
