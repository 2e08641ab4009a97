#include <emscripten/bind.h>
#include <emscripten/heap.h>
#include <malloc.h>

#include "convert.hpp"
#include "estimate/config_file.hpp"
#include "labs/describe_catalogue.hpp"
#include "labs/evaluate.hpp"
#include "labs/read_model.hpp"
#include "print/chart_view.hpp"
#include "print/drawing.hpp"
#include "print/gltf.hpp"
#include "print/sheet.hpp"
#include "state/code.hpp"
#include "state/kiosk.hpp"
#include "state/lab_panel.hpp"
#include "state/link.hpp"
#include "state/structure.hpp"

namespace {

using namespace coldplate;
using wasm::from_js;
using wasm::outcome;
using wasm::to_js;
using wasm::val;

state::LabState lab_state(const val& state) { return state::LabState::from_value(from_js(state)); }

val list_labs() { return to_js(labs::describe_labs()); }
val list_exhibits() { return to_js(state::describe_exhibits()); }
val catalogue() { return to_js(labs::describe_catalogue()); }
val evaluate(const val& lab, const val& inputs) { return outcome(labs::evaluate(from_js(lab), from_js(inputs))); }
val read_model(const std::string& bytes) { return outcome(labs::read_model(bytes)); }
val drawing(const val& exhibit, const val& options) {
  return outcome(print::drawing(from_js(exhibit), from_js(options)));
}
val sheet(const val& options) { return outcome(print::sheet(from_js(options))); }
val to_link(const val& setup) { return outcome(state::to_link(from_js(setup))); }
val from_link(const val& link) { return outcome(state::from_link(from_js(link).text())); }

val to_code(const val& setup) { return outcome(state::to_code(from_js(setup))); }
val from_code(const val& code) { return outcome(state::from_code(from_js(code).text())); }
val kiosk(const val& wait, double idle, bool used) { return to_js(state::kiosk_step(from_js(wait), idle, used)); }

val glb(const val& exhibit, const val& options) {
  const base::Result<std::string> bytes = print::glb(from_js(exhibit), from_js(options));
  if (!bytes) return outcome(bytes.problem());
  return outcome(val(emscripten::typed_memory_view(bytes->size(), reinterpret_cast<const uint8_t*>(bytes->data())))
                     .call<val>("slice"));
}

val lab_command(const val& state, const val& command) {
  return to_js(state::lab_command(from_js(state), from_js(command)));
}
val lab_panel(const val& state) { return to_js(state::lab_panel(lab_state(state))); }
val lab_chart(const val& state, const val& options) {
  return to_js(print::chart_view(lab_state(state), from_js(options)));
}
std::string lab_csv(const val& state) { return state::lab_csv(lab_state(state)); }

}  // namespace

EMSCRIPTEN_BINDINGS(core) {
  emscripten::function("labs", &list_labs);
  emscripten::function("exhibits", &list_exhibits);
  emscripten::function("catalogue", &catalogue);
  emscripten::constant("maxModelBytes", estimate::max_config_bytes);
  emscripten::function("evaluate", &evaluate);
  emscripten::function("readModel", &read_model);
  emscripten::function("drawing", &drawing);
  emscripten::function("glb", &glb);
  emscripten::function("sheet", &sheet);
  emscripten::function("toLink", &to_link);
  emscripten::function("fromLink", &from_link);
  emscripten::function("toCode", &to_code);
  emscripten::function("fromCode", &from_code);
  emscripten::function("kiosk", &kiosk);
  emscripten::function("labCommand", &lab_command);
  emscripten::function("labPanel", &lab_panel);
  emscripten::function("labChart", &lab_chart);
  emscripten::function("labCsv", &lab_csv);
  emscripten::function("heapBytes", &emscripten_get_heap_size);
  emscripten::function("bytesInUse", +[] { return mallinfo().uordblks; });
}
