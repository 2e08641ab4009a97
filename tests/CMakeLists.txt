find_package(Catch2 3 REQUIRED)

# The fits of speed, power and training, for scripts/fit and for the tests that repeat them.
add_library(coldplate_fitting fit/serving_fit.cpp fit/serving_errors.cpp fit/energy_fit.cpp fit/training_fit.cpp)
target_include_directories(coldplate_fitting PUBLIC fit)
target_compile_definitions(coldplate_fitting PUBLIC COLDPLATE_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(coldplate_fitting PUBLIC coldplate::estimate coldplate::chart)
coldplate_warnings(coldplate_fitting)
add_executable(coldplate_fit fit/main.cpp)
target_link_libraries(coldplate_fit PRIVATE coldplate_fitting)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS native/*.cpp)
add_executable(coldplate_tests ${sources} fuzz/targets.cpp)
target_include_directories(coldplate_tests PRIVATE native fuzz)
target_link_libraries(coldplate_tests PRIVATE coldplate::print coldplate_fitting Catch2::Catch2WithMain)
target_precompile_headers(coldplate_tests PRIVATE native/support.hpp <algorithm> <cmath>)
# Optimising assertions takes several times longer than running them.
target_compile_options(coldplate_tests PRIVATE -O0)
coldplate_warnings(coldplate_tests)
# Geometry is the exception.
file(GLOB geometry CONFIGURE_DEPENDS native/exhibits/*.cpp)
set_source_files_properties(${geometry} PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O1)
# In shards, to use every core. Each must see the tests in the same order.
foreach(shard RANGE 5)
  add_test(NAME native-${shard} COMMAND coldplate_tests --order decl --shard-count 6 --shard-index ${shard})
endforeach()

# A program written against the released headers must go on compiling, and printing what it did.
set(kept ${CMAKE_CURRENT_SOURCE_DIR}/data/kept/library)
file(GLOB kept_sources CONFIGURE_DEPENDS ${kept}/*.cpp)
add_executable(coldplate_kept ${kept_sources})
target_link_libraries(coldplate_kept PRIVATE coldplate::estimate)
target_compile_options(coldplate_kept PRIVATE -O0)
add_test(NAME kept-library COMMAND sh -c "\"$0\" | diff \"$1\" -" $<TARGET_FILE:coldplate_kept> ${kept}/expected.txt)

add_executable(coldplate_lab tools/lab.cpp native/worded.cpp)
target_include_directories(coldplate_lab PRIVATE native)
target_link_libraries(coldplate_lab PRIVATE coldplate::print)
coldplate_warnings(coldplate_lab)

# Linked only by scripts/fuzz. Its one file is compiled here all the same, for the linters.
add_library(coldplate_fuzz_main OBJECT fuzz/main.cpp)
target_compile_features(coldplate_fuzz_main PRIVATE cxx_std_20)
add_executable(coldplate_fuzz EXCLUDE_FROM_ALL fuzz/targets.cpp)
target_link_libraries(coldplate_fuzz PRIVATE coldplate_fuzz_main coldplate::print)
target_link_options(coldplate_fuzz PRIVATE -fsanitize=fuzzer)
