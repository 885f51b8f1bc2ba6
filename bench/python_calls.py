#!/usr/bin/env python3
"""Times Ream's Python calls end to end, against those of the array libraries and against C.

A time is the median by the wall clock, with the result's allocation and the wait for the GPU. Every
timed result is checked. On the CPU, set OMP_NUM_THREADS=1 for one core.
"""

import argparse
import importlib
import os
import statistics
import time
import timeit
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

import ream
from ream._native import operations
from ream._place import Place

Matrices = NDArray[np.float64]
CHECKED_MEMBERS = 64
SMALL_BATCH = 100
SMALL_REPEATS = 200


@dataclass(frozen=True)
class Peer:
    name: str
    xp: Any
    put: Callable[[Matrices], Any]
    wait: Callable[[Any], object] = lambda _result: None


def peer_named(name: str, device: str) -> Peer:
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    module = importlib.import_module(name)
    if name == "jax":
        module.config.update("jax_enable_x64", True)
        put = partial(module.device_put, device=module.devices(device)[0])
        return Peer(name, module.numpy, put, lambda result: result.block_until_ready())
    if device == "cpu":
        return Peer(name, module, module.asarray)
    if name == "torch":
        put = partial(module.asarray, device="cuda")
        return Peer(name, module, put, lambda _result: module.cuda.synchronize())
    return Peer(name, module, module.asarray, lambda _: module.cuda.runtime.deviceSynchronize())


def timed(peer: Peer, call: Callable[[], Any], repeats: int) -> tuple[float, Any]:
    """Returns the seconds that a warm call takes, and its result."""
    times = []
    for _ in range(repeats + 1):
        result = None  # so that its memory can be used again
        start = time.perf_counter()
        result = call()
        peer.wait(result)
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:]), result


def seconds(peer: Peer, call: Callable[[], Any], a: Matrices, b: Matrices, repeats: int) -> float:
    """Of a call whose result x should satisfy a @ x == b."""
    median, result = timed(peer, call, repeats)
    sample = slice(None, None, max(1, len(a) // CHECKED_MEMBERS))
    a, b, x = a[sample], b[sample], np.array(result[sample].tolist())
    norms = [np.linalg.norm(m, axis=(1, 2)) for m in (a @ x - b, a, x)]
    if not np.all(norms[0] <= 8 * a.shape[-1] * np.finfo(float).eps * norms[1] * norms[2]):
        raise SystemExit(f"{call} gave a wrong result")
    return median


def time_batches(peer: Peer, megabytes: int, repeats: int) -> None:
    random = np.random.default_rng(1)
    print(f"\n| Against {peer.name}.linalg | n | Batch | Ream, ms | Peer, ms | Speed |")
    print("|---" * 6 + "|")
    for n in 3, 8, 16:
        batch = megabytes * 2**20 // (8 * n * n)
        a, b = random.uniform(-1, 1, (batch, n, n)), random.uniform(-1, 1, (batch, n, 1))
        placed = (peer.put(a), peer.put(b))
        identity = np.broadcast_to(np.eye(n), a.shape)
        for function, operands, sides in ("solve", placed, b), ("inv", placed[:1], identity):
            ours, theirs = (
                1e3
                * seconds(peer, partial(getattr(source, function), *operands), a, sides, repeats)
                for source in (ream, peer.xp.linalg)
            )
            print(
                f"| {function} | {n} | {batch} | {ours:.3f} | {theirs:.3f} | {theirs / ours:.1f} |"
            )


def definite_systems(batch: int) -> tuple[Matrices, Matrices]:
    """Returns 4 x 4 matrices and a right-hand side for each, which repeat after SMALL_BATCH."""
    x = np.random.default_rng(1).uniform(-1, 1, (SMALL_BATCH, 4, 5))
    repeats = (batch // SMALL_BATCH, 1, 1)
    return np.tile(x @ x.mT + np.eye(4), repeats), np.tile(x[..., :1], repeats)


def check(name: str, result: Any, expected: Matrices) -> None:  # noqa: ANN401
    if not np.allclose(result[-SMALL_BATCH:].tolist(), expected, rtol=1e-12, atol=1e-12):
        raise SystemExit(f"{name} gave a wrong result")


def time_small_calls(peer: Peer) -> None:
    a, b = definite_systems(SMALL_BATCH)
    print(f"\n| {SMALL_BATCH} of 4 x 4 | Ream, µs | {peer.name}, µs | Ratio |\n" + "|---" * 4 + "|")
    for name, operands in ("matmul", (a, a)), ("solve", (a, b)), ("inv", (a,)), ("cholesky", (a,)):
        placed, times = [peer.put(x) for x in operands], []
        for source in ream, peer.xp if name == "matmul" else peer.xp.linalg:
            median, result = timed(peer, partial(getattr(source, name), *placed), SMALL_REPEATS)
            check(name, result, getattr(np.linalg, name)(*operands))
            times.append(1e6 * median)
        print(f"| {name} | {times[0]:.1f} | {times[1]:.1f} | {times[0] / times[1]:.2f} |")


def time_against_c(peer: Peer, megabytes: int, repeats: int) -> None:
    """C's time is that of its functions and its wait, on views that were made beforehand."""
    a, b = map(peer.put, definite_systems(megabytes * 2**20 // (8 * 4 * 4)))
    x, y = peer.xp.empty_like(b), peer.xp.empty_like(a)
    place = Place((a,))
    av, bv, xv, yv = map(place.view, (a, b, x, y))

    def in_c(steps: list[tuple[Any, ...]], queue: int) -> None:
        for name, *arguments in steps:
            operations[name](*arguments, queue)

    def twice_in_place() -> Any:  # noqa: ANN401
        return ream.inv(ream.inv(a, out=a), out=a)

    first, sides = definite_systems(SMALL_BATCH)
    solution, factor = np.linalg.solve(first, sides), np.linalg.cholesky(first)
    solve, inv = [("solve", "N", av, bv, xv, None)], [("inv", av, yv, None)]
    cholesky = [("copy", av, yv), ("cholesky", "L", yv, None)]
    cases: dict[str, tuple[Callable[[], Any], Any, Any]] = {
        "solve, out=": (lambda: ream.solve(a, b, out=x), solve, solution),
        "solve_ex, out=": (lambda: ream.solve_ex(a, b, out=x).result, solve, solution),
        "inv, out=": (lambda: ream.inv(a, out=y), inv, np.linalg.inv(first)),
        "cholesky, out=; C copies too": (lambda: ream.cholesky(a, out=y), cholesky, factor),
        "inv in place, twice": (twice_in_place, [("inv", av, None, None)] * 2, first),
    }
    print(
        f"\n| {len(a)} of 4 x 4 in {peer.name} | Python, µs | C, µs | Ratio |\n" + "|---" * 4 + "|"
    )
    waits_itself = replace(peer, wait=lambda _result: None)
    for name, (call, steps, expected) in cases.items():
        python, result = timed(peer if "_ex" in name else waits_itself, call, repeats)
        check(name, result, expected)
        c, _ = timed(waits_itself, partial(place.run_and_wait, in_c, steps), repeats)
        print(f"| {name} | {1e6 * python:.0f} | {1e6 * c:.0f} | {python / c:.2f} |")


def time_tiny_calls() -> None:
    a, b = np.eye(4) + 0.1, np.ones(4)
    factors = ream.lu_factor(a)
    calls: dict[str, Callable[[], object]] = {
        "matmul": partial(ream.matmul, a, a),
        "solve": partial(ream.solve, a, b),
        "inv": partial(ream.inv, a),
        "det": partial(ream.det, a),
        "cholesky": partial(ream.cholesky, a),
        "solve_triangular": partial(ream.solve_triangular, a, b),
        "lu_factor": partial(ream.lu_factor, a),
        "lu_solve": partial(ream.lu_solve, factors, b),
        "dot": partial(ream.dot, b, b),
        "eval": partial(ream.eval, "x + y", x=b, y=b),
        "numpy.linalg.solve": partial(np.linalg.solve, a, b),
    }
    print("\n| One 4 x 4 matrix | Microseconds |\n|---|---|")
    for name, call in calls.items():
        median = statistics.median(timeit.repeat(call, number=1000, repeat=31))
        print(f"| {name} | {1e3 * median:.2f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", choices=["cpu", "gpu"], default="cpu")
    parser.add_argument(
        "--suite",
        choices=["batches", "overheads"],
        default="batches",
        help="large solves against the libraries; or small calls against them, and out= against C",
    )
    parser.add_argument("--libraries", nargs="+", choices=["numpy", "cupy", "torch", "jax"])
    parser.add_argument("--megabytes", type=int, default=256, help="of the matrices")
    parser.add_argument("--repeats", type=int, default=5)
    arguments = parser.parse_args()
    if arguments.megabytes < 1 or arguments.repeats < 1:
        parser.error("--megabytes and --repeats must be positive")
    names = arguments.libraries or (["numpy"] if arguments.device == "cpu" else ["torch", "cupy"])
    if ("cupy" if arguments.device == "cpu" else "numpy") in names:
        parser.error("NumPy needs --device cpu, and CuPy --device gpu")
    for name in names:
        peer = peer_named(name, arguments.device)
        if arguments.suite == "batches":
            time_batches(peer, arguments.megabytes, arguments.repeats)
            continue
        time_small_calls(peer)
        if name == names[0] != "jax":
            time_against_c(peer, arguments.megabytes, arguments.repeats)
    if arguments.device == "cpu" and arguments.suite == "batches":
        time_tiny_calls()


if __name__ == "__main__":
    main()
