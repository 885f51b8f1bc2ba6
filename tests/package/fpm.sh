#!/usr/bin/env bash
# Builds the main job with fpm, which fetches the module's source from a git URL and links the
# installed library.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

need fpm
# A packaging tool in Ruby has the same name.
[[ $(fpm --version) == *Fortran* ]] || skip "fpm is not the Fortran package manager"
grep -qx "version = \"$VERSION\"" "$checkout/fpm.toml" || fail "fpm.toml is not at version $VERSION"

publish_source
install_and_move
# The project must not lean on the module that CMake compiled.
rm -r "$(dirname "$(find "$prefix" -name ream.mod)")" "$libdir/libream_fortran.a"

mkdir -p project/app
cd project
cp ../main.f90 app
sample fpm_manifest | with_published_source >fpm.toml
FPM_FC=$FC runs_main_job run_sample fpm_run
