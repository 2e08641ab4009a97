#include "labs/answer_question.hpp"

#include <algorithm>

#include "labs/accelerator_input.hpp"
#include "labs/country_input.hpp"
#include "labs/model_input.hpp"

namespace coldplate::labs {
namespace {

using namespace base::units;

estimate::ServingQuestion question_of(const Inputs& inputs) {
  const estimate::ModelShape model = model_of(inputs);
  return {.model = model,
          .per_weight = inputs.number("bits") * bit,
          .cache_per_token = estimate::cache_per_token(model),
          .context = inputs.number("prompt_tokens") + inputs.number("answer_tokens"),
          .users = inputs.number("users"),
          .gpus = inputs.number("gpus"),
          .answer_tokens = inputs.number("answer_tokens")};
}

base::Value usual_gpus(const Inputs& inputs) {
  return estimate::fewest_gpus(question_of(inputs), chosen_accelerator(inputs));
}

bool is_own_count(const Inputs& before, const Inputs& /*after*/) {
  return before.values()["gpus"] != usual_gpus(before);
}

}  // namespace

std::vector<Input> answer_inputs() {
  std::vector<Input> all{
      model_input(),
      params_input(70),
      {.key = "answer_tokens",
       .initial = 400,
       .rule = {.min = 1, .max = 1e7, .whole = true, .unit = "tokens"},
       .stops = {20, 50, 100, 200, 400, 800, 1600, 4000, 8000, 16000, 32000}},
      {.key = "users", .initial = 32, .rule = {.min = 1, .max = 1e5}, .stops = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512}},
      country_input(),
      accelerator_input(),
      custom_memory_input(),
      custom_bandwidth_input(),
      custom_tflops_input(),
      custom_watts_input(),
      bits_input(),
      {.key = "prompt_tokens",
       .initial = usual_prompt_tokens,
       .rule = {.min = 1, .max = 1e7, .whole = true, .unit = "tokens"},
       .stops = {20, 200, 500, 1000, 4000, 10000, 100000}},
      // After all that it follows.
      {.key = "gpus",
       .rule = {.min = 1, .max = 1e5, .whole = true},
       .stops = {1, 2, 4, 8, 16, 32, 64},
       .follows = usual_gpus,
       .outlasts = is_own_count},
      cooling_input(),
      {.key = "pue", .initial = 1.1, .rule = {.min = 1, .max = 3}, .stops = {1, 1.1, 1.2, 1.3, 1.4, 1.56, 2}}};
  // A visitor asks about a model, an answer and a place. The hardware is the operator's affair.
  for (auto input = std::ranges::find(all, "accelerator", &Input::key); input != all.end(); ++input)
    input->assumption = true;
  return all;
}

Answered::Answered(const Inputs& inputs)
    : chip(chosen_accelerator(inputs)),
      question(estimate::with_usual_split(question_of(inputs), chip)),
      work(estimate::gpu_work(question, chip)),
      site{.pue = inputs.number("pue"),
           .cooling_litres_per_kwh = cooling_litres_per_kwh(inputs),
           .grams_co2_per_kwh = country_of(inputs).grams_co2_per_kwh.value,
           .grid_litres_per_kwh = country_of(inputs).litres_per_kwh} {
  if (work.energy) footprint = estimate::footprint(*work.energy, site);
  if (chip.rent && chip.id != "custom") usd = chip.rent->usd * work.gpu_time.in(hour);
}

}  // namespace coldplate::labs
