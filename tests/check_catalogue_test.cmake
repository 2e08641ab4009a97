# Spoils a copy of the catalogue in one way at a time, and expects the build's check to name each fault.
cmake_minimum_required(VERSION 3.20)

# The other arguments are a string(JSON) edit of the table's first entry: SET or REMOVE, a key, and any value.
function(expect_fault table expected edit)
  file(REMOVE_RECURSE ${SCRATCH})
  file(COPY ${ROOT}/assets/catalogue/links.json ${ROOT}/assets/catalogue/accelerators.json
            ${ROOT}/assets/catalogue/${table}.json DESTINATION ${SCRATCH})
  file(READ ${SCRATCH}/${table}.json json)
  string(JSON json ${edit} "${json}" 0 ${ARGN})
  file(WRITE ${SCRATCH}/${table}.json "${json}")
  execute_process(COMMAND ${CMAKE_COMMAND} -DCATALOGUE=${SCRATCH} -P ${ROOT}/scripts/cmake/check_catalogue.cmake
                  RESULT_VARIABLE status ERROR_VARIABLE said)
  if(status EQUAL 0 OR NOT said MATCHES "${table}.json, entry [^\n]*${expected}")
    message(SEND_ERROR "Expected a failure that says \"${expected}\", but got status ${status} and:\n${said}")
  endif()
endfunction()

expect_fault(accelerators "watts must be a number above zero" REMOVE watts)
expect_fault(accelerators "watts must be a number above zero" SET watts 0)
expect_fault(accelerators "watts must be a number above zero" SET watts [["400"]])
expect_fault(accelerators "its id is used twice" SET id [["h100_sxm"]])
expect_fault(accelerators "not in links.json" SET link_id [["string"]])
expect_fault(accelerators "listed as unpublished, but it has a value" SET unpublished [=[["bf16"]]=])
expect_fault(accelerators "but it has no value" SET approximate [=[["wats"]]=])
expect_fault(servers "not in accelerators.json" SET accelerator_id [["abacus"]])
expect_fault(servers "name is missing" REMOVE name)
expect_fault(links "confidence must be one of" SET confidence [["sure"]])
expect_fault(links "kind must be one of" SET kind [["rope"]])
expect_fault(everyday "date must be written as" SET date [["25/12/2026"]])
expect_fault(everyday "it needs a source" REMOVE sources)
