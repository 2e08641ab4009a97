#pragma once

#include <string>

#include "base/result.hpp"
#include "base/value.hpp"
#include "state/lab_state.hpp"
#include "state/remarks.hpp"

// A set-up is {lab or story, inputs, locked, hide} or {exhibit, view, …}: what a link, a code or a lesson's step holds.
namespace coldplate::state {

// With every setting named. A bad field takes its default and is remarked on. Only a set-up that names no
// subject that exists is refused.
base::Result<base::Value> whole_setup(const base::Value& setup, Remarks& remarks);
// As above, but any bad field refuses it.
base::Result<base::Value> whole_setup(const base::Value& setup);

// For a set-up that 0.1.0 may have stored: the inputs that it leaves out get the defaults that they had then.
base::Value as_first_released(base::Value setup);

// A link is flat: the fields of `inputs` and `camera` stand beside the others.
base::Value flat_fields(const base::Value& whole);
base::Value nested_setup(base::Value fields);

// "lab", "exhibit" or "story".
bool is_subject_kind(std::string_view key);
bool names_a_subject(const base::Value& record);

// These take a whole set-up.
const std::string& subject_kind(const base::Value& whole);
// Of a lab or a story.
LabState settings_of(const base::Value& whole);
const std::string& subject_id(const base::Value& whole);
Message subject_title(const base::Value& whole);

}  // namespace coldplate::state
