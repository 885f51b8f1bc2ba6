add_library(ream-test-main STATIC main.cpp)
target_link_libraries(ream-test-main PUBLIC GTest::gtest)

add_library(ream-test-support STATIC
  array.cpp checks.cpp driver.cpp fixture.cpp gpu.cpp lapack.cpp memory.cpp process.cpp
  reference.cpp run.cpp values.cpp)
target_include_directories(ream-test-support PUBLIC ${PROJECT_SOURCE_DIR}/tests)

# The same LAPACK as the library's: src/ has left the location in the cache.
find_package(LAPACK REQUIRED)
target_link_libraries(ream-test-support
  PUBLIC ream::ream GTest::gtest
  PRIVATE LAPACK::LAPACK ${CMAKE_DL_LIBS})
