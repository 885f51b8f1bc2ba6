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

# expect SCENE SETTING STATUS PATTERN
expect() {
  status=0
  output=$(REAM_MAPPED_OPERANDS=$2 "$program" "$1" 2>&1) || status=$?
  if [ "$status" = "$3" ] && printf '%s\n' "$output" | grep -q "$4"; then
    return
  fi
  echo "FAILED: $1 with \"$2\" should exit with $3 and say \"$4\", but exited with $status and" \
    "said: $output"
  failed=1
}

expect forgotten "" 1 "ream_gemm: c is mapped.*$fix"
expect forgotten silent 0 "^ok"
expect forgotten warn 1 "must be refuse, follow or silent"
for scene in refused scalars restart; do
  expect $scene "" 0 "^ok"
done
expect copy refuse 1 "ream_copy: from is mapped.*$fix"
expect batches "" 1 "ream_batch_create: member 1 is mapped.*$fix"
expect vectors "" 1 "ream_fill: x is mapped.*$fix"
for scene in forgotten copy solvers batches vectors; do
  expect $scene follow 0 "^ok"
done
for scene in host_queue results threads vectors_meant partly meant late_start; do
  expect $scene "" 0 "^ok"
  expect $scene follow 0 "^ok"
done
expect async "" 0 "^ok"
[ "$failed" -eq 0 ] && echo ok
