set(here ${CMAKE_CURRENT_SOURCE_DIR})

add_test(NAME package.exports
  COMMAND sh ${here}/exports.sh $<TARGET_FILE:ream> ${PROJECT_SOURCE_DIR}/include/ream/ream.h
    ${PROJECT_SOURCE_DIR}/include/ream/routines.h
          ${PROJECT_SOURCE_DIR}/include/ream/generated/operations.h)
add_executable(ream-test-released-abi released_abi.c)
target_link_libraries(ream-test-released-abi PRIVATE ream::ream)
add_test(NAME package.released_abi COMMAND ream-test-released-abi)
add_test(NAME package.soname
  COMMAND sh ${here}/linkage.sh soname $<TARGET_FILE:ream> ${PROJECT_VERSION_MAJOR})
add_test(NAME package.no_runtimes
  COMMAND sh ${here}/linkage.sh no_runtimes $<TARGET_FILE:ream>)

set(languages C CXX)
set(fortran_compiler "")
if(TARGET ream::fortran)
  list(APPEND languages Fortran)
  set(fortran_compiler ${CMAKE_Fortran_COMPILER})
endif()

function(add_user_test name script)
  add_test(NAME package.${name} COMMAND bash ${here}/${script} ${ARGN})
  set(environment
    CMAKE=${CMAKE_COMMAND} CPACK=${CMAKE_CPACK_COMMAND} CMAKE_GENERATOR=${CMAKE_GENERATOR}
    BUILD=${PROJECT_BINARY_DIR} BINDIR=${CMAKE_INSTALL_BINDIR} LIBDIR=${CMAKE_INSTALL_LIBDIR}
    VERSION=${PROJECT_VERSION}
    CC=${CMAKE_C_COMPILER} CXX=${CMAKE_CXX_COMPILER} FC=${fortran_compiler})
  set_tests_properties(package.${name} PROPERTIES
    ENVIRONMENT "${environment}" LABELS compile SKIP_RETURN_CODE 77 TIMEOUT 600)
endfunction()

# These take half a minute or more on one core, so they should start first.
function(add_long_user_test name)
  add_user_test(${name} ${ARGN})
  set_tests_properties(package.${name} PROPERTIES COST 100)
endfunction()

foreach(language IN LISTS languages)
  add_user_test(cmake.${language} installed.sh cmake ${language})
  add_user_test(pkg_config.${language} installed.sh pkg_config ${language})
endforeach()
if(PROJECT_IS_TOP_LEVEL)
  add_user_test(archive archive.sh ${languages})
endif()
add_long_user_test(fetch_content fetch_content.sh)
foreach(compiler flang-22 gfortran-9 ifx)
  add_long_user_test(${compiler} other_compiler.sh ${compiler})
endforeach()
add_long_user_test(cmake.other_compiler other_compiler_cmake.sh)
if(TARGET ream::fortran)
  add_long_user_test(fpm fpm.sh)
  add_user_test(cmake.nvhpc nvhpc.sh)
endif()

if(TARGET ream_cli)
  add_user_test(ream installed.sh program ream info)
endif()
if(TARGET ream-bench)
  add_user_test(ream-bench installed.sh program ream-bench --help)
endif()
