#pragma once

#include <emscripten/val.h>

#include "base/result.hpp"
#include "base/value.hpp"

namespace coldplate::wasm {

using emscripten::val;

// Fields that are undefined are left out. Whatever nests deeper or runs longer than any real input is cut short.
base::Value from_js(const val& value);
val to_js(const base::Value& value);

// {value} or {problem: {field, message}}, which `unwrap` in web/package/binaries.ts returns or throws.
val outcome(const val& value);
val outcome(const base::Problem& problem);
template <typename T>
val outcome(const base::Result<T>& result) {
  return result ? outcome(to_js(*result)) : outcome(result.problem());
}

}  // namespace coldplate::wasm
