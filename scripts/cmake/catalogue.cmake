# Stops coldplate::estimate from building while check_catalogue.cmake finds fault with the catalogue.
set(catalogue ${PROJECT_SOURCE_DIR}/assets/catalogue)
set(check ${CMAKE_CURRENT_LIST_DIR}/check_catalogue.cmake)
set(stamp ${PROJECT_BINARY_DIR}/catalogue.checked)
file(GLOB tables CONFIGURE_DEPENDS ${catalogue}/*.json)
add_custom_command(
  OUTPUT ${stamp}
  COMMAND ${CMAKE_COMMAND} -DCATALOGUE=${catalogue} -P ${check}
  COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
  DEPENDS ${tables} ${check}
  COMMENT "Checking the catalogue"
  VERBATIM)
target_sources(coldplate_estimate PRIVATE ${stamp})
