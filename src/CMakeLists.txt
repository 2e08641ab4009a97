# Each coldplate_library line names a folder and the folders it may use. scripts/lib/check-includes.ts
# reads these lines, and holds every #include to them.

coldplate_library(words)

coldplate_library(base words)
coldplate_use_headers(base RapidJSON rapidjson/reader.h)
coldplate_embed(base typing content/typing.json)

coldplate_library(estimate base)

if(EMSCRIPTEN)
  # No binary holds prose: the web layer speaks, and scripts/build has left notes, sources and spaces out of the data.
  set_source_files_properties(base/english.cpp PROPERTIES HEADER_FILE_ONLY ON)
  set(figures ../build/figures/)
elseif(COLDPLATE_MUSEUM)
  coldplate_embed(base english strings/en/*.json strings/en/labs/*.json strings/en/exhibits/*.json strings/en/sheets/*.json
                  strings/en/lessons/*.json strings/en/stories/*.json)
else()
  coldplate_embed(base english strings/en/common.json strings/en/input.json strings/en/model_reader.json
                  strings/en/model_files.json strings/en/own_model.json)
endif()
coldplate_embed(estimate catalogue ${figures}catalogue/*.json)
coldplate_embed(estimate measurements ${figures}measurements/*.json)
coldplate_embed(estimate model_families ${figures}model_families.json)
coldplate_embed(estimate quantisations ${figures}quantisations.json)
coldplate_embed(estimate weight_files weight_files.json)

# What find_package(coldplate) gives.
if(NOT EMSCRIPTEN)
  install(TARGETS coldplate_words coldplate_base coldplate_estimate EXPORT coldplate INCLUDES DESTINATION include/coldplate)
  install(EXPORT coldplate NAMESPACE coldplate:: FILE coldplate-config.cmake DESTINATION lib/cmake/coldplate)
  install(DIRECTORY words base estimate DESTINATION include/coldplate FILES_MATCHING PATTERN *.hpp)
endif()

if(NOT COLDPLATE_MUSEUM)
  return()
endif()

coldplate_library(chart base)
coldplate_embed(chart palette palette.json)

coldplate_library(labs estimate chart)
coldplate_register_each(labs)
coldplate_embed(labs catalogue_layout content/catalogue.json)
coldplate_embed(labs lab_content content/lab.json ${figures}content/labs/*.json)

coldplate_library(sim estimate)

coldplate_library(scene base)
coldplate_use_headers(scene GLM glm/glm.hpp)

coldplate_library(exhibits scene)
coldplate_register_each(exhibits)
target_precompile_headers(coldplate_exhibits PRIVATE ${PROJECT_SOURCE_DIR}/src/scene/builder.hpp)
coldplate_embed(exhibits exhibit_content content/exhibit.json ${figures}content/exhibits/*.json)

coldplate_library(state labs sim exhibits)
coldplate_embed(state story_content ${figures}content/stories/*.json)
coldplate_embed(state icons ${figures}icons.json)
coldplate_embed(state codes ${figures}codes/*.json)

coldplate_library(teach state)
include(${PROJECT_SOURCE_DIR}/scripts/cmake/zlib.cmake)
target_link_libraries(coldplate_teach PRIVATE zlib)
coldplate_embed(teach lessons content/lessons/*.json)
coldplate_embed(teach written_numbers content/written_numbers.json)

coldplate_library(print teach)
coldplate_embed(print sheet_plans content/sheets/*.json)
coldplate_embed(print format_1_plans content/sheets-1/*.json)

if(NOT EMSCRIPTEN)
  return()
endif()

coldplate_library(render scene)
coldplate_embed(render shaders ../src/render/shaders/*)

coldplate_library(ui state render)
target_link_libraries(coldplate_ui PUBLIC imgui)

# Inlined into one another, the models' functions compress worse, and could not be told apart for splitting.
target_compile_options(coldplate_exhibits PRIVATE -finline-hint-functions)

# The loops that a visitor waits for before the first frame, and those that time a device.
if(NOT COLDPLATE_QUICK)
  set_source_files_properties(scene/occlusion.cpp scene/volume.cpp scene/shade.cpp scene/decal.cpp scene/colour.cpp scene/camera.cpp print/raster.cpp
                              labs/device_probe.cpp
                              PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
endif()
