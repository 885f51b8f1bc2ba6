# Programs of their own: one measures its whole process, and the other replaces operator new.
ream_add_gtest(ream-test-soak soak_test.cpp GPU_SHARDS 1)
ream_add_gtest(ream-test-exhaustion exhaustion_test.cpp GPU_SHARDS 1)
foreach(program ream-test-soak ream-test-exhaustion)
  target_link_libraries(${program} PRIVATE ream-test-valid-call)
endforeach()
