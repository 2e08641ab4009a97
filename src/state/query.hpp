#pragma once

#include <string>
#include <string_view>

#include "base/value.hpp"

namespace coldplate::state {

// "a=1&b=x%20y" as a record of texts. It takes "&amp;" for "&", as a page's source or a mail program leaves it.
base::Value parse_query(std::string_view query);
// The same in order, and with a key as often as it is given.
base::Value query_fields(std::string_view query);
// Of fields that share a key, the last stands.
base::Value last_of_each(const base::Value& fields);
std::string percent_decoded(std::string_view text);
// Flags become 1 and 0, and lists are joined by commas. Null and empty fields are left out.
std::string write_query(const base::Value& record);

}  // namespace coldplate::state
