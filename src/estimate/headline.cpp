#include "estimate/headline.hpp"

namespace coldplate::estimate {

std::optional<base::FlopRate> quoted_rate(const Accelerator& accelerator, Quote quote) {
  return quote.sparse ? accelerator.sparse(quote.format) : accelerator.dense(quote.format);
}

Quote boldest_quote(const Accelerator& accelerator) {
  Quote boldest;
  std::optional<base::FlopRate> biggest;
  for (const bool sparse : {false, true}) {
    for (const RateFormat format : rate_formats) {
      if (const std::optional<base::FlopRate> rate = quoted_rate(accelerator, {format, sparse}); rate > biggest) {
        boldest = {format, sparse};
        biggest = rate;
      }
    }
  }
  return boldest;
}

Accelerator guess_from_headline(base::FlopRate headline, Quote quote) {
  Accelerator guess;
  const auto quoted = static_cast<size_t>(quote.format);
  if (quote.sparse) guess.sparse_rates[quoted] = headline;
  base::FlopRate rate = quote.sparse ? headline / 2 : headline;
  guess.dense_rates[quoted] = rate;
  for (size_t index = quoted; index > static_cast<size_t>(RateFormat::Tf32); --index) {
    rate = rate / 2;
    guess.dense_rates[index - 1] = rate;
  }
  return guess;
}

}  // namespace coldplate::estimate
