function(coldplate_warnings target)
  if(PROJECT_IS_TOP_LEVEL AND CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    # Leaving fields to their defaults is the point of the designated initialisers used throughout.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Werror -Wno-missing-field-initializers)
  endif()
endfunction()

# One folder of src/ as the library coldplate::<name>. The other arguments are the folders it may use.
function(coldplate_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
  add_library(coldplate_${name} STATIC ${sources})
  add_library(coldplate::${name} ALIAS coldplate_${name})
  set_target_properties(coldplate_${name} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(coldplate_${name} PUBLIC cxx_std_20)
  target_include_directories(coldplate_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  list(TRANSFORM ARGN PREPEND coldplate::)
  target_link_libraries(coldplate_${name} PUBLIC ${ARGN})
  coldplate_warnings(coldplate_${name})
  # Reading these is most of the time that a file takes to compile.
  if(PROJECT_IS_TOP_LEVEL)
    target_precompile_headers(coldplate_${name} PRIVATE <algorithm> <array> <cmath> <memory> <optional> <string> <vector>)
  endif()
endfunction()

# Compiles JSON files of assets/ into a library as coldplate::assets::<bundle>(), keyed by file name.
# Each bundle is an object file of its own, so a binary carries only the ones it reads.
function(coldplate_embed name bundle)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/assets/)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  set(output ${PROJECT_BINARY_DIR}/generated/${bundle}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/scripts/cmake/embed.cmake)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DBUNDLE=${bundle} -DOUTPUT=${output} "-DFILES=${files}" -P ${script}
    DEPENDS ${files} ${script}
    VERBATIM)
  target_sources(coldplate_${name} PRIVATE ${output})
endfunction()

# Lists the files of src/<name>/each as COLDPLATE_EACH(file_name) lines, so that adding a file registers it.
function(coldplate_register_each name)
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/each/*.cpp)
  list(TRANSFORM files REPLACE "^.*/(.+)\\.cpp$" "COLDPLATE_EACH(\\1)")
  list(JOIN files "\n" lines)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/${name}_each.inc CONTENT "${lines}\n")
  target_include_directories(coldplate_${name} PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()

# Header-only libraries sit beside the native tools, where a cross build does not look by default.
function(coldplate_use_headers name package header)
  find_path(COLDPLATE_${package}_DIR ${header} HINTS ENV CMAKE_PREFIX_PATH PATH_SUFFIXES include NO_CMAKE_FIND_ROOT_PATH)
  if(NOT COLDPLATE_${package}_DIR)
    message(FATAL_ERROR "${package} was not found. Install it, or set COLDPLATE_${package}_DIR to the folder with ${header}.")
  endif()
  # Linking the one folder keeps the host's other headers out of the WebAssembly build.
  cmake_path(GET header PARENT_PATH folder)
  set(include ${PROJECT_BINARY_DIR}/third-party)
  file(MAKE_DIRECTORY ${include})
  file(CREATE_LINK ${COLDPLATE_${package}_DIR}/${folder} ${include}/${folder} SYMBOLIC)
  target_include_directories(coldplate_${name} SYSTEM PUBLIC $<BUILD_INTERFACE:${include}>)
endfunction()
