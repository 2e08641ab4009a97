#include <stdbool.h>
#include <stddef.h>

// These stand in for SDL_emscriptenevents.c, whose listeners on the document and the window would trap the page's keys,
// wheel and touches. The element listens instead, and ui/pointers.cpp feeds SDL's queue.
void Emscripten_RegisterEventHandlers(void* window) {}
void Emscripten_UnregisterEventHandlers(void* window) {}
bool Emscripten_HandleCanvasResize(int type, const void* reserved, void* window) { return false; }

// Emscripten's own would keep every GL function in the script, and SDL needs none by name to make a context.
void* eglGetProcAddress(const char* name) { return NULL; }

// A widget has no surfaces, fullscreen or pointer lock, but SDL's table of driver functions would keep their code.
void* SDL_CreateRGBSurface(int flags, int width, int height, int depth, int red, int green, int blue, int alpha) {
  return NULL;
}
void* SDL_ConvertSurfaceFormat(void* surface, int format, int flags) { return NULL; }
void SDL_FreeSurface(void* surface) {}
int Emscripten_CreateWindowFramebuffer(void* device, void* window, void* format, void* pixels, int* pitch) {
  return -1;
}
int Emscripten_UpdateWindowFramebuffer(void* device, void* window, const void* areas, int count) { return -1; }
void Emscripten_DestroyWindowFramebuffer(void* device, void* window) {}
int emscripten_request_fullscreen_strategy(const char* target, bool defer, const void* strategy) { return -1; }
int emscripten_exit_fullscreen(void) { return -1; }
int emscripten_request_pointerlock(const char* target, bool defer) { return -1; }
int emscripten_exit_pointerlock(void) { return -1; }
