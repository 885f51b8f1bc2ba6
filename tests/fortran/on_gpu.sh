#!/bin/sh
# on_gpu.sh COUNT_GPUS COMMAND...
# Runs COMMAND if there is a GPU, and fails if its output shows that the GPU went unused.
set -eu

gpus=$("$1")
shift
if [ "$gpus" -eq 0 ] && [ "${REAM_REQUIRE_GPU:-}" = 1 ]; then
  echo "FAILED: REAM_REQUIRE_GPU=1, but no GPU is usable"
  exit 1
elif [ "$gpus" -eq 0 ]; then
  echo "Skipped: there is no GPU"
  exit 77
fi

status=0
output=$("$@" 2>&1) || status=$?
printf '%s\n' "$output"
if [ "$status" -eq 0 ] && printf '%s\n' "$output" | grep -Eq 'kernel launches: 0$|on the CPU'; then
  echo "FAILED: there is a GPU, but the program did not use it"
  exit 1
fi
exit "$status"
