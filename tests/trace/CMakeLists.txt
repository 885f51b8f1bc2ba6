if(NOT TARGET ream_cli)
  return()
endif()
find_package(Python3 3.10 QUIET COMPONENTS Interpreter)
if(NOT Python3_FOUND OR NOT TARGET ream-trace)
  message(STATUS "Ream: Python or CUPTI's headers were not found, so ream trace is not tested")
  return()
endif()

# The tests may run from a copy of the build folder alone, so all that they need goes into one
# folder of it. That is not lib/, where the stand-ins would hide the real libraries.
set(kit ${CMAKE_CURRENT_BINARY_DIR}/kit)
file(MAKE_DIRECTORY ${kit})
foreach(file gpu_test.py stand_in_test.py tracing.py ../../examples/stray_copies.f90)
  configure_file(${file} ${kit}/ COPYONLY)
endforeach()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${kit})
include_directories(SYSTEM ${REAM_CUDA_INCLUDE_DIR} ${REAM_CUPTI_INCLUDE_DIR})
add_compile_options($<$<COMPILE_LANGUAGE:C>:-Wall>)

function(add_trace_test name label script)
  add_test(NAME trace.${name} COMMAND Python3::Interpreter -B ${kit}/${script} ${ARGN})
  set_tests_properties(trace.${name} PROPERTIES
    ENVIRONMENT "REAM_PROGRAM=$<TARGET_FILE:ream_cli>;REAM_TRACE_KIT=${kit}"
    LABELS ${label} SKIP_RETURN_CODE 77 TIMEOUT 300)
endfunction()

function(add_stand_in target source name version)
  add_library(${target} SHARED ${source})
  target_link_libraries(${target} PRIVATE ${ARGN})
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name} SOVERSION ${version} LIBRARY_OUTPUT_DIRECTORY ${kit}/${name}
    SKIP_BUILD_RPATH ON)
endfunction()

add_stand_in(ream-test-trace-driver stand_in_driver.c cuda 1 ${CMAKE_DL_LIBS})
add_stand_in(ream-test-cupti stand_in_cupti.c cupti 13 ${CMAKE_DL_LIBS})

# With no run path, these get the real driver unless LD_LIBRARY_PATH names the stand-in.
find_package(Threads REQUIRED)
function(add_copier name)
  add_executable(${name} copier.c)
  target_link_libraries(${name} PRIVATE ream-test-trace-driver Threads::Threads)
  target_compile_options(${name} PRIVATE -O0 ${ARGN})
  target_link_options(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES SKIP_BUILD_RPATH ON)
endfunction()

add_copier(copier -g -fPIE -pie)
add_copier(copier-no-pie -g -no-pie)
add_copier(copier-no-lines -g0)

add_trace_test(stand_in cpu stand_in_test.py)
add_trace_test(driver_api.gpu gpu gpu_test.py DriverApi)

find_library(REAM_STATIC_CUDART cudart_static
             HINTS ${REAM_CUDA_INCLUDE_DIR}/.. PATH_SUFFIXES lib64 lib NO_DEFAULT_PATH)
mark_as_advanced(REAM_STATIC_CUDART)
if(REAM_STATIC_CUDART)
  add_executable(runtime-copier runtime_copier.c)
  target_compile_options(runtime-copier PRIVATE -O0 -g)
  target_link_libraries(runtime-copier PRIVATE
    ${REAM_STATIC_CUDART} Threads::Threads ${CMAKE_DL_LIBS} rt)
  set_target_properties(runtime-copier PROPERTIES LINKER_LANGUAGE CXX)
  add_trace_test(runtime_api.gpu gpu gpu_test.py RuntimeApi)
endif()

if(NOT TARGET ream::fortran)
  return()
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

ream_add_fortran_program(ream-test-warm-calls warm_calls.f90)
ream_fortran_warnings(ream-test-warm-calls)
target_compile_options(ream-test-warm-calls PRIVATE -O0 -g)
add_trace_test(warm_calls.gpu gpu gpu_test.py WarmCalls)

set(example ${PROJECT_SOURCE_DIR}/examples/stray_copies.f90)
ream_add_fortran_program(ream-example-stray-copies ${example})
ream_fortran_warnings(ream-example-stray-copies)
add_test(NAME trace.example.cpu COMMAND ream-example-stray-copies)
set_tests_properties(trace.example.cpu PROPERTIES LABELS cpu)
ream_add_offload_program(ream-example-stray-copies ${example})
if(REAM_OFFLOAD)
  target_compile_options(ream-example-stray-copies_offload PRIVATE -g)
  add_trace_test(example.gpu gpu gpu_test.py Example)
endif()
