#!/bin/sh
# stops.sh PROGRAM
# Without stat=, each mistake must stop the program at once, with its message on standard error.
set -eu
program=$1

expect_stop() {
  status=0
  message=$("$program" "$1" 2>&1 >/dev/null) || status=$?
  case "$status:$message" in
    *"went on"*) ;;
    1:*"$2"*) return ;;
  esac
  echo "FAILED: $1 should exit with 1 and say \"$2\", but exited with $status and said: $message"
  exit 1
}

expect_stop shape "gemm"
expect_stop singular "matrix 2"
expect_stop errmsg_alone "matrix 2"
expect_stop allocate "ream_allocate: shape has length 1, but p has rank 2"
expect_stop file "no such file.mtx"
expect_stop no_wait "without a ream_wait, and in ream_lu, matrix 2"
echo ok
