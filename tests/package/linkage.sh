#!/bin/sh
# linkage.sh soname LIBRARY MAJOR_VERSION | no_fortran_runtime LIBRARY
# What the library's dynamic section must say, so that one binary serves every Fortran compiler.
set -eu

entries() {
  objdump --private-headers "$library" | awk -v tag="$1" '$1 == tag { print $2 }'
}

fail() {
  echo "FAILED: $*"
  exit 1
}

soname() {
  name=$(entries SONAME)
  [ "$name" = "libream.so.$1" ] || fail "the soname is '$name'"
  cmp "$library" "$(dirname "$library")/$name"
}

# LAPACK may well need one. That stays its own affair while Ream names neither it nor its symbols.
no_fortran_runtime() {
  entries NEEDED | grep '^libc[.]' || fail "the needed libraries could not be read"
  if entries NEEDED | grep -iE '^lib(gfortran|quadmath|flang|fortran|ifcore|ifport|nvf|pgf)'; then
    fail "the library needs a Fortran run time"
  fi
  symbols=$(nm --dynamic --undefined-only "$library")
  if echo "$symbols" | grep -E ' (_gfortran_|_FortranA|for_|pgf90_|CFI_)'; then
    fail "the library calls a Fortran run time"
  fi
}

check=$1
library=$2
shift 2
"$check" "$@"
