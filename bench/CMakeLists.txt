if(NOT REAM_PROGRAMS)
  return()
endif()

if(TARGET ream::fortran)
  ream_add_fortran_program(ream-bench-latency latency.f90 latency_cuda.cpp shared_library.cpp)
  ream_fortran_warnings(ream-bench-latency)
  target_link_libraries(ream-bench-latency PRIVATE ${CMAKE_DL_LIBS})
endif()

find_package(CLI11 2 CONFIG QUIET)
find_package(nlohmann_json 3.9 CONFIG QUIET)
if(NOT CLI11_FOUND OR NOT nlohmann_json_FOUND)
  message(STATUS "Ream: ream-bench is not built: it needs CLI11 and nlohmann-json "
                 "(libcli11-dev and nlohmann-json3-dev)")
  return()
endif()
find_package(Threads REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)

set(commit_source ${CMAKE_CURRENT_BINARY_DIR}/commit.cpp)
add_custom_target(ream_bench_commit
  COMMAND ${CMAKE_COMMAND} -DSOURCE_DIR=${PROJECT_SOURCE_DIR} -DOUTPUT=${commit_source}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/write_commit.cmake
  BYPRODUCTS ${commit_source}
  COMMENT "Reading the git commit"
  VERBATIM)

# A library, so that the tests can put a faulty contender in Ream's place.
add_library(ream_bench_parts STATIC
  check.cpp cpu_device.cpp cublas_peer.cpp first_call.cpp gpu_device.cpp magma_peer.cpp
  options.cpp peers.cpp pointer_tables.cpp precompile.cpp problem.cpp process.cpp
  ream_contender.cpp results.cpp shared_library.cpp sweep.cpp workspace.cpp ${commit_source})
add_dependencies(ream_bench_parts ream_bench_commit)
target_include_directories(ream_bench_parts INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ream_bench_parts
  PUBLIC ream::ream
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json OpenMP::OpenMP_CXX Threads::Threads
          ${CMAKE_DL_LIBS})
# Neither is timed, and optimising their headers' templates would double the build.
set_source_files_properties(options.cpp results.cpp PROPERTIES COMPILE_OPTIONS -O0)

add_executable(ream-bench main.cpp)
target_link_libraries(ream-bench PRIVATE ream_bench_parts)
set_target_properties(ream-bench PROPERTIES INSTALL_RPATH ${REAM_PROGRAM_RPATH})
install(TARGETS ream-bench)
