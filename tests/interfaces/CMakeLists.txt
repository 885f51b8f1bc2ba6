ream_add_gtest(ream-test-interfaces
  cpp_batch_test.cpp cpp_operations_test.cpp cpp_routines_test.cpp cpp_vectors_test.cpp cpp_views_test.cpp
  mtx_output_test.cpp mtx_parse_test.cpp mtx_shared_test.cpp
  GPU_SHARDS 1)
if(TARGET ream_cli)
  target_sources(ream-test-interfaces PRIVATE cli_test.cpp)
  # The tests preload these two into the program, beside which they lie.
  add_library(ream-test-idle-gemm MODULE ../bench/idle_gemm.cpp)
  add_library(ream-test-no-vendor MODULE no_vendor_libraries.cpp)
  target_link_libraries(ream-test-idle-gemm PRIVATE ream::ream)
  target_link_libraries(ream-test-no-vendor PRIVATE ${CMAKE_DL_LIBS})
  set_target_properties(ream-test-idle-gemm ream-test-no-vendor PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  add_dependencies(ream-test-interfaces ream_cli ream-test-idle-gemm ream-test-no-vendor)
endif()

# Few machines have a decimal-comma locale installed, but most can compile one.
set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
if(NOT EXISTS ${locales})
  file(MAKE_DIRECTORY ${locales})
  execute_process(COMMAND localedef -i de_DE -f UTF-8 ${locales}/de_DE.UTF-8 OUTPUT_QUIET ERROR_QUIET)
endif()
set_property(TEST ream-test-interfaces.cpu APPEND PROPERTY ENVIRONMENT LOCPATH=${locales})

# A program of its own, because it replaces operator new.
ream_add_gtest(ream-test-allocation cpp_allocation_test.cpp)

add_executable(ream-test-c99 c99_test.c)
target_link_libraries(ream-test-c99 PRIVATE ream::ream)
set_target_properties(ream-test-c99 PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_compile_options(ream-test-c99 PRIVATE -Wall -Wextra -pedantic-errors)
add_test(NAME ream-test-c99 COMMAND ream-test-c99)

# The file builds as it stands, and each numbered mistake in it must fail with its own message.
add_library(ream-test-mistakes OBJECT cpp_mistakes.cpp)
target_link_libraries(ream-test-mistakes PRIVATE ream::ream)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cpp_mistakes.cpp)
file(STRINGS cpp_mistakes.cpp mistakes REGEX "MISTAKE == ")
foreach(mistake IN LISTS mistakes)
  string(REGEX MATCH "== ([0-9]+) +// (.*)" matched "${mistake}")
  set(entry ream-test-mistakes.${CMAKE_MATCH_1})
  add_test(NAME ${entry}
    COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only -I${PROJECT_SOURCE_DIR}/include
            -DMISTAKE=${CMAKE_MATCH_1} ${CMAKE_CURRENT_SOURCE_DIR}/cpp_mistakes.cpp)
  set_tests_properties(${entry} PROPERTIES
    LABELS compile PASS_REGULAR_EXPRESSION "static.assert[^\n]*${CMAKE_MATCH_2}")
endforeach()
