# Only two headers are needed to build. Every CUDA library is loaded at run time.
set(REAM_CUDA_ROOT "" CACHE PATH "A CUDA toolkit, or a folder with its include/ and lib/")
if(REAM_CUDA)
  find_program(REAM_NVCC nvcc)
  cmake_path(GET REAM_NVCC PARENT_PATH nvcc_folder)
  find_path(REAM_CUDA_INCLUDE_DIR nvrtc.h
            HINTS ${REAM_CUDA_ROOT} ${CUDAToolkit_ROOT} ENV CUDA_HOME ENV CUDA_PATH ${nvcc_folder}/..
            PATHS /usr/local/cuda /opt/cuda PATH_SUFFIXES include)
  mark_as_advanced(REAM_NVCC REAM_CUDA_INCLUDE_DIR)
  if(EXISTS ${REAM_CUDA_INCLUDE_DIR}/cuda.h)
    file(STRINGS ${REAM_CUDA_INCLUDE_DIR}/cuda.h version_line REGEX "^#define CUDA_VERSION ")
    string(REGEX MATCH "[0-9]+" cuda_version "${version_line}")
  endif()
endif()

if(NOT REAM_CUDA OR NOT cuda_version GREATER_EQUAL 12000)
  message(STATUS "Ream: CPU-only, since REAM_CUDA is off or CUDA 12's or 13's headers were not found")
  set(REAM_HAS_CUDA OFF CACHE INTERNAL "")
  target_sources(ream_objects PRIVATE absent.cpp)
  return()
endif()
message(STATUS "Ream: GPU backend with the CUDA headers in ${REAM_CUDA_INCLUDE_DIR}")
set(REAM_HAS_CUDA ON CACHE INTERNAL "")

file(GLOB kernel_headers CONFIGURE_DEPENDS kernels/*.cuh)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/kernel_headers.cpp)
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} "-DFILES=${kernel_headers}" -DOUTPUT=${embedded}
          -P ${PROJECT_SOURCE_DIR}/cmake/embed_kernels.cmake
  DEPENDS ${kernel_headers} ${PROJECT_SOURCE_DIR}/cmake/embed_kernels.cmake
  COMMENT "Embedding the kernel templates" VERBATIM)
add_custom_target(ream_embedded_kernels DEPENDS ${embedded})
add_dependencies(ream_objects ream_embedded_kernels)

cmake_path(GET REAM_CUDA_INCLUDE_DIR PARENT_PATH cuda_root)
target_compile_definitions(ream_objects PRIVATE REAM_CUDA_ROOT="${cuda_root}")
target_include_directories(ream_objects SYSTEM PUBLIC ${REAM_CUDA_INCLUDE_DIR})
target_sources(ream_objects PRIVATE
  ${embedded}
  copy.cpp devices.cpp elementwise.cpp gemm.cpp reduce.cpp solvers.cpp staging.cpp warmup.cpp
  runtime/buffer.cpp runtime/caller.cpp runtime/compiler.cpp runtime/context.cpp runtime/cubins.cpp
  runtime/disk_cache.cpp runtime/driver.cpp runtime/kernel_table.cpp runtime/latch.cpp
  runtime/library.cpp runtime/locate.cpp runtime/memory.cpp runtime/profiler.cpp runtime/queue.cpp
  runtime/session.cpp runtime/stopwatch.cpp runtime/workspace.cpp
  sparse/indexes.cpp sparse/inspect.cpp sparse/spmv.cpp
  tuning/elementwise_plan.cpp tuning/formula_source.cpp tuning/gemm_choice.cpp tuning/gemm_plan.cpp
  tuning/general_plan.cpp tuning/measured.cpp tuning/mid_plan.cpp tuning/reduction_plan.cpp
  tuning/shape.cpp tuning/solver_plan.cpp tuning/source.cpp tuning/sparse_plan.cpp tuning/tiles.cpp
  vendor/chunks.cpp vendor/cublas.cpp vendor/cusolver.cpp vendor/factoring.cpp vendor/gemm.cpp
  vendor/solvers.cpp)
