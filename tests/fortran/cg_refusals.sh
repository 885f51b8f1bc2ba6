#!/bin/sh
# cg_refusals.sh PROGRAM
# Gives the conjugate-gradient example small matrices that it cannot solve, and one that it solves
# exactly before its first check.
set -eu

program=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
failed=0

# expect STATUS PATTERN LINE...
expect() {
  want=$1 pattern=$2
  shift 2
  printf '%s\n' "%%MatrixMarket matrix coordinate real general" "$@" >"$folder/a.mtx"
  status=0
  output=$("$program" "$folder/a.mtx" 2>&1) || status=$?
  if [ "$status" -ne "$want" ] || ! printf '%s\n' "$output" | grep -q "$pattern"; then
    echo "FAILED: wanted status $want and \"$pattern\", but got $status: $output"
    failed=1
  fi
}

expect 0 "True relative residual: 0.00" "2 2 2" "1 1 2" "2 2 4"
expect 1 "not square" "2 3 2" "1 1 1" "2 2 1"
expect 1 "no rows" "0 0 0"
expect 1 "diagonal is zero in row 2" "2 2 3" "1 1 1" "1 2 1" "2 1 1"
expect 1 "no convergence" "2 2 4" "1 1 1" "1 2 9" "2 1 -9" "2 2 1"
expect 1 "no convergence" "2 2 4" "1 1 1" "1 2 -1" "2 1 -1" "2 2 1"
expect 1 "a.mtx" "2 2 2" "1 1 1"
[ "$failed" -eq 0 ] && echo ok
