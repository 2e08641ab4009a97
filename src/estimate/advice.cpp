#include "estimate/advice.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "estimate/advice_sizing.hpp"
#include "estimate/counting.hpp"

namespace coldplate::estimate {
namespace {

using namespace base::units;

constexpr double last = std::numeric_limits<double>::infinity();
// Of the speed asked for. By default that leaves the speed at which people read.
constexpr double least_bearable_share = 0.25;

Grade memory_grade(const AdviceQuestion& question, const Candidate& candidate) {
  if (!candidate.gpus) return Grade::RuledOut;
  const double share = candidate.tokens_per_second.value_or(last) / question.tokens_per_second;
  return share >= 1 ? Grade::Good : share >= least_bearable_share ? Grade::Doubtful : Grade::RuledOut;
}

bool learns_slowly(const Candidate& candidate, Job job) {
  return candidate.trained_per_second.value_or(last) < (job == Job::Train ? brisk_training : brisk_fine_tuning);
}

Joining joining_of(const Candidate& candidate) {
  if (candidate.gpus == 1.0) return Joining::Alone;
  if (!candidate.chip->clusterable) return Joining::Pcie;
  return candidate.gpus_per_copy <= fast_link_domain(*candidate.chip) ? Joining::FastLinks : Joining::Network;
}

Candidate assess(const AdviceQuestion& question, const Accelerator& chip) {
  Candidate candidate{.chip = &chip};
  (question.job == Job::Serve ? size_to_serve : size_to_train)(question, candidate);
  candidate.memory = memory_grade(question, candidate);

  if (question.job == Job::Serve) {
    Accelerator with_every_format;
    with_every_format.dense_rates.fill(base::FlopRate());
    candidate.wanted = arithmetic_format(question.per_weight, with_every_format);
    candidate.used = arithmetic_format(question.per_weight, chip);
  }
  candidate.rate = chip.dense(candidate.used).value_or(base::FlopRate());
  if (candidate.used != candidate.wanted || learns_slowly(candidate, question.job))
    candidate.precision = Grade::Doubtful;

  candidate.joining = joining_of(candidate);
  if (candidate.joining == Joining::Network) candidate.interconnect = Grade::Doubtful;
  if (candidate.joining == Joining::Pcie) candidate.interconnect = Grade::RuledOut;

  candidate.power = chip.power ? Grade::Doubtful : Grade::RuledOut;
  if (chip.power && candidate.gpus) {
    const base::Power draw = *chip.power * *candidate.gpus * question.machine_factor;
    candidate.draw = draw;
    candidate.power = snapped_to_whole(draw / question.power_at_hand) <= 1 ? Grade::Good : Grade::RuledOut;
  }
  return candidate;
}

// 0 if it suits. Otherwise, how hard its failing is to put right.
double failing(const Candidate& candidate) {
  const bool slow_links = candidate.interconnect == Grade::RuledOut;
  if (!candidate.has_room) return 6;
  if (candidate.memory == Grade::RuledOut) return slow_links ? 5 : 3;
  if (slow_links) return 4;
  if (candidate.power == Grade::RuledOut) return candidate.draw ? 1 : 2;
  return 0;
}

// Lower is better. The first five are in the order of Edge.
std::array<double, 7> standing(const Candidate& candidate, Job job) {
  const double watts = candidate.draw.value_or(last * watt).in(watt);
  if (!candidate.suits()) {
    const double failed = failing(candidate);
    return {failed, failed == 1 ? watts : candidate.gpus.value_or(last), candidate.cost_to_buy().value_or(last)};
  }
  const bool slow = candidate.memory == Grade::Doubtful || learns_slowly(candidate, job);
  const double speed = candidate.tokens_per_second.value_or(candidate.trained_per_second.value_or(0));
  return {0,
          slow ? 1 / speed : 0,
          candidate.gpus == 1.0 ? 0.0 : 1.0,
          candidate.cost_to_buy().value_or(last),
          candidate.gpus.value_or(last),
          watts,
          -speed};
}

}  // namespace

JobSize job_size(const AdviceQuestion& question) {
  if (question.job == Job::Serve) {
    const ServingMemory memory = serving_memory(serving_of(question), Accelerator());
    return {memory.weights, memory.cache};
  }
  const TrainingMemory memory = unshared_training_memory(training_of(question));
  return {memory.state(), memory.activations + memory.buffers};
}

bool Candidate::suits() const { return failing(*this) == 0; }

std::optional<double> Candidate::cost_to_buy() const {
  if (!gpus || !chip->price) return std::nullopt;
  return *gpus * chip->price->usd;
}

std::optional<double> Candidate::cost_to_rent() const {
  if (!gpus || !chip->rent) return std::nullopt;
  return *gpus * chip->rent->usd;
}

std::vector<Candidate> rank_hardware(const AdviceQuestion& question) {
  std::vector<Candidate> ranked;
  const auto order = [&](const Candidate& candidate) { return standing(candidate, question.job); };
  for (const Accelerator& chip : accelerators()) {
    if (chip.kind == MachineKind::Processor) continue;
    const Candidate candidate = assess(question, chip);
    ranked.insert(std::ranges::upper_bound(ranked, order(candidate), {}, order), candidate);
  }
  return ranked;
}

Edge edge_of_best(const std::vector<Candidate>& ranked, Job job) {
  const std::array best = standing(ranked[0], job);
  const std::array next = standing(ranked[1], job);
  const Edge first_difference =
      static_cast<Edge>(std::min<ptrdiff_t>(std::ranges::mismatch(best, next).in1 - best.begin(), 4));
  return best[1] > 0 && first_difference != Edge::OnlyOne ? Edge::LeastSlow : first_difference;
}

}  // namespace coldplate::estimate
