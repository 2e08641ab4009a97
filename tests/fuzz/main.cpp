#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static const char* const target = std::getenv("COLDPLATE_FUZZ_TARGET");
  const std::string fault =
      coldplate::fuzz::run(target == nullptr ? "" : target, {reinterpret_cast<const char*>(data), size});
  if (fault.empty()) return 0;
  std::fprintf(stderr, "%s\n", fault.c_str());
  std::abort();
}
