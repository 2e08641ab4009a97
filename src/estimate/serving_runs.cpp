#include "estimate/serving_runs.hpp"

#include <algorithm>
#include <cmath>

#include "base/value.hpp"

namespace coldplate::assets {
const base::Value& measurements();
}

namespace coldplate::estimate {
namespace {

using base::Value;
using Timing = ServingRun::Timing;

const Value& run_file() { return assets::measurements()["serving_runs"]; }

Timing timing_of(const Value& name) {
  if (name == "whole_batch") return Timing::WholeBatch;
  if (name == "prompts_first") return Timing::PromptsFirst;
  return name == "empty_cache" ? Timing::EmptyCache : Timing::Steady;
}

ServingError error_of(const Value& error) {
  return {error["runs"].number(), error["median"].number(), error["ninetieth"].number()};
}

bool is_near(double one, double other, double factor) { return one <= other * factor && other <= one * factor; }

bool is_model_of(const ServingRun& run, const ModelShape& shape) {
  const Value& model = run_file()["models"][run.model];
  return is_near(model["params_b"].number() * 1e9, shape.total_params - shape.vision_params, 1.03) &&
         model["experts"].number() == shape.experts && (shape.typical || model["layers"] == shape.layers) &&
         is_near(model["kv_bytes_per_token"].number(), cache_per_token(shape).in(base::byte), 1.1);
}

}  // namespace

const std::vector<ServingRun>& serving_runs() {
  static const std::vector<ServingRun> runs = [] {
    std::vector<ServingRun> all;
    for (const Value& series : run_file()["series"].items()) {
      const Value& split = series["split"];
      ServingRun run{.source = series["by"].text(),
                     .timing = timing_of(run_file()["publishers"][series["by"].text()]["timing"]),
                     .engine = series["engine"].text().starts_with("llama.cpp") ? Engine::Desktop : Engine::Server,
                     .model = series["model"].text(),
                     .accelerator = series["accelerator"].text(),
                     .gpus = series["gpus"].number(1),
                     .split = split == "expert"   ? Split::Expert
                              : split == "layers" ? Split::Layers
                                                  : Split::Tensor,
                     .bits = series["bits"].number(),
                     .kv_bits = series["kv_bits"].number(16)};
      for (const Value& row : series["runs"].items()) {
        const std::vector<Value>& cells = row.items();
        run.prompt_tokens = cells[0].number();
        run.answer_tokens = cells[1].number();
        run.users = cells[2].number();
        run.tokens_per_second = cells[3].number();
        run.first_token = cells.size() > 4 ? std::optional(cells[4].number() * base::millisecond) : std::nullopt;
        all.push_back(run);
      }
    }
    return all;
  }();
  return runs;
}

std::vector<ServingRun> runs_like(const ServingQuestion& question, const Accelerator& chip) {
  const double answer_share = answer_tokens(question) / question.context;
  std::vector<ServingRun> alike;
  for (const ServingRun& run : serving_runs()) {
    if (run.accelerator != chip.id || run.gpus != question.gpus) continue;
    const double context = run.prompt_tokens + run.answer_tokens;
    const bool same_job = is_model_of(run, question.model) && (run.gpus == 1 || run.split == question.split) &&
                          run.engine == question.engine.value_or(usual_engine(chip)) &&
                          is_near(run.bits, question.per_weight.in(base::bit), 1.25);
    // Other users' prompts are most of the load, and some runs were timed without them.
    const bool same_load =
        run.users == 1 || (run.timing != Timing::PromptsFirst && is_near(run.answer_tokens / context, answer_share, 2));
    if (same_job && same_load && is_near(context, question.context, 2)) alike.push_back(run);
  }
  return alike;
}

ServingError serving_error(std::string_view kind) { return error_of(assets::measurements()["serving_errors"][kind]); }
ServingError energy_error() { return error_of(assets::measurements()["energy_errors"]["all"]); }
ServingError training_error(std::string_view measure) {
  return error_of(assets::measurements()["training_errors"][measure]);
}

std::string_view kind_of_run(const ServingQuestion& question) {
  const double users = users_per_copy(question);
  return users == 1 ? "one_user" : users <= 64 ? "some_users" : "many_users";
}

}  // namespace coldplate::estimate
