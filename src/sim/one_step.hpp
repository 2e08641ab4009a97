#pragma once

#include "base/value.hpp"
#include "estimate/timetable.hpp"
#include "estimate/training_step.hpp"
#include "sim/cue.hpp"
#include "sim/timeline.hpp"

// What the GPUs are doing at each moment of one step of training, from the estimates alone. Whatever part of the
// copies' exchange is not hidden is gathered into one stretch, after the pipeline's.
namespace coldplate::sim {

class OneStep {
 public:
  // `chapters` is that list of assets/content/stories/one-step.json.
  OneStep(const base::Value& chapters, const estimate::TrainingPlan& plan, const estimate::StepTime& step);

  const Timeline& timeline() const { return timeline_; }
  const estimate::Timetable& timetable() const { return timetable_; }
  // Of the step's time: what the timetable takes, and what has passed.
  double pipeline_share() const { return pipeline_ / whole_; }
  double done(const Moment& moment) const;

  // Adds what the hardware is doing to a cue from direct().
  void act(Cue& cue, const base::Value& script, const Moment& moment) const;

 private:
  estimate::TrainingPlan plan_;
  estimate::Timetable timetable_;
  base::Duration whole_;
  base::Duration pipeline_;
  Timeline timeline_;
};

}  // namespace coldplate::sim
