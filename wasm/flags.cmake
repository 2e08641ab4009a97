# Flags for everything in the WebAssembly build, and its two third-party libraries.

option(COLDPLATE_QUICK "Link in seconds and keep asserts, at three times the size" OFF)

add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions>)
if(COLDPLATE_QUICK)
  add_compile_options(-O2)
  add_link_options(-O1 -sASSERTIONS=0)
else()
  add_compile_options(-Oz -flto -DNDEBUG)
  add_link_options(-Oz -flto)
endif()

# SDL's own CMake takes minutes to configure under Emscripten, so its files are compiled directly.
set(sdl $ENV{COLDPLATE_SDL_DIR})
set(imgui $ENV{COLDPLATE_IMGUI_DIR})
if(NOT EXISTS ${sdl}/include/SDL.h OR NOT EXISTS ${imgui}/imgui.h)
  message(FATAL_ERROR "The sources of SDL2 and Dear ImGui were not found. Run scripts/build, which fetches them.")
endif()

set(sdl_patterns "*.c")
foreach(folder atomic cpuinfo events file joystick loadso/dummy locale locale/dummy render stdlib thread thread/generic timer timer/unix video
               video/emscripten)
  list(APPEND sdl_patterns "${folder}/*.c")
endforeach()
list(TRANSFORM sdl_patterns PREPEND ${sdl}/src/)
file(GLOB sdl_sources ${sdl_patterns})
list(FILTER sdl_sources EXCLUDE REGEX "SDL_(emscriptenevents|emscriptenframebuffer|surface).c$")

add_library(sdl STATIC ${sdl_sources} ${CMAKE_CURRENT_LIST_DIR}/sdl_stand_ins.c)
target_include_directories(sdl SYSTEM PUBLIC ${sdl}/include)
target_compile_options(sdl PRIVATE -w -fwrapv-pointer -include ${CMAKE_CURRENT_LIST_DIR}/sdl_config.h)

include(${CMAKE_CURRENT_LIST_DIR}/imgui.cmake)
