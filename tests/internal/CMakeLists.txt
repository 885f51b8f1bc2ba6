# These programs link the library's objects, since the shared library exports only the C ABI.
function(add_internal_test name)
  add_executable(${name} ${ARGN})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name} PRIVATE ream_objects ream-test-main)
  ream_add_gtest_shards(${name} "" 1 "*")
endfunction()

add_internal_test(ream-test-internal overlap_test.cpp placement_test.cpp)

if(REAM_HAS_CUDA)
  target_sources(ream-test-internal PRIVATE disk_cache_test.cpp kernel_cases.cpp plan_test.cpp)

  # A program of its own, so that ctest shows it as skipped where NVRTC is absent.
  add_internal_test(ream-test-nvrtc compile_test.cpp kernel_cases.cpp vector_cases.cpp)
endif()

if(TARGET ream-tune)
  add_test(NAME tune.tables COMMAND ream-tune --table none)
  set_tests_properties(tune.tables PROPERTIES PASS_REGULAR_EXPRESSION
    "gemm_packed,gemm_shared,gemm_batch_first,lu_packed,lu_batch_first,solve_packed,solve_batch_first")
endif()
