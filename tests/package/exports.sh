#!/bin/sh
# exports.sh LIBRARY HEADER
# The library must export the header's ream_* functions, and nothing else.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

nm --dynamic --defined-only --format=posix "$1" | cut -d ' ' -f 1 | sort >"$scratch/exported"
sed -n 's/^REAM_API [^(]*[ *]\(ream_[a-z0-9_]*\)(.*/\1/p' "$2" | sort >"$scratch/declared"
test -s "$scratch/declared"
diff -u "$scratch/declared" "$scratch/exported"
