#!/usr/bin/env python3
"""Times ream.solve and ream.inv end to end against numpy.linalg, or torch.linalg and cupy.linalg.

A time is the median by the wall clock, with the result's allocation and the wait for the GPU. Every
timed result is checked by its residual. On the CPU, set OMP_NUM_THREADS=1 for one core.
"""

import argparse
import importlib
import statistics
import time
import timeit
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

import ream

Matrices = NDArray[np.float64]
CHECKED_MEMBERS = 64


@dataclass(frozen=True)
class Peer:
    linalg: Any
    put: Callable[[Matrices], Any]
    wait: Callable[[], None]


def peer_named(name: str) -> Peer:
    module = importlib.import_module(name)
    if name == "torch":
        return Peer(module.linalg, lambda x: module.from_numpy(x).cuda(), module.cuda.synchronize)
    if name == "cupy":
        return Peer(module.linalg, module.asarray, module.cuda.runtime.deviceSynchronize)
    return Peer(np.linalg, np.asarray, lambda: None)


def seconds(peer: Peer, call: Callable[[], Any], a: Matrices, b: Matrices, repeats: int) -> float:
    """Of a call whose result x should satisfy a @ x == b."""
    times = []
    for _ in range(repeats + 1):
        result = None  # so that its memory can be used again
        peer.wait()
        start = time.perf_counter()
        result = call()
        peer.wait()
        times.append(time.perf_counter() - start)
    sample = slice(None, None, max(1, len(a) // CHECKED_MEMBERS))
    assert result is not None
    a, b, x = a[sample], b[sample], np.array(result[sample].tolist())
    norms = [np.linalg.norm(m, axis=(1, 2)) for m in (a @ x - b, a, x)]
    if not np.all(norms[0] <= 8 * a.shape[-1] * np.finfo(float).eps * norms[1] * norms[2]):
        raise SystemExit(f"{call} gave a wrong result")
    return statistics.median(times[1:])


def time_batches(name: str, megabytes: int, repeats: int) -> None:
    peer, random = peer_named(name), np.random.default_rng(1)
    print(f"\n| Against {name}.linalg | n | Batch | Ream, ms | Peer, ms | Speed |")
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
                for source in (ream, peer.linalg)
            )
            print(
                f"| {function} | {n} | {batch} | {ours:.3f} | {theirs:.3f} | {theirs / ours:.1f} |"
            )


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
    parser.add_argument("--megabytes", type=int, default=256, help="of the matrices")
    parser.add_argument("--repeats", type=int, default=5)
    arguments = parser.parse_args()
    if arguments.megabytes < 1 or arguments.repeats < 1:
        parser.error("--megabytes and --repeats must be positive")
    for name in ["torch", "cupy"] if arguments.device == "gpu" else ["numpy"]:
        time_batches(name, arguments.megabytes, arguments.repeats)
    if arguments.device == "cpu":
        time_tiny_calls()


if __name__ == "__main__":
    main()
