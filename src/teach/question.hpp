#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "labs/report.hpp"

// The kinds of question on a sheet. `kind` is how JavaScript tells them apart. `id` is "<step>/<question>":
// it is unique in a lesson, and stays when a question is reworded, translated or moved.
namespace coldplate::teach {

using words::Message;

struct NumberQuestion {
  std::string kind = "number";
  std::string id;
  Message prompt;
  // As answers are read in it, and as it is printed after the blank.
  std::string unit;
  Message unit_name;
  Message answer;
  double value = 0;
  // How far out a student may be, as a share of the value, and whether two significant digits will do.
  double tolerance = 0;
  bool rounds = false;
  std::vector<labs::Step> working;
};

// Names a numbered part of a drawing.
struct PartQuestion {
  std::string kind = "part";
  std::string id;
  Message prompt;
  Message answer;
  std::vector<Message> choices;
};

struct Option {
  std::string id;
  Message text;
  // Why it is right, or where it goes wrong. May be empty.
  Message reply;
};

// A student's answer is an option's id, as `right` is.
struct ChoiceQuestion {
  std::string kind = "choice";
  std::string id;
  Message prompt;
  std::vector<Option> options;
  std::string right;
};

// Has no single right answer, only a note to compare with.
struct WordsQuestion {
  std::string kind = "words";
  std::string id;
  Message prompt;
  Message note;
  std::optional<std::vector<labs::Step>> working;
};

struct Inquiry {
  std::string kind = "inquiry";
  std::string id;
  Message predict;
  Message attempt;
  Message explain;
  Message note;
};

using Question = std::variant<NumberQuestion, PartQuestion, ChoiceQuestion, WordsQuestion, Inquiry>;

inline const std::string& id_of(const Question& question) {
  return std::visit([](const auto& asked) -> const std::string& { return asked.id; }, question);
}

inline Question with_id(Question question, const std::string& id) {
  std::visit([&](auto& asked) { asked.id = id; }, question);
  return question;
}

}  // namespace coldplate::teach
