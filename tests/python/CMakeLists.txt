if(NOT TARGET ream_python)
  add_test(NAME python COMMAND sh -c "echo 'Skipped: the Python package was not built'; exit 77")
  set_tests_properties(python PROPERTIES SKIP_RETURN_CODE 77)
  return()
endif()

# In the build folder, so that scripts/stage takes them along.
set(suite ${CMAKE_CURRENT_BINARY_DIR}/suite)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.py *.ini)
foreach(source IN LISTS sources)
  configure_file(${source} ${suite}/${source} COPYONLY)
endforeach()

function(add_python_test name label selection)
  add_test(NAME python.${name} COMMAND ${REAM_PYTHON_EXECUTABLE} -m pytest ${suite} -k ${selection})
  set_tests_properties(python.${name} PROPERTIES
    ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;REAM_SHARED_DIR=${REAM_SHARED_DIR}"
    LABELS ${label} SKIP_RETURN_CODE 77 TIMEOUT 600 COST 100)
endfunction()

add_python_test(numpy cpu "not (gpu or torch or jax or routine)")
add_python_test(routines cpu "routine and not (gpu or torch or jax)")
add_python_test(torch cpu "torch and not gpu")
add_python_test(jax cpu "jax and not gpu")
foreach(library cupy torch jax numba)
  add_python_test(${library}.gpu gpu "${library} and gpu")
endforeach()
