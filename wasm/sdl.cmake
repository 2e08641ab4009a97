# SDL2, less the files that sdl/ stands in for. Its own CMake takes minutes to configure under Emscripten, so the rest
# are compiled directly.
set(sdl_patterns "*.c")
foreach(folder atomic cpuinfo events file joystick loadso/dummy locale locale/dummy render stdlib thread thread/generic timer timer/unix video
               video/emscripten)
  list(APPEND sdl_patterns "${folder}/*.c")
endforeach()
list(TRANSFORM sdl_patterns PREPEND ${sdl}/src/)
file(GLOB sdl_sources ${sdl_patterns})
list(FILTER sdl_sources EXCLUDE REGEX "SDL_(egl|emscriptenevents|emscriptenframebuffer|emscriptenopengles|gesture|hints|log|surface).c$")

add_library(sdl STATIC ${sdl_sources} ${CMAKE_CURRENT_LIST_DIR}/sdl/stand_ins.c ${CMAKE_CURRENT_LIST_DIR}/sdl/context.c)
target_include_directories(sdl SYSTEM PUBLIC ${sdl}/include)
target_compile_options(sdl PRIVATE -w -fwrapv-pointer -include ${CMAKE_CURRENT_LIST_DIR}/sdl/config.h)
