"""SciPy's options, against SciPy itself."""

import inspect
import itertools

import numpy as np
import pytest
import scipy.linalg
from numpy.testing import assert_allclose, assert_array_equal

import ream

# These say which elements SciPy reads, from each one's row less its column. They hold for
# lower=True, and those of EITHER_TRIANGLE are mirrored for lower=False.
EITHER_TRIANGLE = ["pos", "positive definite", "sym", "symmetric", "her", "hermitian"]
READ = {
    **dict.fromkeys([*EITHER_TRIANGLE, "lower triangular"], lambda d: d >= 0),
    **dict.fromkeys([None, "gen", "general", "banded"], np.isfinite),
    "upper triangular": lambda d: d <= 0,
    "diagonal": lambda d: d == 0,
    "tridiagonal": lambda d: abs(d) <= 1,
}


def values(shape, dtype=np.float64):
    x, y = np.random.default_rng(shape).uniform(-1, 1, (2, *shape))
    return (x + 1j * y if np.dtype(dtype).kind == "c" else x).astype(dtype)


def dominant(n, dtype=np.float64):
    """Whichever part of it is read, the condition number is under 3."""
    return (values((2, n, n), dtype) / (3 * n) + np.eye(n)).astype(dtype)


def with_nans_where_unread(a, assume_a, lower):
    d = np.subtract.outer(*[range(a.shape[-1])] * 2)
    is_mirrored = assume_a in EITHER_TRIANGLE and not lower
    return np.where(READ[assume_a](-d if is_mirrored else d), a, np.nan)


def assert_close(result, expected):
    assert (result.shape, result.dtype) == (expected.shape, expected.dtype)
    bound = 12 * max(expected.shape, default=1) * np.finfo(expected.dtype).eps
    assert_allclose(result, expected, 0, bound * abs(expected).max(), equal_nan=False)


def solved_by_scipy(a, b, **options):
    """SciPy's estimate of the condition number may read the whole matrix, so it gets no NaNs."""
    return np.array([scipy.linalg.solve(np.nan_to_num(m, nan=0.125), b, **options) for m in a])


@pytest.mark.parametrize("assume_a", READ)
@pytest.mark.parametrize("dtype", [np.float32, np.complex128])
def test_solve_and_inv_read_what_scipy_reads(assume_a, dtype):
    for n, lower in itertools.product([2, 5, 70], [False, True]):
        options = {"assume_a": assume_a, "lower": lower}
        a, b = with_nans_where_unread(dominant(n, dtype), **options), values((n, 3), dtype)
        inverse = solved_by_scipy(a, np.eye(n, dtype=dtype), **options)
        assert_close(ream.solve(a, b, **options), solved_by_scipy(a, b, **options))
        assert_close(ream.inv(np.asfortranarray(a), **options), inverse)
        # SciPy refuses to transpose a complex matrix.
        assert_close(ream.solve(a, b, transposed=True, **options), inverse.mT @ b)
        if dtype == np.float32:
            options["transposed"] = True
            assert_close(ream.solve(a, b[:, 0], **options), solved_by_scipy(a, b[:, 0], **options))


@pytest.mark.parametrize("assume_a", ["pos", "sym"])
def test_one_triangle_is_read_in_every_library(lib, assume_a):
    a, b = with_nans_where_unread(dominant(2), assume_a, False), values((2, 2))
    x = ream.solve(lib.put(a), lib.put(b), assume_a=assume_a)
    assert_close(lib.get(x), solved_by_scipy(a, b, assume_a=assume_a))


def test_an_indefinite_matrix_is_symmetric_but_not_positive():
    a = np.array([np.eye(2), [[1, 2], [2, 1]]])
    assert_close(ream.solve(a, [3, 3], assume_a="sym"), np.array([[3.0, 3], [1, 1]]))
    with pytest.raises(ream.LinAlgError, match=r"\[1\] is not positive definite \(info 2\)"):
        ream.solve(a, [3, 3], assume_a="pos")


@pytest.mark.parametrize("assume_a", ["pos", "sym", "diagonal", "upper triangular"])
def test_a_failed_member_keeps_the_input_that_out_is(assume_a):
    given = np.array([np.diag([4.0, 4.0]), np.diag([4.0, 0.0])])
    for target in range(2):
        operands = [given.copy(), given.copy()]
        with pytest.raises(ream.LinAlgError) as caught:
            ream.solve(*operands, assume_a=assume_a, out=operands[target])
        assert_array_equal(caught.value.info, [0, 2])
        assert_array_equal(operands[target], [np.eye(2), given[1]])


A = dominant(3)[0] @ dominant(3)[0].T
B = values((3, 2))
PIVOTS = np.int32([0, 1, 2])

# Each has SciPy's arguments in order, up to the first overwrite_, and the operand to overwrite.
CALLS = {
    "solve": (lambda a, b: (a, b, False, True), 1),
    "inv": (lambda a, b: (a,), 0),
    "det": (lambda a, b: (a,), None),
    "cholesky": (lambda a, b: (a, False), 0),
    "cho_solve": (lambda a, b: ((a, True), b), 1),
    "solve_triangular": (lambda a, b: (a, b, "T", True, False), 1),
    "lu_factor": (lambda a, b: (a,), 0),
    "lu_solve": (lambda a, b: ((a, PIVOTS), b, 1), 1),
}


def first(result):
    return result[0] if isinstance(result, tuple) else result


@pytest.mark.parametrize("name", CALLS)
def test_the_parameters_are_those_of_scipy_in_its_order(name):
    ours, theirs = (inspect.signature(getattr(x, name)).parameters for x in (ream, scipy.linalg))
    assert [(p.name, p.kind) for p in ours.values()][: len(theirs)] == [
        (p.name, p.kind) for p in theirs.values()
    ]


@pytest.mark.parametrize("name", CALLS)
@pytest.mark.parametrize("overwrite", [False, True])
def test_an_operand_is_overwritten_only_if_it_may_be(name, overwrite):
    (arguments, spare), operands = CALLS[name], [A.copy(), B.copy()]
    result = first(getattr(ream, name)(*arguments(*operands), overwrite, True))
    assert_close(result, first(getattr(scipy.linalg, name)(*arguments(A.copy(), B.copy()))))
    for position, given in enumerate([A, B]):
        is_replaced = overwrite and position == spare
        assert (result is operands[position]) == is_replaced
        assert is_replaced or np.array_equal(operands[position], given)


def test_an_operand_that_cannot_hold_the_result_is_left_alone():
    a = A.copy()
    shared = np.lib.stride_tricks.as_strided(B.copy(), (3, 2), (16, 0))
    for matrices, b in [([A, A], B.copy()), (A, B.astype("f")), (a, a), (A, shared)]:
        before = b.copy()
        assert_close(ream.solve(matrices, b, overwrite_b=True), np.linalg.solve(matrices, b))
        assert_array_equal(b, before)


@pytest.mark.parametrize("name", CALLS)
@pytest.mark.parametrize("bad", [np.nan, -np.inf])
def test_check_finite_refuses_before_anything_is_written(name, bad):
    arguments, spare = CALLS[name]
    for position in range(2 if spare == 1 else 1):
        operands = [A.copy(), B.copy()]
        operands[position][0, 1] = bad
        before = [x.copy() for x in operands]
        with pytest.raises(ValueError, match="infs or NaNs"):
            getattr(ream, name)(*arguments(*operands), True, True)
        assert all(map(np.array_equal, operands, before, [True, True]))


def test_check_finite_takes_any_finite_values(lib):
    huge = np.diag([2.0**1023, -(2.0**1023)])
    x = ream.solve(lib.put(huge), lib.put(huge), check_finite=True)
    assert_array_equal(lib.get(x), np.eye(2))
    with pytest.raises(ValueError, match="infs or NaNs"):
        ream.solve(lib.put(huge), lib.put(np.diag([1, np.inf])), check_finite=True)


def test_cholesky_takes_either_word_for_its_triangle():
    for options in {"lower": True}, {"upper": False}, {"lower": True, "upper": False}, {}:
        assert_close(ream.cholesky(A, **options), scipy.linalg.cholesky(A, lower=True))
    with pytest.raises(ValueError, match="contradicts"):
        ream.cholesky(A, lower=True, upper=True)


def test_an_unknown_structure_is_refused_by_name():
    with pytest.raises(ValueError, match="assume_a is 'toeplitz', but must be one of None, 'gen'"):
        ream.solve(A, B, assume_a="toeplitz")
