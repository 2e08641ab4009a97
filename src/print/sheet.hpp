#pragma once

#include "base/result.hpp"
#include "base/value.hpp"

namespace coldplate::print {

// Everything on a question sheet and its key, for web/sheet to lay out.
// `options` is {exhibit or lab, inputs, level, seed, answers}. The same options give the same sheet everywhere.
base::Result<base::Value> sheet(const base::Value& options);

}  // namespace coldplate::print
