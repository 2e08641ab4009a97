#pragma once

#include <vector>

// A pipeline's timetable, in which each stage takes one forward turn and then one backward turn. A backward turn takes
// twice as long. Times are shares of the whole.
namespace coldplate::estimate {

struct Turn {
  double start = 0;
  double end = 0;
  bool backward = false;
};

class Timetable {
 public:
  // `turns` is of each kind, for each stage.
  Timetable(double stages, double turns) : stages_(stages), turns_(turns) {}

  // Each counts from 0.
  Turn forward(double stage, double turn) const;
  Turn backward(double stage, double turn) const;
  bool is_busy(double stage, double time) const;

  // For a picture: at most `most_lanes` stages, evenly picked. Past `most_turns`, the turns run together.
  std::vector<std::vector<Turn>> lanes(int most_lanes, int most_turns) const;

 private:
  double tick() const { return 1 / (3 * (turns_ + stages_ - 1)); }

  double stages_;
  double turns_;
};

}  // namespace coldplate::estimate
