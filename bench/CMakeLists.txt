if(NOT REAM_PROGRAMS)
  return()
endif()

if(TARGET ream::fortran)
  ream_add_fortran_program(ream-bench-latency latency.f90 latency_cuda.cpp cuda_libraries.cpp
    shared_library.cpp)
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
  check.cpp cpu_device.cpp cpu_sweep.cpp cpu_threads.cpp cpu_timer.cpp cublas_peer.cpp
  cuda_libraries.cpp cusolver_peer.cpp definite_matrices.cpp device_timer.cpp eigen_module.cpp
  eigen_peer.cpp faults.cpp first_call.cpp gpu_device.cpp libxsmm_peer.cpp magma.cpp magma_peer.cpp
  member_reader.cpp openblas_peer.cpp options.cpp peers.cpp pointer_tables.cpp precompile.cpp
  problem.cpp process.cpp ream_contender.cpp ream_queue.cpp results.cpp shared_library.cpp
  streaming_floor.cpp sweep.cpp workspace.cpp
  apps/app_suite.cpp apps/app_timer.cpp apps/cublas_products.cpp apps/magma_products.cpp
  apps/openblas_products.cpp apps/product_peers.cpp apps/product_tables.cpp apps/products.cpp
  apps/ream_products.cpp apps/system_job.cpp apps/workloads.cpp
  vectors/cublas_vectors.cpp vectors/cusparse_peer.cpp vectors/eigen_sparse.cpp
  vectors/openblas_vectors.cpp vectors/pattern.cpp vectors/ream_vectors.cpp vectors/reference.cpp
  vectors/vector_arrays.cpp vectors/vector_job.cpp vectors/vector_problem.cpp
  vectors/vector_sweep.cpp vectors/vector_timer.cpp
  ${commit_source})
add_dependencies(ream_bench_parts ream_bench_commit)
target_include_directories(ream_bench_parts PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ream_bench_parts
  PUBLIC ream::ream
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json OpenMP::OpenMP_CXX Threads::Threads
          ${CMAKE_DL_LIBS})
# Neither is timed, and optimising their headers' templates would double the build.
set_source_files_properties(options.cpp results.cpp PROPERTIES COMPILE_OPTIONS -O0)
# A slow floor would flatter Ream, whatever the build type.
set_source_files_properties(streaming_floor.cpp PROPERTIES COMPILE_OPTIONS "-O3;-funroll-loops")

add_subdirectory(eigen)

# LIBXSMM refers to BLAS. Its own stubs for that must stay out: they would replace Ream's BLAS.
find_package(BLAS QUIET)
find_path(REAM_LIBXSMM_INCLUDE_DIR libxsmm_frontend.h)
find_library(REAM_LIBXSMM_LIBRARY xsmm)
if(REAM_LIBXSMM_INCLUDE_DIR AND REAM_LIBXSMM_LIBRARY AND BLAS_FOUND AND NOT CMAKE_CROSSCOMPILING)
  set_source_files_properties(libxsmm_peer.cpp PROPERTIES COMPILE_DEFINITIONS REAM_HAS_LIBXSMM)
  target_include_directories(ream_bench_parts SYSTEM PRIVATE ${REAM_LIBXSMM_INCLUDE_DIR})
  target_link_libraries(ream_bench_parts PRIVATE ${REAM_LIBXSMM_LIBRARY} BLAS::BLAS)
endif()

add_executable(ream-bench main.cpp)
target_link_libraries(ream-bench PRIVATE ream_bench_parts)
set_target_properties(ream-bench PROPERTIES INSTALL_RPATH ${REAM_PROGRAM_RPATH})
# Optional, so that what scripts/demo built can be installed.
install(TARGETS ream-bench OPTIONAL)
