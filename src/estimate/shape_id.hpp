#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "base/value.hpp"
#include "estimate/models.hpp"

// A model's shape on its travels: as a record for programs, and as one word for links.
namespace coldplate::estimate {

// Links carry this format, so it never changes; another one would take another prefix. docs/science-models.md has it.
inline constexpr std::string_view shape_id_prefix = "shape1_";

std::string shape_to_id(const ModelShape& shape);
base::Result<ModelShape> shape_from_id(std::string_view id);

base::Value shape_to_value(const ModelShape& shape);
base::Result<ModelShape> shape_from_value(const base::Value& value);

// Whether the numbers are whole, within range and at one with each other, so that every formula gives a finite answer.
bool is_plausible(const ModelShape& shape);

// From 1 to 40 ASCII letters, digits, dots and hyphens, which mean nothing special in a link, in HTML or in CSV.
std::string link_safe_name(std::string_view name);

}  // namespace coldplate::estimate
