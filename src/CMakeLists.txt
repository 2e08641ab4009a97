# Each coldplate_library line names a folder and the folders it may use. scripts/lib/check-includes.ts
# reads these lines, and holds every #include to them.

coldplate_library(base)
coldplate_use_headers(base RapidJSON rapidjson/reader.h)
coldplate_embed(base input_text text/input.json)

coldplate_library(estimate base)
coldplate_embed(estimate catalogue catalogue/*.json)
include(${PROJECT_SOURCE_DIR}/scripts/cmake/catalogue.cmake)
coldplate_embed(estimate model_reader model_families.json text/model_reader.json)

if(NOT COLDPLATE_MUSEUM)
  return()
endif()

coldplate_library(labs estimate)
coldplate_register_each(labs)
coldplate_embed(labs catalogue_text text/catalogue.json)
coldplate_embed(labs lab_text text/lab.json text/labs/*.json)

coldplate_library(print labs)
coldplate_embed(print palette palette.json)
