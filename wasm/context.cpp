#include <emscripten/em_asm.h>
#include <emscripten/em_macros.h>
#include <emscripten/html5.h>

#include "ui/canvas.hpp"

EM_JS_DEPS(canvas_deps, "$specialHTMLTargets,$GL");

namespace coldplate::ui {

bool open_canvas() {
  // The canvas is in a shadow root, where no selector would find it.
  EM_ASM(specialHTMLTargets["#canvas"] = Module["canvas"]);
  // Emscripten never uses an object's number again, so its tables would grow for as long as a kiosk changed models.
  EM_ASM({
    var fresh = GL.getNewId;
    GL.getNewId = function(table) {
      var free = table.indexOf(null, 1);
      return free > 0 ? free : fresh(table);
    };
  });
  // The renderer has its own depth and antialiasing.
  const EmscriptenWebGLContextAttributes attributes{
      .alpha = true, .premultipliedAlpha = true, .majorVersion = 2, .enableExtensionsByDefault = true};
  const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#canvas", &attributes);
  emscripten_webgl_make_context_current(context);
  return context != 0;
}

void resize_canvas(int width, int height) { emscripten_set_canvas_element_size("#canvas", width, height); }

void set_cursor(const char* name) { EM_ASM(Module["canvas"].style.cursor = UTF8ToString($0), name); }

}  // namespace coldplate::ui

// See imgui.cmake.
extern "C" int coldplate_scan_nothing(const char* /*text*/, const char* /*format*/, ...) { return 0; }
