#!/bin/sh
# mpi.sh PROGRAM MPIEXEC
# Two ranks on REAM_DEVICE must give the solutions and the residual of one, there and on the CPU.
set -eu
program=$1
# A copy of the build may run on a machine that keeps its launcher elsewhere.
if ! launcher=$(command -v "${2:-mpirun}" || command -v mpirun); then
  echo "Skipped: there is no mpirun"
  exit 77
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# For Open MPI, 4 and 5: CI runs as root on few cores, and in a container with no network.
export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
export OMPI_MCA_rmaps_base_oversubscribe=1 PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe
export OMPI_MCA_hwloc_base_binding_policy=none OMPI_MCA_plm_rsh_agent=false
export OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader OMPI_MCA_btl_vader_single_copy_mechanism=none

# run NAME RANKS DEVICE
run() {
  if ! REAM_DEVICE=$3 "$launcher" -n "$2" "$program" "$scratch/$1" >"$scratch/$1.log" 2>&1; then
    cat "$scratch/$1.log"
    echo "FAILED: $launcher -n $2 with REAM_DEVICE=$3"
    exit 1
  fi
  grep "largest residual" "$scratch/$1.log" >"$scratch/$1.residual"
}

# agree NAME NAME
agree() {
  cmp "$scratch/$1" "$scratch/$2"
  diff "$scratch/$1.residual" "$scratch/$2.residual"
}

run one 1 "$REAM_DEVICE"
run two 2 "$REAM_DEVICE"
cat "$scratch/one.log" "$scratch/two.log"
grep -q "rank 1 solves" "$scratch/two.log"
test -s "$scratch/one"
agree one two
if [ "$REAM_DEVICE" != cpu ]; then
  run host 1 cpu
  agree host two
fi
echo ok
