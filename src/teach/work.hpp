#pragma once

#include <string>
#include <vector>

namespace coldplate::teach {

// What a student has made of one question.
struct Answer {
  std::string question;
  // One text, or three for predict, try and explain. A choice is its option's id, and a part's name is the id of the
  // question that it is the answer to.
  std::vector<std::string> typed;
  // The whole answer as it was when first checked, or nothing.
  std::string first;
  // When `typed` and `first` were set, in seconds since 1970. 0 if unknown.
  double changed = 0;
  double checked = 0;
  // The id of the language that it was typed in, which says what "1.500" means. Empty for English.
  std::string language;

  bool operator==(const Answer&) const = default;
};

// One student's answers to one lesson. It holds no marks and none of the questions' words.
struct Work {
  std::string lesson;
  // With the lesson, these give the questions that were asked.
  int version = 1;
  std::string level = "school";
  double seed = 1;
  // For a tally that does not have the lesson: what to call it, and its link if all its words are the museum's.
  std::string title;
  std::string source;
  // Random, and made on the student's device.
  std::string student;
  std::string name;
  // When it was handed in, in milliseconds since 1970.
  double time = 0;
  std::vector<Answer> answers;

  bool operator==(const Work&) const = default;
};

// The same for every hand-in of one student, and different for a second student who took over the first one's form.
std::string student_key(const Work& work);

struct Merged {
  // Those that differ from the device's own.
  std::vector<Answer> changes;
  // Whether any of them takes the place of something typed on this device.
  bool replaces = false;
};

// For each question, the later answer and the earlier first try.
Merged merge(const std::vector<Answer>& own, const std::vector<Answer>& other);

}  // namespace coldplate::teach
