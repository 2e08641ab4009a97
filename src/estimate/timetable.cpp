#include "estimate/timetable.hpp"

#include <algorithm>
#include <cmath>

namespace coldplate::estimate {

// A stage runs ahead until its first turn has been to the end of the pipeline and back.
Turn Timetable::forward(double stage, double turn) const {
  const double start = stage + (turn < stages_ - stage ? turn : 3 * turn);
  return {start * tick(), (start + 1) * tick()};
}

Turn Timetable::backward(double stage, double turn) const {
  const double start = stages_ + 2 * (stages_ - 1 - stage) + 3 * turn;
  return {start * tick(), (start + 2) * tick(), true};
}

bool Timetable::is_busy(double stage, double time) const {
  const auto holds = [&](Turn turn) { return time >= turn.start && time < turn.end; };
  const auto nearest = [&](double turn) { return std::clamp(std::floor(turn), 0.0, turns_ - 1); };
  const double ticks = time / tick() - stage;
  return holds(forward(stage, nearest(ticks))) || holds(forward(stage, nearest(ticks / 3))) ||
         holds(backward(stage, nearest((time - backward(stage, 0).start) / (3 * tick()))));
}

std::vector<std::vector<Turn>> Timetable::lanes(int most_lanes, int most_turns) const {
  const auto count = static_cast<int>(std::min<double>(stages_, most_lanes));
  std::vector<std::vector<Turn>> all(count);
  for (int lane = 0; lane < count; ++lane) {
    const double stage = std::round(lane * (stages_ - 1) / std::max(1, count - 1));
    if (turns_ > most_turns) {
      all[lane] = {{forward(stage, 0).start, forward(stage, std::min(turns_, stages_ - stage) - 1).end},
                   {backward(stage, 0).start, backward(stage, turns_ - 1).end, true}};
      continue;
    }
    for (int turn = 0; turn < turns_; ++turn) {
      all[lane].push_back(forward(stage, turn));
      all[lane].push_back(backward(stage, turn));
    }
  }
  return all;
}

}  // namespace coldplate::estimate
