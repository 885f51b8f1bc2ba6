# The script that ream_preprocess runs. The compiler's marks of lines stay in the output, so messages
# still name the user's file, and they also say which files were included.
cmake_minimum_required(VERSION 3.22)
include("${SETTINGS}")

separate_arguments(arguments NATIVE_COMMAND "${flags}")
foreach(option IN LISTS options)
  if(option MATCHES "^SHELL:(.*)")
    separate_arguments(option NATIVE_COMMAND "${CMAKE_MATCH_1}")
  endif()
  list(APPEND arguments ${option})
endforeach()
list(FILTER definitions EXCLUDE REGEX "^$")
list(FILTER folders EXCLUDE REGEX "^$")
list(TRANSFORM definitions PREPEND -D)
list(TRANSFORM folders PREPEND -I)
execute_process(COMMAND "${compiler}" ${arguments} ${definitions} ${folders} -w -E "${INPUT}"
  OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)

string(REGEX MATCHALL "\n#(line)? [0-9]+ \"/[^\"]*" included "\n${text}")
list(TRANSFORM included REPLACE "^[^\"]*\"" "")
list(REMOVE_DUPLICATES included)
set(rule "${OUTPUT}:" ${included})
list(TRANSFORM rule REPLACE " " "\\\\ ")
list(JOIN rule " " rule)
file(WRITE "${OUTPUT}.d" "${rule}\n")
file(WRITE "${OUTPUT}" "${text}")
