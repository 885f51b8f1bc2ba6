# shellcheck shell=bash
# Sourced by scripts/demo, scripts/test and .ci/run: installs what is missing, and configures.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$(realpath -m "${REAM_BUILD_DIR:-$root/build}")

say() {
  printf '==> %s\n' "$*"
}

die() {
  printf '%s\n' "$@" >&2
  exit 1
}

# ---- Debian and Ubuntu packages ------------------------------------------------------------------

build_packages=(cmake ninja-build g++ gfortran libopenblas-dev libhwy-dev libcli11-dev
  nlohmann-json3-dev pkg-config)
# shellcheck disable=SC2034  # The scripts that source this file use it.
test_packages=("${build_packages[@]}" libgtest-dev python3 locales
  libopenmpi-dev openmpi-bin libeigen3-dev)
# shellcheck disable=SC2034  # Likewise.
clang_packages=(clang-19 libclang-rt-19-dev libomp-19-dev llvm-19)
# GCC's plugin for NVIDIA GPUs and LIBXSMM 1.x are for x86. Elsewhere, the tests of the first skip,
# and ream-bench leaves the second out.
[ "$HOSTTYPE" != x86_64 ] || test_packages+=(libgomp-plugin-nvptx1 libxsmm-dev)

apt_install() {
  local as_root=()
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  # One unreachable source fails the update, though the packages may all come from the others.
  "${as_root[@]}" sh -c 'apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null' \
    sh "$@"
}

need_packages() {
  if ! command -v apt-get >/dev/null; then
    say "This system has no apt, so these are taken to be installed: $*"
    return
  fi
  local package missing=()
  for package in "$@"; do
    if ! dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null |
      grep -qx installed; then
      missing+=("$package")
    fi
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  say "Installing ${missing[*]}"
  apt_install "${missing[@]}" || die \
    "The packages could not be installed. That takes root or sudo, and a network. As root, run:" \
    "  apt-get update && apt-get install ${missing[*]}" \
    "Or build with plain CMake, which leaves out what it cannot build: see docs/install.md."
}

# ---- CUDA without a toolkit ----------------------------------------------------------------------

wheels=$build/cuda
# These are from CUDA 12 and not 13, because 12 also serves older drivers and GPUs.
nvrtc_wheels=(nvidia-cuda-nvrtc-cu12==12.9.86 nvidia-cuda-runtime-cu12==12.9.79
  nvidia-cuda-cupti-cu12==12.9.79 nvidia-nvtx-cu12==12.9.79
  nvidia-cuda-nvcc-cu12==12.9.86)  # for the headers under crt/, which CUPTI's include
large_matrix_wheels=(nvidia-cublas-cu12==12.9.1.4 nvidia-cusolver-cu12==11.7.5.82
  nvidia-cusparse-cu12==12.5.10.65 nvidia-nvjitlink-cu12==12.9.86)

has_nvidia_driver() {
  [ -e /proc/driver/nvidia/version ] || command -v nvidia-smi >/dev/null
}

build_has_cuda() {
  grep -qx 'REAM_HAS_CUDA:INTERNAL=ON' "$build/CMakeCache.txt"
}

build_wants_cuda() {
  grep -qx 'REAM_CUDA:BOOL=ON' "$build/CMakeCache.txt" &&
    { has_nvidia_driver || [ "${REAM_REQUIRE_NVRTC:-}" = 1 ]; }
}

# Merges NVIDIA's wheels into one folder that is laid out like a toolkit.
need_wheels() {
  local wheel part
  for wheel in "$@"; do
    [ ! -e "$wheels/installed/$wheel" ] || continue
    python3 -m pip --version >/dev/null 2>&1 || need_packages python3-pip
    say "Fetching $wheel into $wheels"
    rm -rf "$wheels/unpacked"
    python3 -m pip install --quiet --disable-pip-version-check --no-cache-dir --no-deps \
      --only-binary :all: --target "$wheels/unpacked" "$wheel" || die \
      "$wheel could not be fetched. Install a CUDA toolkit, or build for the CPU alone: run" \
      "  cmake -DREAM_CUDA=OFF $build" "and then this command again."
    for part in "$wheels"/unpacked/nvidia/*/{include,lib}; do
      [ ! -d "$part" ] || cp --recursive --link --force "$part" "$wheels"
    done
    rm -rf "$wheels/unpacked"
    mkdir -p "$wheels/installed"
    touch "$wheels/installed/$wheel"
  done
}

# cuBLAS and cuSOLVER are a large download, which only large matrices need.
need_large_matrix_libraries() {
  if has_nvidia_driver && [ -d "$wheels" ] && build_has_cuda; then
    need_wheels "${large_matrix_wheels[@]}"
  fi
}

# ---- Other Fortran compilers ---------------------------------------------------------------------

# Each compiler gets a command in this folder. It stays off PATH, lest CMake prefer one to gfortran.
compilers=$build/compilers

# need_conda_compiler NAME PACKAGE...
need_conda_compiler() {
  local name=$1
  shift
  [ ! -d "$compilers/$name.env/conda-meta" ] || return 0
  command -v micromamba >/dev/null || die "$name comes from conda-forge, which needs micromamba."
  say "Fetching $name into $compilers"
  micromamba create --yes --quiet --prefix "$compilers/$name.env" --channel conda-forge "$@"
}

# need_compiler flang-22 | gfortran-VERSION | ifx
need_compiler() {
  local environment=$compilers/$1.env command
  mkdir -p "$compilers"
  case $1 in
    flang-22)
      # Debian installs one libomp at a time, and the sanitizers' tests need this one.
      need_packages flang-22 libomp-19-dev
      command=(env LIBRARY_PATH=/usr/lib/llvm-19/lib flang-22)
      ;;
    gfortran-*)
      need_conda_compiler "$1" {gfortran,gcc}"_impl_linux-64=${1#*-}"
      # Its linker does not see the system's libraries, which libream needs.
      command=("$environment/bin/x86_64-conda-linux-gnu-gfortran" "-Wl,--allow-shlib-undefined")
      ;;
    ifx)
      need_conda_compiler ifx ifx_impl_linux-64=2026
      # The package's own settings would link with conda-forge's GCC, not the one that built Ream.
      echo "-Wl,-rpath,$environment/lib" >"$compilers/ifx.cfg"
      command=(env "IFXCFG=$compilers/ifx.cfg" "$environment/bin/ifx")
      ;;
    *) die "The compilers are flang-22, gfortran-VERSION and ifx, not $1." ;;
  esac
  printf '#!/usr/bin/env bash\nexec %s "$@"\n' "${command[*]@Q}" >"$compilers/$1"
  chmod +x "$compilers/$1"
}

# Fetches the compilers that the package tests use. conda-forge has the last two for x86-64 alone.
need_tested_compilers() {
  need_compiler flang-22
  if [ "$HOSTTYPE" = x86_64 ]; then
    need_compiler gfortran-9
    need_compiler ifx
  fi
}

# ---- CMake ---------------------------------------------------------------------------------------

# A folder that is already configured keeps its generator and options.
configure() {
  say "Configuring $build"
  CMAKE_GENERATOR=Ninja cmake -S "$root" -B "$build"
  if ! build_has_cuda && build_wants_cuda; then
    need_wheels "${nvrtc_wheels[@]}"
    cmake -S "$root" -B "$build" -U REAM_CUDA_INCLUDE_DIR -DREAM_CUDA_ROOT="$wheels"
    build_has_cuda || die "CMake did not accept the CUDA headers in $wheels."
  fi
}

# configure_with_clang SANITIZERS [CMAKE ARGUMENTS]: the library and its C++ tests, for the CPU.
# The vector kernels are left out, since with sanitizers they take very long to compile.
configure_with_clang() {
  local sanitizers=$1
  shift
  say "Configuring $build"
  # Clang finds a deprecated call in libstdc++ 12.
  CC=clang-19 CXX=clang++-19 cmake -G Ninja -S "$root" -B "$build" -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_FLAGS="-O1 -g1 -Wno-deprecated-declarations" -DREAM_SANITIZE="$sanitizers" \
    -DREAM_{CUDA,FORTRAN,PROGRAMS,PYTHON,SIMD}=OFF "$@" >/dev/null
}

# compile TARGET...
compile() {
  say "Building"
  cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "$@"
}
