# The binaries, each of the files of bindings that it names. A page fetches only those that its widgets need.

add_library(bindings OBJECT common.cpp convert.cpp speaker.cpp)
target_link_libraries(bindings PUBLIC coldplate::state embind)
coldplate_warnings(bindings)

# Compiled once, however many binaries have it.
function(coldplate_bindings name library)
  add_library(bind_${name} OBJECT ${name}.cpp)
  target_link_libraries(bind_${name} PUBLIC coldplate::${library})
  coldplate_warnings(bind_${name})
endfunction()

foreach(name widget inputs labs links cue story api model_files)
  coldplate_bindings(${name} state)
endforeach()
coldplate_bindings(teach teach)
coldplate_bindings(work teach)
coldplate_bindings(print print)
coldplate_bindings(canvas ui)
coldplate_bindings(exhibit ui)

function(coldplate_binary name)
  # The smaller allocator is the slower, and a canvas allocates little from frame to frame.
  set(allocator dlmalloc)
  if(canvas IN_LIST ARGN)
    set(allocator emmalloc)
  endif()
  list(TRANSFORM ARGN PREPEND bind_)
  add_executable(${name})
  set_target_properties(${name} PROPERTIES SUFFIX .mjs LINKER_LANGUAGE CXX)
  target_link_libraries(${name} PRIVATE bindings ${ARGN})
  target_link_options(
    ${name} PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sMALLOC=${allocator} -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=256MB -sSTACK_SIZE=256KB -sINITIAL_MEMORY=2MB
    -sMIN_SAFARI_VERSION=150000 -sINCOMING_MODULE_JS_API=instantiateWasm,canvas "SHELL:--emit-tsd ${name}.d.ts")
  if(bind_canvas IN_LIST ARGN)
    target_link_options(${name} PRIVATE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0)
  endif()
endfunction()

# A lab needs these two.
coldplate_binary(controls canvas)
coldplate_binary(labs widget inputs labs links)
# An exhibit needs this alone.
coldplate_binary(stage canvas widget exhibit cue)
# A story needs that and this.
coldplate_binary(stories widget inputs cue story)
# The package's API. A page loads it to read a model's files, share, print, save or draw without WebGL.
coldplate_binary(core widget inputs labs links cue story api model_files teach work print)

# For scripts/lib/split-annexes.ts. Each cut lengthens the table of functions, and the earlier annexes must still fit it.
foreach(name labs stage core)
  target_link_options(${name} PRIVATE --emit-symbol-map -sALLOW_TABLE_GROWTH)
endforeach()
