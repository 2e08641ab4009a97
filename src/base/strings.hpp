#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace coldplate::base {

std::string concat(std::initializer_list<std::string_view> pieces);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);
// Leaves out empty pieces. Any one character of `separators` splits.
std::vector<std::string> split(std::string_view text, std::string_view separators);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
std::string_view trim(std::string_view text);
// ASCII only.
std::string lower_case(std::string_view text);
// Cuts UTF-8 between characters, and ends it with an ellipsis if it was cut.
std::string shortened(std::string_view text, size_t max_bytes);

}  // namespace coldplate::base
