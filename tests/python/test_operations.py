"""Each function against NumPy and SciPy in double precision."""

import numpy as np
import scipy.linalg
from cases import for_many_cases, wide
from hypothesis import strategies as st

import ream


def adjoint(a):
    return np.conj(np.swapaxes(a, -1, -2))


def transposed(a, trans):
    return [a, np.swapaxes(a, -1, -2), adjoint(a)][trans]


def hermitian(case, batch, n):
    a = case.dominant(batch, n)
    return (a + adjoint(a)) / 2


def with_nans_outside(a, lower):
    keep = np.tri(a.shape[-1], dtype=bool)
    return np.where(keep if lower else keep.T, a, np.nan).astype(a.dtype)


@for_many_cases
def test_matmul(case):
    left, right = case.batches(2)
    m, k, n = case.size(), case.size(), case.size()
    a = case.values(k) if case.flag() else case.values(*left, m, k)
    b = case.values(k) if case.flag() else case.values(*right, k, n)
    case.check(ream.matmul(case.put(a), case.put(b)), wide(a) @ wide(b), k, abs(a) @ abs(b))


@for_many_cases
def test_matvec(case):
    left, right = case.batches(2)
    k = case.size()
    a, x = case.values(*left, case.size(), k), case.values(*right, k)
    expected = (wide(a) @ wide(x)[..., None])[..., 0]
    scale = (abs(a) @ abs(x)[..., None])[..., 0]
    case.check(ream.matvec(case.put(a), case.put(x)), expected, k, scale)


@for_many_cases
def test_dot(case):
    left, right = case.batches(2)
    n, conj = case.size(), case.flag()
    x, y = case.values(*left, n), case.values(*right, n)
    expected = np.vecdot(wide(x) if conj else np.conj(wide(x)), wide(y))
    result = ream.dot(case.put(x), case.put(y), conj=conj)
    case.check(result, expected, n, np.vecdot(abs(x), abs(y)))


@for_many_cases
def test_nrm2(case):
    x = case.values(*case.batches(1)[0], case.size())
    expected = np.linalg.norm(wide(x), axis=-1)
    case.check(ream.nrm2(case.put(x)), expected, x.shape[-1], expected, x.real.dtype)


@for_many_cases
def test_solve(case):
    left, right = case.batches(2)
    n = case.size()
    a, b = case.regular(left, n), case.sides(right, n)
    case.check(ream.solve(case.put(a), case.put(b)), np.linalg.solve(wide(a), wide(b)), 3 * n)


@for_many_cases
def test_inv(case):
    a = case.regular(case.batches(1)[0], n := case.size())
    case.check(ream.inv(case.put(a)), np.linalg.inv(wide(a)), 3 * n)


@for_many_cases
def test_det_and_slogdet(case):
    a = case.regular(case.batches(1)[0], n := case.size())
    placed = case.put(a)
    case.check(ream.det(placed), np.linalg.det(wide(a)), 3 * n)
    result, expected = ream.slogdet(placed), np.linalg.slogdet(wide(a))
    case.check(result.sign, expected.sign, 3 * n)
    case.check(result.logabsdet, expected.logabsdet, 3 * n, 1, a.real.dtype)


@for_many_cases
def test_cholesky_reads_one_triangle_and_clears_the_other(case):
    a, upper = hermitian(case, case.batches(1)[0], n := case.size()), case.flag()
    result = ream.cholesky(case.put(with_nans_outside(a, not upper)), upper=upper)
    case.check(result, np.linalg.cholesky(wide(a), upper=upper), 3 * n)
    factor = case.lib.get(result)
    assert not (np.tril(factor, -1) if upper else np.triu(factor, 1)).any()


def test_a_large_cholesky_factor_has_one_triangle():
    for n, upper in (65, False), (128, True), (129, False):
        a = with_nans_outside(4 * np.eye(n), not upper)
        np.testing.assert_array_equal(ream.cholesky(a, upper=upper), 2 * np.eye(n))


@for_many_cases
def test_cho_solve(case):
    left, right = case.batches(2)
    n, lower = case.size(), case.flag()
    a, b = hermitian(case, left, n), case.sides(right, n)
    factor = with_nans_outside(np.linalg.cholesky(a, upper=not lower), lower)
    result = ream.cho_solve((case.put(factor), lower), case.put(b))
    case.check(result, np.linalg.solve(wide(a), wide(b)), 3 * n)


@for_many_cases
def test_solve_triangular(case):
    left, right = case.batches(2)
    n, lower, unit, trans = case.size(), case.flag(), case.flag(), case.draw(st.integers(0, 2))
    a, b = case.dominant(left, n), case.sides(right, n)
    triangle = np.tril(wide(a)) if lower else np.triu(wide(a))
    if unit:
        triangle[..., range(n), range(n)], a[..., range(n), range(n)] = 1, 0
    placed = case.put(with_nans_outside(a, lower))
    result = ream.solve_triangular(placed, case.put(b), trans, lower, unit)
    case.check(result, np.linalg.solve(transposed(triangle, trans), wide(b)), 3 * n)


@for_many_cases
def test_lu_factor_gives_the_factors_and_pivots_of_scipy(case):
    (batch,) = case.batches(1)
    m, n = case.size(), case.size()
    a = case.dominant(batch, max(m, n))[..., case.random.permutation(m), :n]
    factors, pivots = np.empty_like(wide(a)), np.empty((*batch, min(m, n)), np.int32)
    for member in np.ndindex(batch) if a.size else ():
        factors[member], pivots[member] = scipy.linalg.lu_factor(wide(a[member]))
    lu, piv = ream.lu_factor(case.put(a))
    case.check(lu, factors, 3 * n)
    np.testing.assert_array_equal(case.lib.get(piv), pivots, strict=True)


@for_many_cases
def test_lu_factor_without_pivoting_swaps_no_rows(case):
    (batch,) = case.batches(1)
    n = case.size()
    # Its rows grow, so pivoting would swap them.
    a = case.dominant(batch, n)
    a *= 4.0 ** np.minimum(np.arange(n), 6)[:, None]
    lu, piv = ream.lu_factor(case.put(a), pivot=False)
    np.testing.assert_array_equal(case.lib.get(piv), np.broadcast_to(np.arange(n), (*batch, n)))
    factors = wide(case.lib.get(lu))
    lower, upper = np.tril(factors, -1) + np.eye(n), np.triu(factors)
    bound = 4 * n * np.finfo(a.dtype).eps * (abs(lower) @ abs(upper))
    assert (abs(lower @ upper - a) <= bound).all()


@for_many_cases
def test_lu_solve(case):
    left, right = case.batches(2)
    n, trans = case.size(), case.draw(st.integers(0, 2))
    a, b = case.regular(left, n), case.sides(right, n)
    result = ream.lu_solve(ream.lu_factor(case.put(a)), case.put(b), "NTC"[trans])
    case.check(result, np.linalg.solve(transposed(wide(a), trans), wide(b)), 3 * n)


@for_many_cases
def test_eval(case):
    u, v = (case.values(*shape) for shape in case.batches(2))
    result = ream.eval("s*u + sqrt(abs(V))", u=case.put(u), v=case.put(v), s=0.5)
    case.check(result, 0.5 * wide(u) + np.sqrt(abs(wide(v))), 2, 2)
    case.check(ream.eval("abs(u)", u=case.put(u)), abs(wide(u)), 1, 2, u.real.dtype)


@for_many_cases
def test_csr_products(case):
    left, right = case.batches(2)
    rows, columns = case.size(), case.size()
    pattern = case.random.random((rows, columns)) < 0.4
    dense = case.values(*left, rows, columns) * pattern
    index = case.draw(st.sampled_from([np.int32, np.int64]))
    indptr = np.append(0, np.cumsum(pattern.sum(axis=1))).astype(index)
    arrays = (dense[..., pattern], np.nonzero(pattern)[1].astype(index), indptr)
    matrix = ream.Csr(tuple(map(case.put, arrays)), (rows, columns))
    if case.flag():
        matrix, dense = matrix.T, np.swapaxes(dense, -1, -2)
    assert matrix.shape == dense.shape
    case.check(matrix.toarray(), dense, 0, 0)
    x = case.sides(right, dense.shape[-1])
    case.check(matrix @ case.put(x), wide(dense) @ wide(x), dense.shape[-1], abs(dense) @ abs(x))
    y = case.sides(right, dense.shape[-2])
    y = y if y.ndim == 1 else np.swapaxes(y, -1, -2)
    result = matrix.__rmatmul__(case.put(y))
    case.check(result, wide(y) @ wide(dense), dense.shape[-2], abs(y) @ abs(dense))
