#include "state/stories/one_question.hpp"

#include <algorithm>
#include <cmath>

#include "base/strings.hpp"
#include "estimate/serving_layout.hpp"
#include "labs/accelerator_input.hpp"
#include "labs/two_figures.hpp"
#include "sim/question_cues.hpp"

namespace coldplate::assets {
const base::Value& story_content();
}

namespace coldplate::state {
namespace {

using namespace base::units;
using base::concat;
using base::Value;
using labs::two_figures;

constexpr std::array<const char*, sim::phase_count> phase_ids{"reading", "arithmetic", "exchanging", "other"};

Message size_of(base::Bytes bytes) { return labs::rounded(labs::to_digits(bytes.in(byte)) * byte); }

Message company(const estimate::ServingQuestion& question, const words::Subject& text, std::string_view key) {
  const double others = std::ceil(question.users) - 1;
  return text(concat({key, others > 0 ? ".others" : ".nobody"}), {{"others", others}});
}

const Value& questions() { return assets::story_content()["one-question"]["questions"]; }

Value written_tokens(const labs::Inputs& inputs) { return questions()[inputs.choice("question")]; }

}  // namespace

labs::Lab one_question() {
  labs::Input question{.key = "question", .initial = questions().fields().front().key, .resets = {"answer_tokens"}};
  for (const base::Field& field : questions().fields()) question.choices.push_back({field.key});
  std::vector<labs::Input> inputs{question, depth_input()};
  for (labs::Input input : labs::answer_inputs()) {
    if (input.key == "answer_tokens") input.follows = written_tokens;
    inputs.push_back(input);
  }
  return story_table("one-question", inputs, "country");
}

QuestionTelling::QuestionTelling(const StoryState& state)
    : Telling(state), answered_(inputs()), story_(chapters(), answered_.question, answered_.work) {}

words::Args QuestionTelling::figures() const {
  const estimate::ServingQuestion& question = answered_.question;
  const estimate::ServingSpeed& speed = answered_.work.speed;
  const estimate::ServingMemory memory = estimate::serving_memory(question, answered_.chip);
  const double hall = chapters().items().front()["count"].number();
  const auto& phases = story_.phases();
  return {{"hall_gpus", hall},
          {"gpus", question.gpus},
          {"chip", labs::name_of(answered_.chip)},
          {"users", question.users},
          {"sharing", company(question, text(), "sharing")},
          {"params", two_figures(question.model.total_params / 1e9)},
          {"bits", words::rounded(question.per_weight.in(bit))},
          {"layers", question.model.layers},
          {"weights", size_of(memory.weights)},
          {"weights_each", size_of(memory.weights_per_gpu)},
          {"read", size_of(story_.bytes_per_token())},
          {"bandwidth", labs::rounded(answered_.chip.bandwidth, 3)},
          {"cache", labs::rounded(question.cache_per_token)},
          {"prompt_tokens", question.context - estimate::answer_tokens(question)},
          {"first_token", two_figures(speed.first_token)},
          {"token", two_figures(second / speed.likely)},
          {"tokens_per_s", two_figures(speed.likely)},
          {"words_per_s", two_figures(speed.likely * labs::words_in_a_token)},
          {"reading_share", words::percent(phases[0])},
          {"arithmetic_share", words::percent(phases[1])},
          {"watts",
           answered_.chip.power
               ? labs::rounded(labs::to_digits(answered_.chip.power->in(watt)*answered_.work.share_of_rated) * watt)
               : "?"},
          {"pue", answered_.site.pue},
          {"rejection", text()(answered_.site.cooling_litres_per_kwh > 0 ? "rejection.wet" : "rejection.dry")},
          {"energy", answered_.footprint ? labs::energy_amount(answered_.footprint->whole()) : "?"}};
}

std::string_view QuestionTelling::exception_in(const sim::Chapter& chapter) const {
  const auto& used = answered_.footprint;
  const auto& phases = story_.phases();
  if (chapter.id == "word") return std::ranges::max(phases) > phases[0] ? "_crowded" : "";
  if (chapter.id == "answer") return chapter.slowdown() == 0 ? "_done" : "";
  if (!used) return "_unknown";
  return used->whole().in(watt * hour) > estimate::catalogue_entry("everyday", "phone_charge")["wh"].number() ? "_large"
                                                                                                              : "";
}

Totals QuestionTelling::totals() const { return totals_of(answered_.footprint); }

void QuestionTelling::sum_up(Told& told) const {
  told.receipt = labs::receipt_for(inputs(), answered_);
  if (!estimate::can_serve(answered_.question, answered_.chip)) told.warnings.push_back(text()("no_room", figures()));
}

void QuestionTelling::furnish(StoryPanel& panel) const {
  const std::string asked = "questions." + inputs().choice("question");
  panel.question = text()(asked + ".tokens");
  panel.answer = text()(asked + ".answer");
  for (const double share : story_.phases()) {
    panel.phases.push_back(
        {text()(concat({"phases.", phase_ids[panel.phases.size()]}), {{"share", words::percent(share)}}), share});
  }
}

double QuestionTelling::show(double time, StoryFrame& frame) const {
  const sim::Progress progress = story_.at(time);
  const Value& script = chapters().items()[progress.moment.chapter];
  const estimate::ServingQuestion& question = answered_.question;
  const double tokens = estimate::answer_tokens(question);
  const double done = std::floor(progress.tokens);
  frame.cut = script["cut"].flag();
  frame.written = done / tokens;
  frame.count = text()("count", {{"done", done}, {"all", tokens}});
  if (script["tokens"].is_number()) {
    const double all = labs::to_digits(story_.bytes_per_token().in(gigabyte));
    frame.making = progress.tokens - done;
    frame.read =
        text()("read", {{"read", words::rounded(all * (progress.read_for_token / story_.bytes_per_token()), 1)},
                        {"all", words::rounded(all)}});
  }
  std::vector<std::string> notes;
  frame.cue = sim::direct(script, timeline(), progress.moment, question.gpus, static_cast<int>(progress.phase), notes);
  const estimate::Accelerator& chip = answered_.chip;
  sim::act(frame.cue, script, story_, progress,
           estimate::serving_memory(question, chip).weights_per_gpu / chip.usable_memory);
  const words::Args quoted = {{"gpus", question.gpus}, {"shared", company(question, text(), "shared")}};
  for (const std::string& id : notes) frame.notes.push_back(text()("notes." + id, quoted));
  return progress.spent;
}

}  // namespace coldplate::state
