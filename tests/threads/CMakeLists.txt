find_package(Threads REQUIRED)
add_executable(ream-test-threads threads_test.c)
target_link_libraries(ream-test-threads PRIVATE ream::ream Threads::Threads ${CMAKE_DL_LIBS})

function(add_threads_test name scene runtime)
  add_test(NAME threads.${name} COMMAND ream-test-threads ${scene} ${runtime})
  set_tests_properties(threads.${name} PROPERTIES
    ENVIRONMENT "OPENBLAS_NUM_THREADS=1;${ARGN}" SKIP_RETURN_CODE 77 TIMEOUT 120)
endfunction()

add_threads_test(own own none OMP_NUM_THREADS=3,2)
add_threads_test(stalled stalled none OMP_NUM_THREADS=2)
add_threads_test(blas blas none)
foreach(runtime libgomp.so.1 libomp.so.5 libiomp5.so)
  string(REGEX REPLACE "[.].*" "" name ${runtime})
  add_threads_test(borrowed.${name} borrowed ${runtime} OMP_NUM_THREADS=3)
endforeach()
add_threads_test(bound bound libgomp.so.1 OMP_NUM_THREADS=2 OMP_PROC_BIND=true)
