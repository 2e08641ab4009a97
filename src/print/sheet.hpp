#pragma once

#include "base/result.hpp"
#include "base/value.hpp"

namespace coldplate::print {

// Everything on a question sheet or a class set, and in its key, for web/sheet to lay out on paper or as a form.
// See SheetOrder for the options. The same options give the same sheet everywhere.
base::Result<base::Value> sheet(const base::Value& options);

}  // namespace coldplate::print
