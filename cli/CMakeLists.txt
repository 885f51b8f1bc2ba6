if(NOT REAM_PROGRAMS)
  return()
endif()

find_package(CLI11 2 CONFIG QUIET)
if(NOT CLI11_FOUND)
  message(STATUS "Ream: CLI11 was not found (libcli11-dev), so the ream program is not built")
  return()
endif()

add_executable(ream_cli main.cpp)
target_link_libraries(ream_cli PRIVATE ream::ream CLI11::CLI11)

# A relative run path, so that the installed tree can be moved.
file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(ream_cli PROPERTIES OUTPUT_NAME ream INSTALL_RPATH "$ORIGIN/${bin_to_lib}")
install(TARGETS ream_cli)
