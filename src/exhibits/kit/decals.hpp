#pragma once

#include "scene/decal.hpp"

// Each decal that a scene uses costs a megabyte of texture, so share them where you can.
namespace coldplate::exhibits::kit {

// These tile.
void paint_traces(scene::Decal& decal);
void paint_brushing(scene::Decal& decal);
void paint_braid(scene::Decal& decal);
void paint_contacts(scene::Decal& decal);

// These fill one face.
void paint_inductor_marking(scene::Decal& decal);
void paint_chip_marking(scene::Decal& decal);
void paint_sticker(scene::Decal& decal);

}  // namespace coldplate::exhibits::kit
