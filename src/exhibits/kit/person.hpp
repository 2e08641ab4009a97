#pragma once

#include "exhibits/kit/materials.hpp"

namespace coldplate::exhibits::kit {

// A grown-up for scale, 1,700 mm tall and about 540 across, standing on the origin and facing +z.
void person(const Builder& pen);

}  // namespace coldplate::exhibits::kit
