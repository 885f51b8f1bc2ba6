if(NOT REAM_PROGRAMS)
  return()
endif()

find_package(CLI11 2 CONFIG QUIET)
if(NOT CLI11_FOUND)
  message(STATUS "Ream: CLI11 was not found (libcli11-dev), so the ream program is not built")
  return()
endif()

add_executable(ream_cli main.cpp info.cpp)
target_link_libraries(ream_cli PRIVATE ream::ream CLI11::CLI11)
# Nothing here is hot, and optimising CLI11 would triple the time to compile.
target_compile_options(ream_cli PRIVATE -O0)
set_target_properties(ream_cli PROPERTIES OUTPUT_NAME ream INSTALL_RPATH ${REAM_PROGRAM_RPATH})
install(TARGETS ream_cli)

include(trace/trace.cmake)
