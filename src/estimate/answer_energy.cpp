#include "estimate/answer_energy.hpp"

#include <algorithm>

#include "estimate/serving_layout.hpp"

namespace coldplate::estimate {
namespace {

using namespace base::units;

constexpr int most_gpus = 1 << 16;

base::Duration answer_time(const ServingQuestion& question, const ServingSpeed& speed) {
  return speed.first_token + answer_tokens(question) / speed.likely * second;
}

}  // namespace

Activity gpu_activity(const ServingQuestion& question, const Accelerator& chip, const ServingSpeed& speed) {
  const double tokens = answer_tokens(question);
  const base::Duration reading = (speed.step.weights_read + speed.step.cache_read) / chip.bandwidth * tokens;
  const base::Duration arithmetic = (speed.step.arithmetic + speed.pause) * tokens + speed.prefill.total();
  // GPUs that take turns are all at work only if a server's engine has a batch for each.
  const bool one_batch = question.engine.value_or(usual_engine(chip)) == Engine::Desktop;
  const double working =
      question.split == Split::Layers ? std::min(1.0, (one_batch ? 1 : users_per_copy(question)) / question.gpus) : 1;
  const base::Duration time = answer_time(question, speed);
  return {working * (reading / time), working * (arithmetic / time)};
}

double share_of_rated_power(Activity activity, const DrawConstants& constants) {
  return std::min(1.0,
                  constants.awake + constants.reading * activity.reading + constants.arithmetic * activity.arithmetic);
}

ServingQuestion with_usual_split(ServingQuestion question, const Accelerator& chip) {
  for (const Split split : {Split::Expert, Split::Tensor, Split::Layers}) {
    question.split = question.gpus == 1 ? Split::Tensor : split;
    if ((chip.clusterable || split == Split::Layers) && can_split(question.model, split, question.gpus)) break;
  }
  return question;
}

double fewest_gpus(ServingQuestion question, const Accelerator& chip) {
  std::optional<double> nearest;
  for (int gpus = 1; gpus <= most_gpus; gpus *= 2) {
    question.gpus = gpus;
    const ServingQuestion split = with_usual_split(question, chip);
    if (can_serve(split, chip)) return gpus;
    const bool holds_weights = serving_memory(split, chip).max_users > 0;
    if (holds_weights && (!nearest || can_split(split.model, split.split, gpus))) nearest = gpus;
  }
  return nearest.value_or(most_gpus);
}

GpuWork gpu_work(const ServingQuestion& question, const Accelerator& chip, const DrawConstants& constants) {
  GpuWork work{.speed = serving_speed(question, chip)};
  work.time = answer_time(question, work.speed);
  work.waiting = constants.host_per_token * users_per_copy(question) * answer_tokens(question);
  const double gpus_each = question.gpus * question.copies / question.users;
  work.gpu_time = (work.time + work.waiting) * gpus_each;
  work.share_of_rated = share_of_rated_power(gpu_activity(question, chip, work.speed), constants);
  if (chip.power)
    work.energy = *chip.power * (work.share_of_rated * work.time + constants.awake * work.waiting) * gpus_each;
  return work;
}

Footprint footprint(base::Energy gpus, const Site& site) {
  const base::Value& measured = catalogue_entry("everyday", "answer_google");
  const auto beside_gpus = [&](const char* part) {
    return gpus * (measured[part].number() / measured["accelerators_wh"].number());
  };
  Footprint all{.gpus = gpus, .hosts = beside_gpus("hosts_wh"), .spares = beside_gpus("idle_wh")};
  all.building = all.computers() * (site.pue - 1);
  // A litre for each kWh is a millilitre for each Wh.
  all.cooling_ml = all.computers().in(watt * hour) * site.cooling_litres_per_kwh;
  if (site.grid_litres_per_kwh) all.grid_ml = all.whole().in(watt * hour) * *site.grid_litres_per_kwh;
  all.grams_co2 = all.whole().in(kilowatt_hour)*site.grams_co2_per_kwh;
  return all;
}

}  // namespace coldplate::estimate
