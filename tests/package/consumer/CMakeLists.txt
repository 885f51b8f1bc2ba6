# A user's project in one language, so that Ream's package cannot lean on another being enabled.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES ${LANGUAGE})

if(LANGUAGE STREQUAL Fortran)
  find_package(ream ${VERSION} REQUIRED COMPONENTS fortran)
  add_executable(consumer main.f90)
  target_link_libraries(consumer PRIVATE ream::fortran)
else()
  find_package(ream ${VERSION} REQUIRED)
  add_executable(consumer $<IF:$<STREQUAL:${LANGUAGE},C>,main.c,main.cpp>)
  target_link_libraries(consumer PRIVATE ream::ream)
endif()
