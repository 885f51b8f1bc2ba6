#!/bin/sh
# Writes ream.f90 from the templates. With --check, writes nothing and fails if it is out of date.
set -eu
cd "$(dirname "$0")"

case "$*" in
  "" | --check) ;;
  *) echo "usage: $0 [--check]" >&2; exit 2 ;;
esac
if ! command -v fypp >/dev/null; then
  echo "$0 needs fypp (pip install fypp)" >&2
  exit 77
fi

fresh=$(mktemp)
trap 'rm -f "$fresh"' EXIT
fypp templates/ream.fypp "$fresh"

if cmp -s "$fresh" ream.f90; then
  echo "fortran/ream.f90 is up to date"
elif [ "$*" = --check ]; then
  echo "fortran/ream.f90 is not what the templates give: run fortran/generate.sh" >&2
  exit 1
else
  cat "$fresh" >ream.f90
  echo "wrote fortran/ream.f90"
fi
