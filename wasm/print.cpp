// Drawings, glTF and sheets.
#include "plain_data.hpp"
#include "print/comic.hpp"
#include "print/drawing.hpp"
#include "print/gltf.hpp"
#include "print/sheet.hpp"

namespace {

using namespace coldplate;
using namespace coldplate::print;
using namespace coldplate::wasm;
using base::Value;

EMSCRIPTEN_DECLARE_VAL_TYPE(BytesOutcome);

BytesOutcome glb_bytes(const Value& exhibit, const Value& options) {
  const base::Result<std::string> bytes = glb(exhibit, options);
  if (!bytes) return BytesOutcome(val(bytes));
  val outcome = val::object();
  outcome.set("value",
              val(emscripten::typed_memory_view(bytes->size(), reinterpret_cast<const uint8_t*>(bytes->data())))
                  .call<val>("slice"));
  return BytesOutcome(outcome);
}

}  // namespace

EMSCRIPTEN_BINDINGS(print) {
  register_type<BytesOutcome>("Outcome<Uint8Array<ArrayBuffer>>");
  register_type<decltype(Copy::questions)>("Question[][]");
  record<Section>("Section")
      .field("title", &Section::title)
      .field("note", &Section::note)
      .field("setup", COLDPLATE_AS(Setup, &Section::setup))
      .field("code", &Section::code)
      .field("figure", &Section::figure)
      .field("caption", &Section::caption);
  record<Copy>("Copy")
      .field("seed", &Copy::seed)
      .field("edition", &Copy::edition)
      .field("qr", &Copy::qr)
      .field("parts", &Copy::parts)
      .field("questions", &Copy::questions);
  record<Sheet>("Sheet")
      .field("title", &Sheet::title)
      .field("intro", &Sheet::intro)
      .field("level", &Sheet::level)
      .field("plain", &Sheet::plain)
      .field("overflows", &Sheet::overflows)
      .field("answers", &Sheet::answers)
      .field("sections", &Sheet::sections)
      .field("copies", &Sheet::copies);

  function("drawing", emscripten::select_overload<base::Result<std::string>(const Value&, const Value&)>(&drawing));
  function("storyStill", &story_still);
  function("storyDrawing", &story_drawing);
  function("glb", &glb_bytes);
  function("sheet", &sheet);
  function("questionsAsked", &questions_asked);
}
