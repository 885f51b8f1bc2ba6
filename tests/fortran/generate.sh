#!/bin/sh
# generate.sh REAM STEPS LIBRARY MODULE_FOLDER GFORTRAN
# `ream generate` as a make rule would use it, and a failure of ream_math in ordinary code.
set -eu
ream=$1 steps=$2 library=$3 modules=$4 compiler=$5
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# fails_with TEXT COMMAND...
fails_with() {
  text=$1
  shift
  if "$@" >log 2>&1 || ! grep -qF -- "$text" log; then
    echo "$* should have failed with: $text"
    cat log
    exit 1
  fi
}

cp "$steps" steps.f90
fails_with "out.f90 is stale" "$ream" generate steps.f90 -o out.f90 --check
"$ream" generate steps.f90 -o out.f90
"$ream" generate ./steps.f90 -o out.f90 --check
fails_with "give -o another name" "$ream" generate steps.f90 -o ./steps.f90
fails_with "cannot write" "$ream" generate steps.f90 -o nowhere/out.f90
"$compiler" -std=f2008 -Wall -Werror -fsyntax-only -I"$modules" out.f90
fails_with "a_real_has_4_bytes" "$compiler" -fdefault-real-8 -fdefault-double-8 -fsyntax-only -I"$modules" out.f90

sed -i 's/0.05_dp/0.06_dp/' steps.f90
fails_with "out.f90 is stale" "$ream" generate steps.f90 -o out.f90 --check
sed -i 's/y = y + dy/y = y + dz/' steps.f90
fails_with "steps.f90:20:13: error: dz is not declared" "$ream" generate steps.f90 -o new.f90
test ! -e new.f90

echo 'use ream_math; print *, inv(0.0*eye(2)); end' >singular.f90
"$compiler" -I"$modules" singular.f90 "$(dirname "$library")/libream_fortran.a" "$library" -Wl,-rpath,"$(dirname "$library")"
fails_with "ream_math: inv: the matrix is singular" ./a.out

# A name may have 63 characters, and a line 132.
long=$(printf 'a%062d' 0)
printf '%s\n' "module m" contains "!\$ream batch" "subroutine s($long, y)" "y = $long" end end >long.f90
"$ream" generate long.f90 -o out.f90
"$compiler" -std=f2008 -Wall -Werror -fsyntax-only -I"$modules" out.f90
