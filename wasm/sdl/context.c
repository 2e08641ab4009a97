// SDL's GL context, made straight from WebGL. SDL's own goes through Emscripten's imitation of EGL, which adds a main
// loop and listeners on the document, and 7 kB to what a page fetches.
#include <emscripten/html5_webgl.h>
#include <stddef.h>

void* Emscripten_GLES_CreateContext(void* device, void* window) {
  // The renderer has its own depth and antialiasing.
  EmscriptenWebGLContextAttributes attributes = {
      .majorVersion = 2, .alpha = true, .premultipliedAlpha = true, .enableExtensionsByDefault = true};
  const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#canvas", &attributes);
  emscripten_webgl_make_context_current(context);
  return (void*)context;
}

// There is one context, it lasts as long as the instance, and the browser shows each frame by itself.
int Emscripten_GLES_LoadLibrary(void* device, const char* path) { return 0; }
int Emscripten_GLES_MakeCurrent(void* device, void* window, void* context) { return 0; }
int Emscripten_GLES_SwapWindow(void* device, void* window) { return 0; }
void* SDL_EGL_CreateSurface(void* device, void* native_window) { return device; }
void SDL_EGL_DestroySurface(void* device, void* surface) {}
void* SDL_EGL_GetProcAddress(void* device, const char* name) { return NULL; }
void SDL_EGL_UnloadLibrary(void* device) {}
int SDL_EGL_SetSwapInterval(void* device, int interval) { return 0; }
int SDL_EGL_GetSwapInterval(void* device) { return 0; }
void SDL_EGL_DeleteContext(void* device, void* context) {}
