#!/bin/sh
# mapped.sh PROGRAM openacc|openmp [STAND_IN_DRIVER]
# Plays each scene of mapped.f90 under the settings of REAM_MAPPED_OPERANDS.
set -eu
program=$1
case $2 in
  openacc) fix="host_data use_device" ;;
  *) fix="target data use_device_addr" ;;
esac

if [ $# -gt 2 ]; then
  LD_LIBRARY_PATH=$(dirname "$3")${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
  export LD_LIBRARY_PATH
fi

failed=0

# expect SCENE SETTING STATUS WARNINGS PATTERN
expect() {
  status=0
  output=$(REAM_MAPPED_OPERANDS=$2 "$program" "$1" 2>&1) || status=$?
  warnings=$(printf '%s\n' "$output" | grep -c ": warning: ") || true
  if [ "$status:$warnings" = "$3:$4" ] && printf '%s\n' "$output" | grep -q "$5"; then
    return
  fi
  echo "FAILED: $1 with \"$2\" should exit with $3 after $4 warnings and say \"$5\", but exited" \
    "with $status and said: $output"
  failed=1
}

expect forgotten "" 0 1 "^ream_gemm: warning: a is mapped.*$fix"
expect forgotten silent 0 0 "^ok"
expect forgotten follow 0 0 "^ok"
expect forgotten loud 1 0 "must be warn, follow or silent"
expect copy warn 0 1 "^ream_copy: warning: from is mapped.*$fix"
expect copy follow 0 0 "^ok"
expect solvers follow 0 0 "^ok"
expect batches warn 0 1 "^ream_batch_create: warning: member is mapped.*$fix"
expect batches follow 0 0 "^ok"
expect vectors warn 0 1 "^ream_fill: warning: x is mapped.*$fix"
expect vectors follow 0 0 "^ok"
expect vectors_meant warn 0 0 "^ok"
expect vectors_meant follow 0 0 "^ok"
expect partly follow 0 0 "^ok"
expect meant warn 0 0 "^ok"
expect meant follow 0 0 "^ok"
expect late_start warn 0 0 "^ok"
expect async warn 0 0 "^ok"
[ "$failed" -eq 0 ] && echo ok
