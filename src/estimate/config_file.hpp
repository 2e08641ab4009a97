#pragma once

#include <string_view>

#include "base/result.hpp"
#include "base/text.hpp"

namespace coldplate::estimate {

inline constexpr size_t max_config_bytes = 2'000'000;
inline constexpr size_t max_config_depth = 64;

// JSON as people save and paste it: in UTF-8, UTF-16 or UTF-32, with comments, trailing commas, NaN and Infinity, or
// inside a Markdown fence. Gives a record, in which every character beyond ASCII has become a question mark.
base::Result<base::Value> parse_config_file(std::string_view bytes);

// The model reader's sentences, from assets/text/model_reader.json.
base::Text reader_text();
// refusals.<key>, as a problem with the field `model`.
base::Problem refuse_model(std::string_view key, base::Args args = {});

}  // namespace coldplate::estimate
