#!/bin/sh
# linkage.sh soname LIBRARY MAJOR_VERSION | no_runtimes LIBRARY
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

# Neither Fortran's nor OpenMP's, not even through another library. The BLAS may well need them, and
# is therefore loaded only for large matrices.
no_runtimes() {
  ldd "$library" | grep 'libc[.]' || fail "the needed libraries could not be read"
  if ldd "$library" | grep -iE '^\s*lib(gfortran|quadmath|flang|fortran|ifcore|ifport|nvf|pgf)'; then
    fail "the library needs a Fortran run time"
  fi
  if ldd "$library" | grep -E '^\s*lib(gomp|omp|iomp|nvomp)'; then
    fail "the library needs an OpenMP run time"
  fi
  # A weak reference needs nothing.
  symbols=$(nm --dynamic --undefined-only "$library" | grep ' U ')
  if echo "$symbols" | grep -E ' (_gfortran_|_FortranA|for_|pgf90_|CFI_|GOMP_|omp_|__kmpc_)'; then
    fail "the library calls a Fortran or OpenMP run time"
  fi
}

check=$1
library=$2
shift 2
"$check" "$@"
