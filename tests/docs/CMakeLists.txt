find_package(Python3 3.10 QUIET COMPONENTS Interpreter)
if(NOT Python3_FOUND)
  message(STATUS "Ream: Python was not found, so the manual's samples are not tested")
  return()
endif()

# The samples are compiled by their tests, so that editing a page neither starts nor breaks a build.
function(add_docs_test name script)
  add_test(NAME docs.${name}
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${script}_test.py ${ARGN})
  set_tests_properties(docs.${name} PROPERTIES
    ENVIRONMENT "REAM_DEVICE=cpu;ACC_DEVICE_TYPE=host;OMP_TARGET_OFFLOAD=disabled;OMP_NUM_THREADS=1"
    LABELS compile
    SKIP_RETURN_CODE 77
    TIMEOUT 600)
endfunction()

# add_compiled_samples(KIND LANGUAGE flag...)
function(add_compiled_samples kind language)
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_${language}_FLAGS}")
  if(CMAKE_${language}_COMPILER_ID STREQUAL GNU)
    list(APPEND flags -Wall)
    if(REAM_WERROR)
      list(APPEND flags -Werror)
    endif()
  endif()
  add_docs_test(${kind} samples ${kind} ${CMAKE_${language}_COMPILER} ${flags} ${ARGN}
    -I${PROJECT_SOURCE_DIR}/include
    $<TARGET_LINKER_FILE:ream::ream> -Wl,-rpath,$<TARGET_FILE_DIR:ream::ream>)
endfunction()

function(add_skipped_samples kind reason)
  add_docs_test(${kind} samples "--skip=${reason}" ${kind})
endfunction()

add_docs_test(harness harness ${CMAKE_CXX_COMPILER})
add_docs_test(links links)
add_docs_test(messages messages)
add_compiled_samples(c C -std=c99 -pedantic)
add_compiled_samples(cpp CXX -std=c++20 -Wextra)

if(TARGET ream::fortran)
  set(fortran_flags
    -I$<TARGET_PROPERTY:ream::fortran,Fortran_MODULE_DIRECTORY> $<TARGET_FILE:ream::fortran>)
  if(CMAKE_Fortran_COMPILER_ID STREQUAL GNU)
    list(APPEND fortran_flags -std=f2008 -fcheck=bounds -fopenacc -fopenmp -foffload=disable)
  endif()
  # The tutorial starts from a loop that calls LAPACK.
  find_package(LAPACK REQUIRED)
  add_compiled_samples(fortran Fortran ${fortran_flags} ${LAPACK_LIBRARIES})
  if(TARGET ream::program)
    set_property(TEST docs.fortran APPEND PROPERTY ENVIRONMENT REAM_PROGRAM=$<TARGET_FILE:ream::program>)
  endif()
  find_package(MPI QUIET COMPONENTS Fortran)
else()
  add_skipped_samples(fortran "the Fortran module is not built")
endif()

# The tutorial's last module also runs on a GPU, with its main program.
if(TARGET ream::fortran AND REAM_OFFLOAD)
  set(page ${PROJECT_SOURCE_DIR}/docs/tutorial.md)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
  file(READ ${page} text)
  string(REGEX MATCH "module reactions\n[^`]*acc host_data[^`]*" module "${text}")
  string(REGEX MATCH "program main\n[^`]*! prints: ([^\n]*)[^`]*" main "${text}")
  string(REPLACE " " " +" numbers "${CMAKE_MATCH_1}")
  file(CONFIGURE OUTPUT tutorial.f90 CONTENT "@module@@main@" @ONLY)
  ream_add_offload_program(ream-test-tutorial ${CMAKE_CURRENT_BINARY_DIR}/tutorial.f90)
  add_test(NAME docs.tutorial_offload.gpu
    COMMAND sh ${PROJECT_BINARY_DIR}/tests/fortran/on_gpu.sh
            $<TARGET_FILE:ream-test-fortran-count_gpus> $<TARGET_FILE:ream-test-tutorial_offload>)
  # With the device named, OpenACC cannot fall back to the host.
  set_tests_properties(docs.tutorial_offload.gpu PROPERTIES
    ENVIRONMENT ACC_DEVICE_TYPE=nvidia
    PASS_REGULAR_EXPRESSION "^ +${numbers}\n$"
    LABELS gpu
    SKIP_RETURN_CODE 77
    TIMEOUT 600)
endif()

if(MPI_Fortran_FOUND AND MPI_Fortran_HAVE_F08_MODULE)
  list(TRANSFORM MPI_Fortran_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE mpi_includes)
  add_compiled_samples(mpi Fortran ${fortran_flags} ${mpi_includes} ${MPI_Fortran_LIBRARIES})
  # For Open MPI: one process, with no launcher and no network.
  set_property(TEST docs.mpi APPEND PROPERTY ENVIRONMENT
    OMPI_MCA_ess_singleton_isolated=1 OMPI_MCA_pml=ob1 OMPI_MCA_btl=self)
else()
  add_skipped_samples(mpi "MPI's mpi_f08 module was not found (libopenmpi-dev)")
endif()

if(REAM_HAS_CUDA AND EXISTS ${REAM_CUDA_INCLUDE_DIR}/cublas_v2.h)
  foreach(library cublas cudart)
    find_library(${library} ${library} NO_CACHE
                 HINTS ${REAM_CUDA_INCLUDE_DIR}/.. PATH_SUFFIXES lib64 lib NO_DEFAULT_PATH)
  endforeach()
endif()
if(cublas AND cudart)
  add_compiled_samples(cuda CXX -std=c++20 -isystem ${REAM_CUDA_INCLUDE_DIR} ${cublas} ${cudart})
else()
  add_skipped_samples(cuda "the CUDA toolkit's cuBLAS and run time were not found")
endif()

if(TARGET ream_python)
  add_docs_test(python samples python ${REAM_PYTHON_EXECUTABLE})
  set_property(TEST docs.python APPEND PROPERTY ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
else()
  add_skipped_samples(python "the Python package is not built")
endif()
