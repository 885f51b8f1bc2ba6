# A program of its own, so that its children are forked from a process that has done nothing else.
ream_add_gtest(ream-test-limits limits_test.cpp)
target_link_libraries(ream-test-limits PRIVATE ream-test-valid-call)
if(TARGET ream_cli)
  target_compile_definitions(ream-test-limits PRIVATE REAM_HAS_CLI)
  add_dependencies(ream-test-limits ream_cli)
endif()
