#pragma once

#include <vector>

#include "estimate/training_step.hpp"
#include "labs/lab.hpp"

// The inputs that `parallelism` and its story share, in the terms of estimate/training_step.hpp.
namespace coldplate::labs {

// The cuts follow the job, as the simplest plan that fits, until the visitor changes one of them.
std::vector<Input> split_inputs();

// The inputs that give this plan.
base::Value inputs_for(const estimate::TrainingPlan& plan);
// `changes` to the job, and with them the inputs of its simplest plan.
base::Value with_simplest_plan(Inputs inputs, base::Value changes);

// A set-up, worked out.
struct SplitUp {
  explicit SplitUp(const Inputs& inputs);

  bool fits() const { return fault == estimate::SplitFault::None && memory.total() <= room; }
  bool straddles() const { return plan.tensor > job.fabric.domain; }
  double copies() const { return estimate::copies_in(job, plan); }

  estimate::Accelerator chip;
  estimate::TrainingJob job;
  estimate::TrainingPlan plan;
  base::Bytes room;
  estimate::SplitFault fault;
  estimate::TrainingMemory memory;
  estimate::StepTime step;
};

}  // namespace coldplate::labs
