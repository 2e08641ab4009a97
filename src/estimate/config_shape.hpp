#pragma once

#include "estimate/config_keys.hpp"
#include "estimate/models.hpp"

// What the keys of a config mean, in the terms of architecture.hpp.
namespace coldplate::estimate {

ModelShape read_text_model(const ConfigKeys& keys, bool tied_embeddings);
double read_vision_params(const ConfigKeys& keys, double text_size);

}  // namespace coldplate::estimate
