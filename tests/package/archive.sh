#!/usr/bin/env bash
# archive.sh LANGUAGE...
# Packs the build with CPack, unpacks it elsewhere, and builds the main job against that.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

use_build_tools
ln -s "$BUILD" build
run_sample archive
use_prefix "$prefix"
[[ $prefix == */ream-$VERSION-* ]] || fail "the archive's name lacks the version"
for language in "$@"; do
  uses_find_package "$language"
done
