"""Hypothesis's cases over shapes, strides and types, and the error bounds to judge them by."""

import hypothesis
import libraries
import numpy as np
from hypothesis import strategies as st
from hypothesis.extra import numpy as hnp

TYPES = [np.float32, np.float64, np.complex64, np.complex128]


class Case:
    """Draws operands, and checks at the end that none has changed."""

    def __init__(self, lib, data):
        self.lib, self.draw = lib, data.draw
        self.dtype = np.dtype(self.draw(st.sampled_from(TYPES)))
        self.random = np.random.default_rng(self.draw(st.integers(0, 2**32)))
        self.placed = []

    def size(self):
        return self.draw(st.sampled_from([3, 1, 2, 0, 4, 5, 8, 9, 17, 33]))

    def flag(self):
        return self.draw(st.booleans())

    def batches(self, count):
        strategy = hnp.mutually_broadcastable_shapes(
            num_shapes=count, max_dims=3, min_side=0, max_side=5
        )
        return self.draw(strategy).input_shapes

    def values(self, *shape):
        x = self.random.uniform(-1, 1, shape)
        if self.dtype.kind == "c":
            x = x + 1j * self.random.uniform(-1, 1, shape)
        return np.asarray(x, self.dtype)

    def dominant(self, batch, n):
        """Its condition number, and that of each triangle, is under 3."""
        return (self.values(*batch, n, n) / (3 * max(n, 1)) + np.eye(n)).astype(self.dtype)

    def regular(self, batch, n):
        """As well conditioned, but it needs pivoting."""
        return self.dominant(batch, n)[..., self.random.permutation(n), :]

    def sides(self, batch, n):
        return self.values(n) if self.flag() else self.values(*batch, n, self.size())

    def put(self, x):
        """The same values in the library, with axes permuted in memory, spaced out or reversed."""
        order = self.draw(st.permutations(range(x.ndim)))
        steps = [self.draw(st.sampled_from([1, 1, 2, -1])) if x.size else 1 for _ in order]
        stored = x.transpose(order)
        for axis, step in enumerate(steps):
            stored = np.flip(stored, axis) if step < 0 else np.repeat(stored, step, axis)
        array = self.lib.put(stored)
        for axis, step in enumerate(steps):
            if step < 0:
                array = self.lib.reversed(array, axis)
            elif step > 1:
                array = array[(slice(None),) * axis + (slice(None, None, step), ...)]
        array = self.lib.permuted(array, np.argsort(order).tolist()) if x.ndim else array
        self.placed.append((array, x.copy()))
        return array

    def check(self, result, expected, terms, scale=None, dtype=None):
        """The error of `terms` roundings, each relative to the scale."""
        result, expected = self.lib.get(result), np.asarray(expected)
        assert result.dtype == (dtype or self.dtype)
        assert result.shape == expected.shape
        scale = np.abs(expected).max(initial=0) if scale is None else scale
        bound = 4 * (terms + 2) * np.finfo(self.dtype).eps * scale
        assert np.all(np.abs(result - expected) <= bound)
        for array, original in self.placed:
            np.testing.assert_array_equal(self.lib.get(array), original)


def wide(x):
    return x.astype(np.promote_types(x.dtype, np.float64))


def for_many_cases(test):
    """NumPy gets the most. On a GPU, and in JAX, nearly every case costs a compile."""

    def run(lib):
        is_slow = lib.is_on_gpu or isinstance(lib, libraries.Jax)
        count = 100 if type(lib) is libraries.NumPy else 6 if is_slow else 20

        @hypothesis.settings(max_examples=count)
        @hypothesis.seed(test.__name__)
        @hypothesis.given(st.data())
        def each(data):
            test(Case(lib, data))

        each()

    return run
