#!/usr/bin/env bash
# pip.sh wheel | sdist | git
# Installs the Python package in a new environment, and runs the main job. pip downloads the build's
# tools, so scripts/test-packages runs this, not ctest.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

# The wheel is the real build. The other two ways compile the same source, so theirs can be quick.
quick_build() {
  export SKBUILD_CMAKE_BUILD_TYPE=None CMAKE_ARGS=-DREAM_SIMD=OFF
}

install_wheel() {
  (cd published && run_sample pip_wheel)
  python3 -m zipfile --list published/dist/*.whl | tee contents
  grep -q '^ream/libream[.]so[.]0 ' contents || fail "the wheel lacks the library"
  if sed 1d contents | grep -v '^ream[/_]'; then
    fail "the wheel has files outside the package"
  fi
}

install_sdist() {
  quick_build
  pip install build
  python3 -m build --sdist --outdir . published
  rm -rf published
  pip install ream_linalg-*.tar.gz
}

install_git() {
  quick_build
  sample pip_git | with_published_source >install.sh
  bash -eux install.sh
}

publish_source
unset PYTHONPATH LD_LIBRARY_PATH CMAKE_{C,CXX}_COMPILER_LAUNCHER
export PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_NO_CACHE_DIR=1
python3 -m venv environment
PATH=$scratch/environment/bin:$PATH
"install_$1"
rm -rf published

runs_main_job python3 main.py
python3 - <<'PYTHON'
import importlib.metadata
import pathlib

import ream

assert ream.__version__ == importlib.metadata.version("ream-linalg")
for name in "py.typed", "_native.pyi":
    assert pathlib.Path(ream.__file__).with_name(name).is_file(), f"{name} is not installed"
print(ream.system_report())
PYTHON
