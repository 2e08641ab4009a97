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

// SDL draws on whatever "#canvas" names.
// clang-format off
EM_JS_DEPS(canvas_deps, "$specialHTMLTargets");
EM_JS(void, adopt_canvas, (), { specialHTMLTargets["#canvas"] = Module["canvas"]; });
// clang-format on

// SDL has one window, so an instance has one stage. It goes with the instance, and is never destroyed.
ui::Stage* stage = nullptr;

bool open_stage(std::string regular_font, std::string bold_font) {
  adopt_canvas();
  stage = new ui::Stage(std::move(regular_font), std::move(bold_font));
  return stage->is_open();
}

void show(const val& shown) { stage->show(from_js(shown)); }
void point(int phase, int id, float x, float y, bool touch) { stage->point({ui::Phase{phase}, id, {x, y}, touch}); }
val frame(double seconds) { return to_js(stage->frame(seconds)); }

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
  emscripten::function("open", &open_stage);
  emscripten::function("show", &show);
  emscripten::function("point", &point);
  emscripten::function("frame", &frame);
  emscripten::function("exhibitCommand", &command);
  emscripten::function("exhibitPanel", &panel);
  emscripten::function("exhibitStructure", &structure);
  emscripten::function("kiosk", &kiosk);
  emscripten::function("heapBytes", &emscripten_get_heap_size);
  emscripten::function("bytesInUse", +[] { return mallinfo().uordblks; });
}
