# Adds the command that preprocesses a file as its target would. Flags may depend on the language,
# which a custom command does not have, so they reach it through a file.
function(ream_preprocess target file plain)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" configuration)
  get_source_file_property(own "${file}" TARGET_DIRECTORY ${target} COMPILE_DEFINITIONS)
  string(REPLACE NOTFOUND "" own "${own}")
  file(GENERATE OUTPUT "${plain}.$<CONFIG>.cmake" CONTENT "
    set(compiler [==[${CMAKE_Fortran_COMPILER}]==])
    set(flags [==[${CMAKE_Fortran_FLAGS} ${CMAKE_Fortran_FLAGS_${configuration}}]==])
    set(options [==[$<TARGET_PROPERTY:${target},COMPILE_OPTIONS>]==])
    set(definitions [==[$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>;${own}]==])
    set(folders [==[$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>]==])"
    CONDITION $<COMPILE_LANGUAGE:Fortran> TARGET ${target})
  add_custom_command(OUTPUT "${plain}"
    COMMAND ${CMAKE_COMMAND} "-DSETTINGS=${plain}.$<CONFIG>.cmake" "-DINPUT=${file}" "-DOUTPUT=${plain}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ream-preprocess.cmake"
    DEPENDS "${file}" "${plain}.$<CONFIG>.cmake"
    DEPFILE "${plain}.d"
    VERBATIM)
endfunction()

# ream_add_routines(TARGET FILE... [REAL 8] [INTEGER 8])
#
# Adds Fortran files to a target, along with the modules that `ream generate` writes for their marked
# routines. REAL and INTEGER give the bytes of the default kinds, if the target's flags change those.
function(ream_add_routines target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "REAL;INTEGER" "")
  if(NOT TARGET ream::program)
    message(FATAL_ERROR "ream_add_routines needs the ream program. Build Ream with "
                        "REAM_PROGRAMS=ON, and with CLI11 and nlohmann-json installed.")
  endif()
  if(NOT arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "ream_add_routines(${target}) needs at least one file")
  endif()
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/ream_routines/${target}")
  set(inputs "")
  foreach(file IN LISTS arg_UNPARSED_ARGUMENTS)
    cmake_path(ABSOLUTE_PATH file NORMALIZE)
    target_sources(${target} PRIVATE "${file}")
    if(file MATCHES "[.]F(90|95|03|08)$")
      string(MD5 tag "${file}")
      set(plain "${folder}/${tag}.f90")
      ream_preprocess(${target} "${file}" "${plain}")
      set(file "${plain}")
    endif()
    list(APPEND inputs "${file}")
  endforeach()

  set(options "")
  foreach(kind REAL INTEGER)
    if(arg_${kind})
      string(TOLOWER --${kind} option)
      list(APPEND options ${option} ${arg_${kind}})
    endif()
  endforeach()
  list(GET arg_UNPARSED_ARGUMENTS 0 first)
  cmake_path(GET first STEM stem)
  set(output "${folder}/${stem}_batched.f90")
  file(MAKE_DIRECTORY "${folder}")
  add_custom_command(OUTPUT "${output}"
    COMMAND ream::program generate ${inputs} ${options} -o "${output}"
    DEPENDS ${inputs} ream::program VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  # This is target_link_libraries without its rule that a target's calls all have a keyword or none.
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES ream::fortran)
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES ream::fortran)
  set_source_files_properties("${output}" TARGET_DIRECTORY ${target} PROPERTIES Fortran_PREPROCESS OFF)
  if(CMAKE_Fortran_COMPILER_ID MATCHES "^(NVHPC|PGI)$")
    include(CheckFortranCompilerFlag)
    check_fortran_compiler_flag(-Mnotarget_temps REAM_HAS_NOTARGET_TEMPS)
    if(REAM_HAS_NOTARGET_TEMPS)
      set_source_files_properties("${output}" TARGET_DIRECTORY ${target} PROPERTIES COMPILE_OPTIONS -Mnotarget_temps)
    endif()
  endif()
endfunction()
