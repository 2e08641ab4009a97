#include "ui/stage.hpp"

#include <emscripten.h>
#include <emscripten/bind.h>
#include <emscripten/heap.h>
#include <malloc.h>

#include "convert.hpp"
#include "state/exhibit_commands.hpp"
#include "state/exhibit_panel.hpp"
#include "state/kiosk.hpp"
#include "state/structure.hpp"

namespace {

using namespace coldplate;
using state::ExhibitState;
using wasm::from_js;
using wasm::to_js;
using wasm::val;

// SDL draws on whatever "#canvas" names. Marking Browser as set up keeps it from listening for pointer locks on the
// document, which would keep this instance alive for as long as the page.
// clang-format off
EM_JS_DEPS(canvas_deps, "$specialHTMLTargets,$Browser");
EM_JS(void, adopt_canvas, (), { specialHTMLTargets["#canvas"] = Module["canvas"]; Browser.initted = true; });
// clang-format on

ui::Stage* open_stage(std::string regular_font, std::string bold_font) {
  adopt_canvas();
  return new ui::Stage(std::move(regular_font), std::move(bold_font));
}

void show(ui::Stage& stage, const val& shown) { stage.show(from_js(shown)); }
void point(ui::Stage& stage, int phase, int id, float x, float y, bool touch) {
  stage.point({ui::Phase{phase}, id, {x, y}, touch});
}
val frame(ui::Stage& stage, double seconds) { return to_js(stage.frame(seconds)); }

val command(const val& state, const val& change) {
  return to_js(state::exhibit_command(from_js(state), from_js(change)));
}
val panel(const val& state, const val& load) {
  return to_js(state::exhibit_panel(ExhibitState::from_value(from_js(state)), from_js(load)));
}
val structure(const val& state) { return to_js(state::exhibit_structure(ExhibitState::from_value(from_js(state)))); }
val kiosk(const val& wait, double idle, bool used) { return to_js(state::kiosk_step(from_js(wait), idle, used)); }

}  // namespace

EMSCRIPTEN_BINDINGS(stage) {
  emscripten::class_<ui::Stage>("Stage")
      .constructor(&open_stage, emscripten::allow_raw_pointers())
      .function("isOpen", &ui::Stage::is_open)
      .function("show", &show)
      .function("point", &point)
      .function("frame", &frame);
  emscripten::function("exhibitCommand", &command);
  emscripten::function("exhibitPanel", &panel);
  emscripten::function("exhibitStructure", &structure);
  emscripten::function("kiosk", &kiosk);
  emscripten::function("heapBytes", &emscripten_get_heap_size);
  emscripten::function("bytesInUse", +[] { return mallinfo().uordblks; });
}
