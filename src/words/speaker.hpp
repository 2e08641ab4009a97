#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "words/message.hpp"

// The one way to get finished text, for the code that cannot do without: chart layout, SVG, files and refusals.
// In a page or in Node the web layer answers, through wasm/speaker.cpp. Natively base/english.cpp does.
namespace coldplate::words {

std::string say(const Message& message);

// While one lives, `say` gives the museum's own English, whatever the language and whoever has changed its words. It is
// for what must come out the same everywhere, and covers the lessons and the questions' prompts.
class InEnglish {
 public:
  InEnglish() { ++depth; }
  ~InEnglish() { --depth; }
  InEnglish(const InEnglish&) = delete;
  InEnglish& operator=(const InEnglish&) = delete;

  static bool is_on() { return depth > 0; }

 private:
  static inline thread_local int depth = 0;
};

// In CSS pixels. Nothing where there is no browser to ask.
std::optional<float> measure(std::string_view text, float size, bool bold);

}  // namespace coldplate::words
