#pragma once

#include <optional>

#include "estimate/catalogue.hpp"

// From the speed in an advertisement to the speed that a job can use.
namespace coldplate::estimate {

// The small print beneath a headline speed.
struct Quote {
  RateFormat format = RateFormat::Bf16;
  bool sparse = false;

  bool operator==(const Quote&) const = default;
};

std::optional<base::FlopRate> quoted_rate(const Accelerator& accelerator, Quote quote);

// The small print that gives the biggest number. Among equals it is the widest format, and dense.
Quote boldest_quote(const Accelerator& accelerator);

// Guesses an unlisted chip's rates from one headline: sparsity doubles a rate, and so does each step from TF32 down
// to FP4. Formats narrower than the quoted one, and FP32 and FP64 unless they are quoted, stay unknown.
Accelerator guess_from_headline(base::FlopRate headline, Quote quote);

}  // namespace coldplate::estimate
