#!/bin/sh
# pele.sh PROGRAM MECHANISM
# Runs the Pele example on one mechanism, and checks that it solved every system there.
set -eu

folder=${REAM_SHARED_DIR:-}/data/pele/$2
if [ ! -d "$folder" ]; then
  echo "Skipped: $folder is absent (set REAM_SHARED_DIR)"
  exit 77
fi

program=$1
set -- "$folder"/*/A.mtx
status=0
output=$("$program" "$folder") || status=$?
printf '%s\n' "$output"
[ "$status" -eq 0 ] && printf '%s\n' "$output" | grep -q ": $# systems"
