find_package(Python3 3.10 QUIET COMPONENTS Interpreter)
if(NOT Python3_FOUND)
  message(STATUS "Ream: Python was not found, so the scripts are not tested")
  return()
endif()

foreach(script check_includes setup stage)
  add_test(NAME scripts.${script}
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${script}_test.py)
  set_tests_properties(scripts.${script} PROPERTIES LABELS compile TIMEOUT 300)
endforeach()
set_property(TEST scripts.stage PROPERTY
  ENVIRONMENT CMAKE_GENERATOR=${CMAKE_GENERATOR} CC=${CMAKE_C_COMPILER})
