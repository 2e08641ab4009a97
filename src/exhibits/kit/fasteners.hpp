#pragma once

#include "exhibits/kit/materials.hpp"

// Each piece stands on the builder's origin, with its axis along y.
namespace coldplate::exhibits::kit {

// A pan head with a hexagonal socket.
void screw_head(const Builder& pen, float radius);
void hex_nut(const Builder& pen, float radius, float height, const Material& material = steel, float bore = 0);
// A washer, a spring and a head, `height` in all, with a rod that reaches `reach` below the origin.
void sprung_screw(const Builder& pen, float height, float reach);

}  // namespace coldplate::exhibits::kit
