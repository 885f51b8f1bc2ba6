#!/usr/bin/env python3
"""Builds cuSolverDx's kernels into a folder, for ream-bench --cusolverdx. It needs no GPU, but the
wheels nvidia-libmathdx-cu13, nvidia-cuda-nvrtc and nvidia-nvjitlink of CUDA 13."""

import argparse
import ctypes
import itertools
import sys
from concurrent.futures import ProcessPoolExecutor
from ctypes import byref, c_int64, c_void_p
from functools import cache, partial
from pathlib import Path

# Each operation has a value of cusolverdxFunction, and that function's arguments.
FUNCTIONS = {
    "solve": (13, "a, pivots, b, info"),
    "lu": (5, "a, pivots, info"),
    "cholesky": (2, "a, info"),
}
PARAMETERS = {"a": "Scalar*", "pivots": "int*", "b": "Scalar*", "info": "int*"}
SCALARS = {"s": ("float", 4), "d": ("double", 8), "c": ("float2", 8), "z": ("double2", 16)}
LARGEST_PER_THREAD = 8  # A larger matrix is far from fitting in registers.
MEMBERS_OF_THREADS = 64
MOST_SHARED_BYTES = 227 * 1024  # of a block on an H100

# These are the values that libcusolverdx.h, libcommondx.h and nvJitLink.h give to their names.
SIZE, TYPE, PRECISION, SM, EXECUTION, BLOCK_DIM, API, FUNCTION = range(8)
FILL_MODE, BATCHES_PER_BLOCK = 9, 14
SUGGESTED_BLOCK_DIM, SUGGESTED_BATCHES_PER_BLOCK = 5, 6
SYMBOL_NAME, TARGET_SM, EXTRA_NVRTC_ARGS = 0, 1, 4
F32, F64, LOWER, INPUT_ANY = 5, 6, 1, 10
LIBRARIES = {
    "nvrtc": "libnvrtc.so.13",  # It comes first, since libmathdx needs it.
    "nvJitLink": "libnvJitLink.so.13",
    "cusolverdx": "libmathdx.so.0",
    "commondx": "libmathdx.so.0",
}


@cache
def libraries() -> dict[str, ctypes.CDLL]:
    """A library that is in no wheel is left to the loader."""
    folders = [Path(entry, "nvidia/cu13/lib") for entry in sys.path]
    return {
        prefix: ctypes.CDLL(next((str(p) for f in folders if (p := f / name).exists()), name))
        for prefix, name in LIBRARIES.items()
    }


def call(function: str, *arguments: object) -> None:
    (library,) = (each for prefix, each in libraries().items() if function.startswith(prefix))
    words = [c_int64(word) if isinstance(word, int) else word for word in arguments]
    if status := library[function](*words):
        raise RuntimeError(f"{function} returned {status}")


def fetch(function: str, handle: object, takes_size: bool = True) -> bytes:
    size = c_int64()
    call(function + "Size", handle, byref(size))
    data = ctypes.create_string_buffer(size.value)
    call(function, handle, *([size] if takes_size else []), data)
    return data.raw


def strings(*words: str) -> tuple[int, object]:
    return len(words), (ctypes.c_char_p * len(words))(*map(str.encode, words))


def describe(operators: dict[int, list[int]]) -> c_int64:
    solver = c_int64()
    call("cusolverdxCreateDescriptor", byref(solver))
    for operator, values in operators.items():
        array = (c_int64 * len(values))(*values)
        if len(values) == 1:
            call("cusolverdxSetOperatorInt64", solver, operator, values[0])
        else:
            call("cusolverdxSetOperatorInt64s", solver, operator, len(values), array)
    return solver


def take_suggested_block(operators: dict[int, list[int]]) -> tuple[int, int]:
    """Adds the block that the library suggests, and returns its threads and its members."""
    members, block = c_int64(), (c_int64 * 3)()
    call(
        "cusolverdxGetTraitInt64", describe(operators), SUGGESTED_BATCHES_PER_BLOCK, byref(members)
    )
    operators[BATCHES_PER_BLOCK] = [members.value]
    call("cusolverdxGetTraitInt64s", describe(operators), SUGGESTED_BLOCK_DIM, 3, block)
    operators[BLOCK_DIM] = [block[0] * block[1] * block[2], 1, 1]
    return operators[BLOCK_DIM][0], members.value


def link(source: str, solver: c_int64, sm: int) -> bytes:
    code, program, linker = c_int64(), c_void_p(), c_void_p()
    call("cusolverdxSetOptionStr", solver, SYMBOL_NAME, b"device_function")
    call("commondxCreateCode", byref(code))
    call("commondxSetCodeOptionInt64", code, TARGET_SM, 10 * sm)
    call("commondxSetCodeOptionStr", code, EXTRA_NVRTC_ARGS, b"-gen-opt-lto")
    call("cusolverdxFinalizeCode", code, solver)
    call("nvrtcCreateProgram", byref(program), source.encode(), b"kernel.cu", 0, None, None)
    call("nvrtcCompileProgram", program, *strings(f"-arch=compute_{sm}", "-dlto", "-rdc=true"))
    call("nvJitLinkCreate", byref(linker), *strings(f"-arch=sm_{sm}", "-lto"))
    for part in (
        fetch("nvrtcGetLTOIR", program, takes_size=False),
        fetch("commondxGetCodeLTOIR", code),
        fetch("cusolverdxGetUniversalFATBIN", solver),
    ):
        call("nvJitLinkAddData", linker, INPUT_ANY, part, len(part), b"part")
    call("nvJitLinkComplete", linker)
    cubin = fetch("nvJitLinkGetLinkedCubin", linker, takes_size=False)
    call("nvJitLinkDestroy", byref(linker))
    return cubin


def build(path: Path, sm: int, op: str, letter: str, n: int, per_thread: bool) -> str:
    """Beside the cubin, a text file has a block's threads, members and bytes of shared memory."""
    (function, arguments), (scalar, size) = FUNCTIONS[op], SCALARS[letter]
    operators = {
        FUNCTION: [function],
        SIZE: [n, n, 1],
        TYPE: [int(letter in "cz")],
        PRECISION: [F32 if letter in "sc" else F64],
        SM: [10 * sm],
        EXECUTION: [int(not per_thread)],
        API: [0],
    } | ({FILL_MODE: [LOWER]} if op == "cholesky" else {})
    solves, pivots, odd = op == "solve", op != "cholesky", int(per_thread)
    member_bytes = size * (n * n | odd) + (size * solves + 4 * pivots) * (n | odd) + 4
    if member_bytes > MOST_SHARED_BYTES:
        return "too large for shared memory"
    threads, members = (MEMBERS_OF_THREADS,) * 2 if per_thread else take_suggested_block(operators)
    types = ", ".join(PARAMETERS[name] for name in arguments.split(", "))
    source = f"""
        using Scalar = {scalar};
        constexpr int kN = {n}, kThreads = {threads}, kMembers = {members};
        constexpr bool kPerThread = {odd}, kSolves = {int(solves)}, kPivots = {int(pivots)};
        extern "C" __device__ void device_function({types});
        #define run(a, pivots, b, info) device_function({arguments})
        {Path(__file__).with_name("kernel.cuh").read_text()}"""
    path.write_bytes(link(source, describe(operators), sm))
    path.with_suffix(".txt").write_text(f"{threads} {members} {members * member_bytes}\n")
    return f"{threads} threads take {members} members"


def build_if_missing(folder: Path, sm: int, job: tuple[int, str, str, bool]) -> bool:
    n, op, letter, per_thread = job
    path = folder / f"{op}_{letter}{n}_{'thread' if per_thread else 'block'}.cubin"
    try:
        if not path.with_suffix(".txt").exists():
            print(f"{path.stem}: {build(path, sm, op, letter, n, per_thread)}", flush=True)
    except (RuntimeError, OSError) as error:
        print(f"{path.stem}: {error}", file=sys.stderr)
        return False
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="kernels that it has already are kept")
    parser.add_argument("--op", nargs="+", choices=FUNCTIONS, default=list(FUNCTIONS))
    parser.add_argument("--type", nargs="+", choices=SCALARS, default=list(SCALARS))
    parser.add_argument("--n", nargs="+", type=int, required=True)
    parser.add_argument("--sm", type=int, default=90, help="compute capability (default: 90)")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    version = [ctypes.c_int() for _ in range(3)]
    call("cusolverdxGetVersion", *map(byref, version))
    text = ".".join(str(part.value) for part in version)
    (given.folder / "version.txt").write_text(f"{text} for sm_{given.sm}\n")
    every = itertools.product(sorted(given.n, reverse=True), given.op, given.type, (False, True))
    jobs = [job for job in every if job[0] <= LARGEST_PER_THREAD or not job[-1]]
    with ProcessPoolExecutor(given.jobs) as pool:
        return int(not all(list(pool.map(partial(build_if_missing, given.folder, given.sm), jobs))))


if __name__ == "__main__":
    sys.exit(main())
