add_test(NAME package.exports
  COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/exports.sh
          $<TARGET_FILE:ream> ${PROJECT_SOURCE_DIR}/include/ream/ream.h)

function(add_installed_test name)
  add_test(NAME package.${name} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/installed.sh ${ARGN})
  set(environment
    CMAKE=${CMAKE_COMMAND} CMAKE_GENERATOR=${CMAKE_GENERATOR} BUILD=${PROJECT_BINARY_DIR}
    BINDIR=${CMAKE_INSTALL_BINDIR} LIBDIR=${CMAKE_INSTALL_LIBDIR} VERSION=${PROJECT_VERSION}
    CC=${CMAKE_C_COMPILER} CXX=${CMAKE_CXX_COMPILER} FC=${CMAKE_Fortran_COMPILER})
  set_tests_properties(package.${name} PROPERTIES
    ENVIRONMENT "${environment}" LABELS compile SKIP_RETURN_CODE 77 TIMEOUT 300)
endfunction()

set(languages C CXX)
if(TARGET ream::fortran)
  list(APPEND languages Fortran)
  add_installed_test(fortran_source fortran_source)
endif()
foreach(language IN LISTS languages)
  add_installed_test(cmake.${language} cmake ${language})
  add_installed_test(pkg_config.${language} pkg_config ${language})
endforeach()

if(TARGET ream_cli)
  add_installed_test(ream program ream info)
endif()
if(TARGET ream-bench)
  add_installed_test(ream-bench program ream-bench --help)
endif()
