#!/usr/bin/env bash
# Builds Ream inside a user's project, from a git URL, where no CUDA is to be found. At first there
# is no Fortran compiler either. The projects share a build folder, so Ream is compiled once.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

# build_project LANGUAGE [CMAKE ARGUMENTS]
build_project() {
  cmake_project "$1" | sed '/^find_package/{r fetch.cmake
d}' >CMakeLists.txt
  shift
  "$CMAKE" -S . -B build "$@" | tee configure.log
  "$CMAKE" --build build --parallel 1
  runs_main_job build/my_program
}

said() {
  grep -qF "$1" configure.log || fail "CMake did not say: $1"
}

# A compiler cache would only fill up with objects from a folder that never recurs.
unset CMAKE_{C,CXX}_COMPILER_LAUNCHER

publish_source
sample fetch_content | with_published_source >fetch.cmake
"$here/path_without_fortran.sh" "$scratch/path"

(
  unset FC
  export PATH=$scratch/path
  # Under an empty root, CMake finds no header. The rest keeps the build short.
  build_project C -DCMAKE_FIND_ROOT_PATH="$scratch/empty" -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY \
    -DREAM_SIMD=OFF -DCMAKE_BUILD_TYPE=Debug -DCMAKE_{C,CXX,Fortran}_FLAGS_DEBUG=-O0
  said "no Fortran compiler found"
  said "CPU-only"
  build_project CXX
)
[ -z "${FC:-}" ] || build_project Fortran

# A parent project gets the library alone, and keeps its own settings.
[ ! -e build/_deps/ream-build/bin ] || fail "Ream built programs of its own"
[ ! -e build/CPackConfig.cmake ] || fail "Ream took over the parent's CPack"
