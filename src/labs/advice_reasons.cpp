#include "labs/advice_reasons.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "estimate/serving.hpp"
#include "labs/accelerator_input.hpp"
#include "labs/advice_prices.hpp"
#include "labs/fair_digits.hpp"

namespace coldplate::labs {
namespace {

using estimate::Grade;

const char* memory_case(const estimate::Candidate& candidate) {
  if (!candidate.gpus) return candidate.has_room ? "never_quick" : "never";
  if (candidate.memory != Grade::Good) return candidate.memory == Grade::Doubtful ? "slow" : "too_slow";
  return candidate.tokens_per_second ? "serves" : "holds";
}

const char* precision_case(const estimate::Candidate& candidate) {
  if (candidate.used != candidate.wanted) return "widened";
  return candidate.precision == Grade::Good ? "native" : "slow";
}

const char* interconnect_case(const estimate::Candidate& candidate) {
  if (candidate.joining == estimate::Joining::Alone) return "alone";
  if (candidate.joining == estimate::Joining::Pcie) return candidate.chip->is_whole_machine() ? "apart" : "pcie";
  if (!candidate.gpus) return "moot";
  if (candidate.joining == estimate::Joining::Network) return "network";
  return candidate.gpus_per_copy > 1 ? "fast" : "copies";
}

const char* power_case(const estimate::Candidate& candidate) {
  if (!candidate.chip->power) return "unknown";
  if (!candidate.draw) return "moot";
  return candidate.power == Grade::Good ? "within" : "over";
}

}  // namespace

std::array<Reason, 4> reasons_for(const words::Subject& text, const estimate::AdviceQuestion& question,
                                  const estimate::Candidate& candidate) {
  const estimate::Accelerator& chip = *candidate.chip;
  const base::Bytes room = chip.usable_memory * estimate::usual_memory_fill;
  const base::Power draw = candidate.draw.value_or(base::Power());
  const int digits = digits_against(draw.in(base::watt), question.power_at_hand.in(base::watt));
  const base::Bandwidth link = link_between(chip, candidate.gpus_per_copy);
  const words::Args figures = {
      {"gpus", count_of(candidate)},
      {"per_copy", rounded(candidate.gpus_per_copy, 9)},
      {"needed", rounded(candidate.needed_per_gpu, 3)},
      {"room", rounded(room, 3)},
      {"fill", percent(candidate.needed_per_gpu / room, 1)},
      {"speed", rounded(candidate.tokens_per_second.value_or(0))},
      {"target", rounded(question.tokens_per_second, 3)},
      {"trained", rounded(candidate.trained_per_second.value_or(0))},
      {"wanted", name_of(candidate.wanted)},
      {"used", name_of(candidate.used)},
      {"rate", about(rounded(candidate.rate, 3), chip.provenance.is_approximate(id_of(candidate.used)))},
      {"link", words::named(chip.link_name)},
      {"link_rate", about(rounded(link), chip.provenance.is_approximate("link_both_ways_gb_s"))},
      {"times_slower", rounded(chip.bandwidth / link)},
      {"domain", estimate::fast_link_domain(chip)},
      {"draw", rounded(draw, digits)},
      {"at_hand", rounded(question.power_at_hand, std::max(3, digits))}};
  const auto reason = [&](std::string_view test, Grade grade, std::string_view which) {
    const std::string key = base::concat({"reasons.", test, ".", which});
    return Reason{test, grade, text(key + ".brief", figures), text(key + ".sentence", figures)};
  };
  return {reason("memory", candidate.memory, memory_case(candidate)),
          reason("precision", candidate.precision, precision_case(candidate)),
          reason("interconnect", candidate.interconnect, interconnect_case(candidate)),
          reason("power", candidate.power, power_case(candidate))};
}

Message all_reasons(const words::Subject& text, const std::array<Reason, 4>& reasons,
                    const estimate::Candidate& candidate) {
  std::vector<Message> sentences;
  sentences.reserve(reasons.size() + 2);
  for (const Reason& reason : reasons) {
    sentences.push_back(words::listed({text(base::concat({"tests.", reason.test})), reason.sentence}, "heading"));
  }
  if (candidate.gpus) {
    sentences.push_back(words::listed({text("tests.price"), prices_in_full(text, candidate)}, "heading"));
  }
  if (candidate.gpus > candidate.gpus_needed) {
    sentences.push_back(
        text("in_sets", {{"needed", rounded(candidate.gpus_needed, 9)}, {"gpus", count_of(candidate)}}));
  }
  return words::listed(sentences, "spaces");
}

Message count_of(const estimate::Candidate& candidate) { return rounded(candidate.gpus.value_or(0), 9); }

Message describe(const estimate::Candidate& candidate) {
  if (!candidate.gpus) return words::named(candidate.chip->name);
  return shared_text()("hardware.several",
                       {{"count", count_of(candidate)}, {"name", words::named(candidate.chip->name)}});
}

}  // namespace coldplate::labs
