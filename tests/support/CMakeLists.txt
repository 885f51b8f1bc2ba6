add_library(ream-test-main STATIC main.cpp)
target_link_libraries(ream-test-main PUBLIC GTest::gtest)

add_library(ream-test-support STATIC gpu.cpp)
target_include_directories(ream-test-support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(ream-test-support PUBLIC ream::ream GTest::gtest)
