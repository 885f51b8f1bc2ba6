find_package(Threads REQUIRED)

ream_add_gtest(ream-test-ops
  sizes_test.cpp layouts_test.cpp gemm_test.cpp lu_test.cpp solve_test.cpp large_test.cpp
  values_test.cpp extents_test.cpp memory_test.cpp errors_test.cpp queue_test.cpp caller_test.cpp
  process_test.cpp stream_test.cpp devices_test.cpp valid_call.cpp
  CPU_SHARDS 2 GPU_SHARDS 16)
target_link_libraries(ream-test-ops PRIVATE Threads::Threads)

# Plays the scenes that need a process of their own.
add_executable(ream-test-scene scene.cpp)
target_link_libraries(ream-test-scene PRIVATE ream-test-support Threads::Threads)
add_dependencies(ream-test-ops ream-test-scene)
