option(REAM_SIMD "Build the CPU's vector kernels if Highway is found" ON)
if(REAM_SIMD)
  find_package(hwy 1.0.3 CONFIG QUIET)
endif()

target_sources(ream_objects PRIVATE instruction_set.cpp)
if(NOT REAM_SIMD OR NOT hwy_FOUND)
  message(STATUS "Ream: the CPU gets plain loops, which are several times slower, since REAM_SIMD "
                 "is off or Highway was not found (libhwy-dev)")
  target_sources(ream_objects PRIVATE absent.cpp)
  return()
endif()
set(kernel_sources solvers.cpp products.cpp cholesky.cpp single_solvers.cpp vectors.cpp)
set_target_properties(hwy::hwy PROPERTIES IMPORTED_GLOBAL ON)
target_sources(ream_objects PRIVATE supported.cpp ${kernel_sources})
target_link_libraries(ream_objects PUBLIC hwy::hwy)
# Left to itself, GCC copies structs of vectors through memory in halves, which stalls the next load.
set_source_files_properties(${kernel_sources} TARGET_DIRECTORY ream_objects
  PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:--param=sra-max-scalarization-size-Ospeed=2048>)
