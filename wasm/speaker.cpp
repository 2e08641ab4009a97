// The instance's `speaker` is the Words of web/words.
#include "words/speaker.hpp"

#include "convert.hpp"

namespace coldplate::words {

using emscripten::val;

std::string say(const Message& message) {
  if (message.kind() == Message::Kind::Verbatim) return message.text();
  return val::module_property("speaker").call<std::string>(InEnglish::is_on() ? "sayInEnglish" : "say",
                                                           wasm::to_js(message));
}

std::optional<float> measure(std::string_view text, float size, bool bold) {
  const val width = val::module_property("speaker").call<val>("measure", std::string(text), size, bold);
  return width.isNumber() ? std::optional(width.as<float>()) : std::nullopt;
}

}  // namespace coldplate::words
