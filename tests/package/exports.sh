#!/bin/sh
# exports.sh LIBRARY HEADER OTHER_HEADER...
# The library must export the headers' ream_* functions, and nothing else. released_abi.c, which
# holds them to what has been released, must list the first header's functions, constants and fields.
# An operation joins that list when it is released.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
released=$(dirname "$0")/released_abi.c

nm --dynamic --defined-only --format=posix "$1" | cut -d ' ' -f 1 | sort >"$scratch/exported"
functions_of() {
  sed -n 's/^REAM_API [^(]*[ *]\(ream_[a-z0-9_]*\)(.*/\1/p' "$@" | sort
}
header=$2
shift 2
functions_of "$header" "$@" >"$scratch/declared"
functions_of "$@" >"$scratch/operations"
test -s "$scratch/declared"
diff -u "$scratch/declared" "$scratch/exported"

{
  sed -n 's/^FUNCTION([^,]*, \([a-z0-9_]*\),.*/\1/p' "$released"
  sed -n 's/^CONSTANT(\([A-Z0-9_]*\),.*/\1/p; s/^FIELD([a-z_]*, \([a-z_]*\),.*/\1/p' "$released"
} | grep -vxFf "$scratch/operations" | sort >"$scratch/listed"
{
  functions_of "$header"
  grep -o 'REAM_[A-Z0-9_]* = ' "$header" | cut -d ' ' -f 1
  sed -n '/^typedef struct .* {$/,/^}/s/^  [a-z][^;[]*[ *]\([a-z_]*\)[;[].*/\1/p' "$header"
} | sort | diff -u "$scratch/listed" -
