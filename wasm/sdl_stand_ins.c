#include <stdbool.h>
#include <stddef.h>

// These stand in for SDL_emscriptenevents.c, whose listeners on the document and the window would trap the page's keys,
// wheel and touches. The element listens instead, and ui/pointers.cpp feeds SDL's queue.
void Emscripten_RegisterEventHandlers(void* window) {}
void Emscripten_UnregisterEventHandlers(void* window) {}
bool Emscripten_HandleCanvasResize(int type, const void* reserved, void* window) { return false; }

// Emscripten's own would keep every GL function in the script, and SDL needs none by name to make a context.
void* eglGetProcAddress(const char* name) { return NULL; }
