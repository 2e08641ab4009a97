#pragma once

#include <string>
#include <string_view>

namespace coldplate::fuzz {

// Gives `bytes` to the reader of that name, which is also a folder of corpus/. Whatever it accepts must be usable,
// and must come back the same once written out. Returns what was not so, or nothing.
std::string run(std::string_view target, std::string_view bytes);

}  // namespace coldplate::fuzz
