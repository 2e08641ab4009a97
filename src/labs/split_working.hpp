#pragma once

#include "labs/report.hpp"
#include "labs/split_question.hpp"

namespace coldplate::labs {

// The steps of `parallelism`, from the count of copies to the utilisation.
void show_split_working(Report& report, const SplitUp& split);

// Why a plan is as it is: the clause that matters most, and then one for each other choice.
std::vector<Message> reasons_for(const words::Subject& text, const estimate::TrainingJob& job,
                                 const estimate::TrainingPlan& plan);

}  // namespace coldplate::labs
