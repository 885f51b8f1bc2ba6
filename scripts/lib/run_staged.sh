#!/bin/sh
# run [CTEST ARGUMENTS]       runs the tests in this folder, in parallel
# run -- PROGRAM [ARGUMENTS]  runs one program from bin/ with the same libraries and settings
#
# A missing GPU fails the tests, unless REAM_REQUIRE_GPU=0. Kernels are compiled afresh into a
# temporary cache, unless REAM_CACHE_DIR names one.
set -eu

REAM_STAGE=$(cd "$(dirname "$0")" && pwd)
export REAM_STAGE
export REAM_SHARED_DIR="$REAM_STAGE/shared"
export REAM_REQUIRE_GPU="${REAM_REQUIRE_GPU:-1}"
export LD_LIBRARY_PATH="$REAM_STAGE/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export REAM_CACHE_DIR="${REAM_CACHE_DIR:-$scratch/kernels}"

if [ "${1:-}" = -- ]; then
  shift
  PATH="$REAM_STAGE/bin:$PATH" "$@"
  exit
fi

# Threads that spin while they wait would take the cores from the tests beside them.
export OMP_WAIT_POLICY="${OMP_WAIT_POLICY:-passive}" OPENBLAS_NUM_THREADS="${OPENBLAS_NUM_THREADS:-1}"
ctest --test-dir "$REAM_STAGE" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
