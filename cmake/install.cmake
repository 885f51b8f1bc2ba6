# What lets other builds find an installed Ream. No file holds the prefix, so the tree can be moved.
include(CMakePackageConfigHelpers)

function(ream_install_pkg_config name)
  file(RELATIVE_PATH pc_to_include
    ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(cmake/${name}.pc.in cmake/${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/cmake/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ream)
install(EXPORT ream-targets NAMESPACE ream:: DESTINATION ${package_folder})
ream_install_pkg_config(ream)
set(module_compiler none)
if(REAM_FORTRAN)
  ream_install_pkg_config(ream-fortran)
  install(EXPORT ream-fortran-targets NAMESPACE ream:: DESTINATION ${package_folder})
  set(module_compiler "${CMAKE_Fortran_COMPILER_ID} ${CMAKE_Fortran_COMPILER_VERSION}")
endif()
configure_package_config_file(cmake/ream-config.cmake.in cmake/ream-config.cmake
  INSTALL_DESTINATION ${package_folder} PATH_VARS REAM_FORTRAN_FOLDER NO_SET_AND_CHECK_MACRO)
write_basic_package_version_file(cmake/ream-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/cmake/ream-config.cmake
              ${PROJECT_BINARY_DIR}/cmake/ream-config-version.cmake
              cmake/ream-fortran-module.cmake cmake/ream-preprocess.cmake
              cmake/ream-routines.cmake
        DESTINATION ${package_folder})
