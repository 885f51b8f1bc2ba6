if(NOT REAM_FORTRAN)
  return()
endif()

include(programs.cmake)

set(module_folder ${CMAKE_CURRENT_BINARY_DIR}/modules)
set(installed_module_folder ${CMAKE_INSTALL_INCLUDEDIR}/ream/fortran)

add_library(ream_fortran STATIC ream.f90)
add_library(ream::fortran ALIAS ream_fortran)
set_target_properties(ream_fortran PROPERTIES
  EXPORT_NAME fortran
  Fortran_MODULE_DIRECTORY ${module_folder}
  POSITION_INDEPENDENT_CODE ON)
target_include_directories(ream_fortran PUBLIC
  $<BUILD_INTERFACE:${module_folder}>
  $<INSTALL_INTERFACE:${installed_module_folder}>)
target_link_libraries(ream_fortran PUBLIC ream::ream)
ream_fortran_warnings(ream_fortran)
# The module only forwards its arguments, so a higher level costs compile time and gains nothing.
target_compile_options(ream_fortran PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)

install(TARGETS ream_fortran EXPORT ream-targets)
install(FILES ${module_folder}/ream.mod ream.f90 DESTINATION ${installed_module_folder})

add_custom_target(ream-fortran-generate
  COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/generate.sh
  COMMENT "Generating fortran/ream.f90 from its templates")
