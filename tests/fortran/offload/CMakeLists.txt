# ---- Ream beside the caller's own kernels --------------------------------------------------------

# Without offload the directives are comments, and the same programs must pass on the CPU.
ream_add_offload_program(ream-test-fortran-openacc openacc.f90)
ream_add_offload_program(ream-test-fortran-openmp OPENMP openmp.f90)
foreach(model openacc openmp)
  add_test_program(${model} ${model}.f90)
  add_cpu_test(${model} $<TARGET_FILE:ream-test-fortran-${model}> ream_first)
  if(REAM_OFFLOAD)
    set(program ream-test-fortran-${model}_offload)
    target_link_libraries(${program} PRIVATE ream-test-fortran-checks)
    foreach(order ream_first runtime_first)
      add_gpu_test(${model}_offload.${order} $<TARGET_FILE:${program}> ${order})
    endforeach()
  endif()
endforeach()

# ---- Host arrays that are also mapped ------------------------------------------------------------

if(CMAKE_Fortran_COMPILER_ID STREQUAL GNU)
  execute_process(COMMAND ${CMAKE_Fortran_COMPILER} -print-file-name=libgomp-plugin-nvptx.so.1
                  OUTPUT_VARIABLE plugin OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
if(NOT IS_ABSOLUTE "${plugin}" OR NOT REAM_HAS_CUDA)
  add_skipped_test(mapped "it needs gfortran, libgomp-plugin-nvptx1 and the GPU backend")
  return()
endif()

# The stand-in has every name in cuda.h, since Ream and GCC each refuse a driver that lacks one of
# theirs. It stays out of lib/, where other programs would find it.
file(READ ${REAM_CUDA_INCLUDE_DIR}/cuda.h header)
string(REGEX MATCHALL "[ (\n]cu[A-Z][A-Za-z0-9_]+" names "${header}")
list(TRANSFORM names REPLACE "^.(.*)" "__attribute__((weak)) int \\1(void) { return 0@end@ }")
list(REMOVE_DUPLICATES names)
list(JOIN names "\n" definitions)
set(end ";")
file(CONFIGURE OUTPUT idle_driver.c CONTENT "${definitions}\n" @ONLY)
add_library(ream-test-driver SHARED stand_in_driver.c ${CMAKE_CURRENT_BINARY_DIR}/idle_driver.c)
set_target_properties(ream-test-driver PROPERTIES
  OUTPUT_NAME cuda SUFFIX .so.1 LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/stand_in)
target_compile_options(ream-test-driver PRIVATE -O0)

configure_file(mapped.sh mapped.sh COPYONLY)
foreach(model openacc openmp)
  set(program ream-test-fortran-mapped_${model})
  add_test_program(mapped_${model} mapped_${model}.f90 mapped.f90 own_context.c)
  # Both flags, as many programs have. These have no kernels, so they need no offload compiler.
  target_compile_options(${program} PRIVATE $<$<COMPILE_LANGUAGE:Fortran>:-fopenacc -fopenmp>)
  target_link_options(${program} PRIVATE -fopenacc -fopenmp)
  target_link_libraries(${program} PRIVATE ${CMAKE_DL_LIBS})
  add_dependencies(${program} ream-test-driver)
  set(command sh ${CMAKE_CURRENT_BINARY_DIR}/mapped.sh $<TARGET_FILE:${program}> ${model})
  add_cpu_test(mapped_${model} ${command} $<TARGET_FILE:ream-test-driver>)
  if(REAM_OFFLOAD)
    add_gpu_test(mapped_${model} ${command})
  endif()
endforeach()

# GCC's OpenACC cannot run a kernel with a static runtime, but its OpenMP can.
execute_process(COMMAND ${CMAKE_Fortran_COMPILER} -print-file-name=libgomp.a
                OUTPUT_VARIABLE archive OUTPUT_STRIP_TRAILING_WHITESPACE)
if(IS_ABSOLUTE "${archive}")
  set(program ream-test-fortran-mapped_static)
  add_test_program(mapped_static mapped_openmp.f90 mapped.f90 own_context.c)
  target_compile_options(${program} PRIVATE $<$<COMPILE_LANGUAGE:Fortran>:-fopenmp>)
  target_link_libraries(${program} PRIVATE ${archive} ${CMAKE_DL_LIBS})
  add_dependencies(${program} ream-test-driver)
  set(command sh ${CMAKE_CURRENT_BINARY_DIR}/mapped.sh $<TARGET_FILE:${program}> openmp)
  add_cpu_test(mapped_static ${command} $<TARGET_FILE:ream-test-driver>)
  if(REAM_OFFLOAD)
    add_gpu_test(mapped_static ${command})
  endif()
endif()
