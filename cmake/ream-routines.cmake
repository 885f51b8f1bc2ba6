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
  set(definitions "$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>")
  set(folders "$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>")
  set(inputs "")
  foreach(file IN LISTS arg_UNPARSED_ARGUMENTS)
    cmake_path(ABSOLUTE_PATH file NORMALIZE)
    target_sources(${target} PRIVATE "${file}")
    if(file MATCHES "[.]F(90|95|03|08)$")
      # The compiler's marks of lines stay in the text, so messages still name the user's file.
      string(MD5 tag "${file}")
      set(plain "${folder}/${tag}.f90")
      set(depfile "")
      set(list_includes "")
      if(CMAKE_Fortran_COMPILER_ID STREQUAL "GNU")
        # gfortran lists included files only in a pass that needs the modules, so its C half does.
        set(depfile DEPFILE "${plain}.d")
        set(list_includes COMMAND ${CMAKE_Fortran_COMPILER} -x c -traditional-cpp -w -M -MQ "${plain}" -MF "${plain}.d"
          -D__GFORTRAN__ "$<$<BOOL:${definitions}>:-D$<JOIN:${definitions},;-D>>" "$<$<BOOL:${folders}>:-I$<JOIN:${folders},;-I>>" "${file}")
      endif()
      separate_arguments(flags NATIVE_COMMAND "${CMAKE_Fortran_FLAGS}")
      add_custom_command(OUTPUT "${plain}"
        COMMAND ${CMAKE_Fortran_COMPILER} ${flags} "$<TARGET_PROPERTY:${target},COMPILE_OPTIONS>" -E
          "$<$<BOOL:${definitions}>:-D$<JOIN:${definitions},;-D>>" "$<$<BOOL:${folders}>:-I$<JOIN:${folders},;-I>>" "${file}" > "${plain}"
        ${list_includes} ${depfile} DEPENDS "${file}" COMMAND_EXPAND_LISTS VERBATIM)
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
