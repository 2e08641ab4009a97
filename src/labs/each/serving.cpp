#include <algorithm>

#include "estimate/serving_layout.hpp"
#include "labs/accelerator_input.hpp"
#include "labs/follow.hpp"
#include "labs/model_input.hpp"
#include "labs/pictures/serving_picture.hpp"
#include "labs/serving_remarks.hpp"
#include "labs/two_figures.hpp"

namespace coldplate::labs::each {
namespace {

using namespace base::units;
using base::Value;
using estimate::Obstacle;

// A model with no cache has a byte here, which counts for nothing, so that the input stays within its rule.
Value usual_cache(const Inputs& inputs) { return std::max(1.0, estimate::cache_per_token(model_of(inputs)).in(byte)); }
Value usual_answer(const Inputs& inputs) { return estimate::usual_answer_tokens(inputs.number("context")); }
Value usual_engine(const Inputs& inputs) {
  return estimate::usual_engine(chosen_accelerator(inputs)) == estimate::Engine::Desktop ? "desktop" : "server";
}

void settle(Inputs& inputs) {
  settle_model(inputs);
  if (!is_custom_model(inputs)) inputs.set("kv_bytes_per_token", usual_cache(inputs));
}

void give_outputs(Report& report, const Served& served) {
  const estimate::ServingMemory& memory = served.memory;
  const estimate::ServingSpeed& speed = served.speed;
  report.output("tokens_per_s", speed.likely, served.runs ? about(two_figures(speed.likely)) : report.text()("no_fit"));
  report.output("max_users", memory.max_users, rounded(memory.max_users));
  const auto size = [&](const char* key, base::Bytes bytes) { report.output(key, bytes.in(gigabyte), rounded(bytes)); };
  size("weights_gb", memory.weights);
  size("kv_gb", memory.cache);
  size("kv_uncapped_gb", memory.cache_uncapped);
  const auto wait = [&](const char* key, base::Duration time) {
    report.output(key, time.in(millisecond), words::with_symbol(two_figures(time.in(millisecond)), "ms"));
  };
  wait("first_token_ms", speed.first_token);
  const auto rate = [&](const char* key, double tokens, bool exact = false) {
    report.output(key, tokens, report.text()("rate", {{"tokens", exact ? rounded(tokens) : two_figures(tokens)}}));
  };
  rate("tokens_per_s_low", speed.low);
  rate("tokens_per_s_high", speed.high);
  rate("ceiling_tokens_per_s", speed.ceiling, true);
  rate("rule_tokens_per_s", speed.rule_of_thumb);
  rate("total_tokens_per_s", speed.likely * served.question.users);
  wait("rule_first_token_ms", speed.rule_first_token);
  report.output("users_at_target", served.users_at_target,
                about(rounded(served.users_at_target), served.users_at_target > 0));
}

void refuse_split(Report& report, const estimate::ServingQuestion& question, Obstacle obstacle) {
  const estimate::ModelShape& model = question.model;
  constexpr std::array<const char*, 6> reasons{"", "heads", "kv_heads", "experts", "no_experts", "layers"};
  const std::array counts{0.0, model.heads, model.kv_heads, model.experts, 0.0, model.layers};
  const auto which = static_cast<size_t>(obstacle);
  const Message reason =
      report.text()(std::string("obstacles.") + reasons[which], {{"count", counts[which]}, {"gpus", question.gpus}});
  report.decide("split", Tone::Bad, {{"reason", reason}});
  report.answer("split", {{"reason", reason}, {"gpus", question.gpus}});
}

void judge_memory(Report& report, const Served& served) {
  const estimate::ServingMemory& memory = served.memory;
  const base::Bytes room = memory.room * served.question.gpus;
  const int digits = digits_against(memory.weights.in(byte), room.in(byte));
  const words::Args numbers = {{"speed", two_figures(served.speed.likely)},
                               {"max_users", rounded(memory.max_users)},
                               {"left_out", rounded(served.question.users - memory.max_users)},
                               {"weights", rounded(memory.weights, digits)},
                               {"excess", rounded(memory.weights - room)},
                               {"room", rounded(room, digits)}};
  const std::string_view verdict = served.runs ? "fits" : memory.weights_per_gpu > memory.room ? "weights" : "cache";
  report.decide(verdict, served.runs ? Tone::Good : Tone::Bad, numbers);
  report.answer(verdict == "cache" && memory.max_users == 0 ? "no_chat" : verdict, numbers);
  if (memory.max_users > 0) report.limit("users", memory.max_users, numbers);
}

void evaluate(const Inputs& inputs, Report& report) {
  const Served served(inputs);
  const estimate::ServingQuestion& question = served.question;
  give_outputs(report, served);
  show_serving_steps(report, served);
  if (const Obstacle obstacle = estimate::obstacle_to(question.model, question.split, question.gpus);
      obstacle != Obstacle::None) {
    refuse_split(report, question, obstacle);
  } else {
    judge_memory(report, served);
  }
  if (!served.runs) offer_what_runs(report, served);
  warn_of_serving(report, served);
  report.drive("gpus", question.gpus);
  report.drive("memory_share", served.memory.needed / served.chip.usable_memory);
}

void picture_of_serving(const Report& report, Chart& chart) {
  draw_serving(chart, report.text(), Served(report.inputs()), report.inputs().choice("picture") == "load");
}

Input resetting(std::string_view key, Input input) {
  input.resets.push_back(key);
  return input;
}

}  // namespace

Lab serving() {
  return {
      .id = "serving",
      .inputs =
          {resetting("kv_bytes_per_token", model_input()),
           resetting("kv_bytes_per_token", params_input(8)),
           resetting("engine", accelerator_input()),
           custom_memory_input(),
           custom_bandwidth_input(),
           custom_tflops_input(),
           {.key = "gpus",
            .initial = 1,
            .rule = {.min = 1, .max = 1e5, .whole = true},
            .stops = {1, 2, 4, 8, 16, 32, 72}},
           {.key = "copies",
            .initial = 1,
            .rule = {.min = 1, .max = 1e7, .whole = true},
            .stops = {1, 2, 3, 4, 8, 16, 32, 64}},
           {.key = "split", .initial = "tensor", .choices = {{"tensor"}, {"expert"}, {"layers"}}, .assumption = true},
           {.key = "users",
            .initial = 1,
            .rule = {.min = 1, .max = 1e7, .whole = true},
            .stops = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024}},
           bits_input(),
           {.key = "context",
            .initial = 1024,
            .rule = {.min = 1, .max = 1e8, .whole = true, .unit = "tokens"},
            .stops = {128, 512, 1024, 2048, 4096, 8192, 16384, 32768, 65536, 131072},
            .assumption = true,
            .resets = {"answer_tokens"}},
           {.key = "answer_tokens",
            .rule = {.min = 1, .max = 1e8, .whole = true, .unit = "tokens"},
            .stops = {32, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768},
            .assumption = true,
            .follows = usual_answer},
           {.key = "engine", .choices = {{"server"}, {"desktop"}}, .assumption = true, .follows = usual_engine},
           {.key = "kv_bits",
            .initial = 16,
            .rule = {.min = 1, .max = 32, .unit = "bits"},
            .stops = {4, 8, 16, 32},
            .assumption = true},
           {.key = "kv_bytes_per_token",
            .rule = {.min = 1, .max = 1e10, .unit = "bytes"},
            .stops = {8192, 16384, 32768, 65536, 131072, 327680, 524288, 1048576, 2621440},
            .assumption = true,
            .resets = {"model"},
            .shown = is_custom_model,
            .follows = usual_cache},
           {.key = "windows", .initial = "capped", .choices = {{"capped"}, {"uncapped"}}, .assumption = true},
           memory_fill_input(),
           {.key = "compute_share",
            .initial = 0.5,
            .rule = {.min = 0.01, .max = 1, .unit = "share"},
            .stops = {0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 1},
            .assumption = true},
           {.key = "target_tokens_per_s",
            .initial = 50,
            .rule = {.min = 0.01, .max = 1e6, .unit = "tokens/s"},
            .stops = {5, 10, 20, 30, 50, 100, 200},
            .assumption = true},
           {.key = "picture", .initial = "answer", .choices = {{"answer"}, {"load"}}, .assumption = true}},
      .outputs = {{.key = "tokens_per_s", .unit = "tokens/s"},
                  {.key = "max_users", .unit = "users"},
                  {"weights_gb", "GB"},
                  {"kv_gb", "GB"},
                  {"kv_uncapped_gb", "GB"},
                  {"first_token_ms", "ms"},
                  {"tokens_per_s_low", "tokens/s"},
                  {"tokens_per_s_high", "tokens/s"},
                  {"ceiling_tokens_per_s", "tokens/s"},
                  {"rule_tokens_per_s", "tokens/s"},
                  {"total_tokens_per_s", "tokens/s"},
                  {"rule_first_token_ms", "ms"},
                  {"users_at_target", "users"}},
      .front = {"users", "params_b", "gpus"},
      .settle = settle,
      .evaluate = evaluate,
      .draw = picture_of_serving,
      .follow = follow_gpus,
  };
}

}  // namespace coldplate::labs::each
