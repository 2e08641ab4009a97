#include <stdbool.h>
#include <stddef.h>

// These stand in for SDL_emscriptenevents.c, whose listeners on the document and the window would trap the page's keys,
// wheel and touches. The element listens instead, and ui/pointers.cpp feeds SDL's queue.
void Emscripten_RegisterEventHandlers(void* window) {}
void Emscripten_UnregisterEventHandlers(void* window) {}
bool Emscripten_HandleCanvasResize(int type, const void* reserved, void* window) { return false; }

// SDL_gesture.c. Pinches are worked out in ui/pointers.cpp.
void SDL_GestureProcessEvent(void* event) {}
int SDL_GestureAddTouch(long long touch) { return 0; }
int SDL_GestureDelTouch(long long touch) { return 0; }
void SDL_GestureQuit(void) {}

// SDL_hints.c and SDL_log.c. A page has no environment to take hints from, so each keeps its default.
const char* SDL_GetHint(const char* name) { return NULL; }
int SDL_SetHint(const char* name, const char* value) { return 0; }
int SDL_GetHintBoolean(const char* name, int otherwise) { return otherwise; }
int SDL_GetStringBoolean(const char* value, int otherwise) { return otherwise; }
void SDL_AddHintCallback(const char* name, void (*changed)(void*, const char*, const char*, const char*), void* data) {
  changed(data, name, NULL, NULL);
}
void SDL_DelHintCallback(const char* name, void* changed, void* data) {}
void SDL_ClearHints(void) {}
enum { silent = 7 };
void SDL_LogInit(void) {}
void SDL_LogQuit(void) {}
int SDL_LogGetPriority(int category) { return silent; }
void SDL_Log(const char* format, ...) {}
void SDL_LogDebug(int category, const char* format, ...) {}
void SDL_LogWarn(int category, const char* format, ...) {}
void SDL_LogError(int category, const char* format, ...) {}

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
