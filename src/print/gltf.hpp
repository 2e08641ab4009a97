#pragma once

#include <string>

#include "base/result.hpp"
#include "base/value.hpp"

namespace coldplate::print {

// The bytes of a binary glTF 2.0 file, in metres, with a node for each part and named materials. `options` has any
// fields of an exhibit's state, and `instanced`; those that shape the model are kept. Decals are left out.
base::Result<std::string> glb(const base::Value& exhibit_id, const base::Value& options);

}  // namespace coldplate::print
