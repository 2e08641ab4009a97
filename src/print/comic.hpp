#pragma once

#include <string>

#include "state/story_state.hpp"

// A story as drawings.
namespace coldplate::print {

// One chapter's still, in colour, as SVG. It leaves the notes for the widget to write.
std::string story_still(const state::StoryState& state, int chapter, float width, float height);

// For the JS API. `options` may give a `chapter`, by its id, a `width` and a `height`.
base::Result<std::string> story_drawing(const base::Value& story_id, const base::Value& inputs,
                                        const base::Value& options);

// For paper: the chapters that its content marks as `printed`, each with its caption, in as many columns as fit.
std::string comic_strip(const state::StoryState& state, float width);

}  // namespace coldplate::print
