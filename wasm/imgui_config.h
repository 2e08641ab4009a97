// ImGui's SDL backend looks for a gamepad, which would bring in all of SDL's controller code.
#include <SDL.h>

#define SDL_GameControllerOpen(index) nullptr
