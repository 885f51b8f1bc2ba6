#!/usr/bin/env bash
# path_without_fortran.sh FOLDER
# Fills FOLDER with links to the programs on PATH, less the Fortran compilers. With it as PATH and
# FC unset, a build sees a machine that has none.
set -euo pipefail
shopt -s nullglob

compilers='fortran|flang|^(.*-)?([fg](77|90|95)|fort77|ftn|ifc|ifort|ifx|nagfor|pgf[0-9]+|xlf[0-9]*)(-.*)?$'

mkdir -p "$1"
IFS=: read -ra folders <<<"$PATH"
for folder in "${folders[@]}"; do
  [[ $folder == /* ]] || continue
  programs=()
  for program in "$folder"/*; do
    name=${program##*/}
    [[ -L $1/$name || $name =~ $compilers ]] || programs+=("$program")
  done
  [ ${#programs[@]} -eq 0 ] || ln --symbolic --target-directory "$1" "${programs[@]}"
done
