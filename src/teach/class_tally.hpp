#pragma once

#include <string>
#include <vector>

#include "teach/marking.hpp"
#include "teach/work.hpp"

// A class's hand-ins, marked and added up. Each is marked by itself, so that a large class is never in memory at once.
namespace coldplate::teach {

struct Mark {
  // As Marked has them. The first try is the one that counts, unless the answer has been emptied since.
  std::string verdict;
  std::string latest;
  // The try that counts, if the question can be checked.
  std::string given;
  std::string language;
};

struct MarkedWork {
  // Which of the class's lists of questions the student was asked. Seeds differ, and so may the questions.
  int edition = 0;
  // One for each of those.
  std::vector<Mark> marks;
  Tally tally;
  // Answers to questions that the lesson does not ask, as when the teacher has removed one.
  int strays = 0;
};

MarkedWork mark_work(const std::vector<Question>& questions, int edition, const Work& work);

// The words of an option or a part's name in place of its id. Any other answer is as it was typed.
Message shown_answer(const std::vector<Question>& questions, const std::string& id, const std::string& given);

struct WrongAnswer {
  Message label;
  // Places in the list of marked work.
  std::vector<int> students;
};

struct QuestionTally {
  std::string id;
  // As on a sheet, which does not number a drawing's parts.
  std::string number;
  // As the first student to be asked it saw it.
  Message prompt;
  Message answer;
  bool checkable = false;
  // Whether students had different numbers in it, so that `answer` is only one of theirs.
  bool varies = false;
  int asked = 0;
  int answered = 0;
  // At the first try, and only at a later one.
  int right = 0;
  int right_later = 0;
  // Right first time, of those asked.
  double percent = 0;
  // Commonest first.
  std::vector<WrongAnswer> wrong;
};

struct ClassTally {
  std::vector<QuestionTally> questions;
  // Over all students and questions.
  int checkable = 0;
  int right = 0;
  double percent = 0;
  int complete = 0;
  // The place of the question that most students missed, or -1 if none stands out.
  int hardest = -1;
};

struct Edition {
  // A drawing's parts, which come first.
  int parts = 0;
  std::vector<Question> questions;
};

ClassTally class_tally(const std::vector<Edition>& editions, const std::vector<MarkedWork>& marked);

}  // namespace coldplate::teach
