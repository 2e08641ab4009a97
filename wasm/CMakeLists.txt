# stage: SDL, ImGui, the renderer and the exhibits. It is all that a live model needs.
# core: the labs, links, drawings and sheets, with no GL. It is the package's API, and loads on demand in a page.

function(coldplate_binary name library)
  add_executable(${name} ${name}.cpp convert.cpp)
  set_target_properties(${name} PROPERTIES SUFFIX .mjs)
  target_link_libraries(${name} PRIVATE coldplate::${library} embind)
  coldplate_warnings(${name})
  target_link_options(
    ${name} PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sMALLOC=dlmalloc -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=256MB -sSTACK_SIZE=256KB -sINITIAL_MEMORY=2MB
    -sMIN_SAFARI_VERSION=150000 -sINCOMING_MODULE_JS_API=instantiateWasm,canvas ${ARGN})
endfunction()

coldplate_binary(core print)
target_sources(core PRIVATE teach.cpp)
coldplate_binary(stage ui -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0 --emit-symbol-map)
