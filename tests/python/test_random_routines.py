"""Seeded random routines give gfortran's bits on the CPU, and the CPU's on a GPU.

REAM_ROUTINE_SEEDS=FIRST:END draws others.
"""

import os

import libraries
import numpy as np
import pytest
import random_routines
from compiled import Compiled

import ream

SEEDS = range(*map(int, os.environ.get("REAM_ROUTINE_SEEDS", "0:24").split(":")))
SHARED = 3


def drawn(seed, batch=37):
    return random_routines.arguments(np.random.default_rng(seed), (2, 3, 5, 9)[seed % 4], batch)


def run(seed, library):
    routine = getattr(ream.compile(random_routines.module([seed])), f"drawn{seed}")
    n, t, h, *rest = drawn(seed)
    arrays = [library.put(x) for x in rest]
    routine(n, library.put(t), h, *arrays)
    return [library.get(x) for x in arrays]


def assert_same(seed, results, expected):
    for name, result, wanted in zip(random_routines.NAMES[SHARED:], results, expected, strict=True):
        np.testing.assert_array_equal(result, wanted, f"{name} of{random_routines.routine(seed)}")


@pytest.fixture(scope="module")
def gfortran(tmp_path_factory):
    member = [x if i < SHARED else x[0] for i, x in enumerate(drawn(0))]
    members = {f"drawn{seed}": member for seed in SEEDS}
    return Compiled(
        tmp_path_factory.mktemp("drawn"), random_routines.module(SEEDS), "drawn", members
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_the_cpu_gives_the_compilers_bits(gfortran, seed):
    expected = gfortran.run(f"drawn{seed}", drawn(seed), SHARED)[SHARED:]
    assert_same(seed, run(seed, libraries.NumPy()), expected)


@pytest.mark.parametrize("seed", SEEDS)
def test_cupy_on_a_gpu_gives_the_bits_of_the_cpu(seed):
    assert_same(seed, run(seed, libraries.CuPy()), run(seed, libraries.NumPy()))
