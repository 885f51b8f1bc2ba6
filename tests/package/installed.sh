#!/bin/sh
# installed.sh cmake LANGUAGE | pkg_config LANGUAGE | fortran_source | program NAME [ARGUMENTS]
# Installs the build, moves the installed tree, and uses it there. CMakeLists.txt sets the
# environment.
set -eux

consumer=$(cd "$(dirname "$0")/consumer" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
prefix=$scratch/moved

use_cmake() {
  "$CMAKE" -S "$consumer" -B build -DLANGUAGE="$1" -DVERSION="$VERSION" -Dream_ROOT="$prefix"
  grep "^ream_DIR:PATH=$prefix/" build/CMakeCache.txt
  "$CMAKE" --build build
  build/consumer
}

use_pkg_config() {
  if ! command -v pkg-config; then
    echo "Skipped: pkg-config is not installed"
    exit 77
  fi
  case $1 in
    C) package=ream && set -- "$CC" "$consumer/main.c" ;;
    CXX) package=ream && set -- "$CXX" -std=c++20 "$consumer/main.cpp" ;;
    Fortran) package=ream-fortran && set -- "$FC" "$consumer/main.f90" ;;
  esac
  flags=$(PKG_CONFIG_PATH=$prefix/$LIBDIR/pkgconfig pkg-config --cflags --libs "$package = $VERSION")
  # shellcheck disable=SC2086  # Each flag is a word.
  "$@" $flags -o consumer
  LD_LIBRARY_PATH=$prefix/$LIBDIR ./consumer
}

# As a user of another Fortran compiler does.
use_fortran_source() {
  "$FC" "$(find "$prefix" -name ream.f90)" "$consumer/main.f90" -L"$prefix/$LIBDIR" -lream -o consumer
  LD_LIBRARY_PATH=$prefix/$LIBDIR ./consumer
}

use_program() {
  program=$prefix/$BINDIR/$1
  shift
  ldd "$program" | grep "libream.* => $prefix/"
  "$program" "$@"
}

# Naming the component keeps the manifest of a real installation from being overwritten.
DESTDIR=$scratch "$CMAKE" --install "$BUILD" --prefix /first --component Unspecified
mv first "$prefix"
if grep --recursive --binary-files=without-match --fixed-strings "$BUILD/" "$prefix"; then
  echo "FAILED: an installed file refers to the build folder"
  exit 1
fi

way=$1
shift
"use_$way" "$@"
