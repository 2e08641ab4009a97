#pragma once

#include <string_view>

#include "base/result.hpp"
#include "base/value.hpp"

namespace coldplate::labs {

// A Hugging Face config.json as {totalParams, activeParams, kvBytesPerToken, exact, warnings, shape, id}. A lab's
// `model` input takes the whole record, and stores its id.
base::Result<base::Value> read_model(std::string_view bytes);

}  // namespace coldplate::labs
