"""Factorisations and solvers.

A right-hand side b with one axis is a vector. Any other b holds matrices, as in NumPy 2.

SciPy's overwrite_a and overwrite_b let the result replace that operand, if it is writable and has
the result's shape and type. Unlike SciPy's, check_finite is off unless it is asked for.
"""

from typing import NamedTuple

from . import _solvers
from ._call import Call, as_scalar
from ._native import operations
from ._solver_call import SolverCall
from ._solvers import Transpose, pair, square_shape
from ._types import REAL_PART, Array

__all__ = [
    "SlogdetResult",
    "cho_solve",
    "cholesky",
    "det",
    "inv",
    "lu_factor",
    "lu_solve",
    "slogdet",
    "solve",
    "solve_triangular",
]


class SlogdetResult(NamedTuple):
    sign: Array
    logabsdet: Array


def solve(
    a: Array,
    b: Array,
    lower: bool = False,
    overwrite_a: bool = False,
    overwrite_b: bool = False,
    check_finite: bool = False,
    assume_a: str | None = None,
    transposed: bool = False,
    *,
    out: Array = None,
) -> Array:
    """The x with a @ x == b, as numpy.linalg.solve, with the options of scipy.linalg.solve.

    To give each matrix its own vector, write solve(a, b[..., None])[..., 0], which copies nothing.
    """
    call = SolverCall("ream.solve", (a, b), out)
    call.follow_scipy(check_finite, overwrite_b, b)
    return _solvers.solve(call, call.views[1], lower, assume_a, transposed)


def inv(
    a: Array,
    overwrite_a: bool = False,
    check_finite: bool = False,
    *,
    assume_a: str | None = None,
    lower: bool = False,
    out: Array = None,
) -> Array:
    """The inverse of each matrix, as numpy.linalg.inv, with the options of scipy.linalg.inv."""
    call = SolverCall("ream.inv", (a,), out)
    call.follow_scipy(check_finite, overwrite_a, a)
    return _solvers.inv(call, lower, assume_a)


def det(
    a: Array, overwrite_a: bool = False, check_finite: bool = False, *, out: Array = None
) -> Array:
    """The determinant of each matrix, as numpy.linalg.det. It never overwrites a."""
    call = SolverCall("ream.det", (a,), out)
    call.follow_scipy(check_finite)
    (matrices,) = call.views
    return call.produce(square_shape(call, matrices)[:-2], call.dtype, operations["det"], matrices)


def slogdet(a: Array) -> SlogdetResult:
    """Each determinant as sign * exp(logabsdet), as numpy.linalg.slogdet."""
    call = Call("ream.slogdet", (a,))
    (matrices,) = call.views
    batch = square_shape(call, matrices)[:-2]
    sign, signs = call.new(batch, call.dtype)
    logabsdet = call.produce(batch, REAL_PART[call.dtype], operations["slogdet"], matrices, signs)
    return SlogdetResult(sign if batch else as_scalar(sign), logabsdet)


def cholesky(
    a: Array,
    lower: bool | None = None,
    overwrite_a: bool = False,
    check_finite: bool = False,
    *,
    upper: bool | None = None,
    out: Array = None,
) -> Array:
    """The lower or upper Cholesky factor, from that triangle of a, as numpy.linalg.cholesky.

    Choose with NumPy's upper or SciPy's lower. With neither it is the lower factor, as in NumPy,
    whereas scipy.linalg.cholesky gives the upper one.
    """
    if lower is not None:
        if upper is not None and bool(upper) == bool(lower):
            raise ValueError(f"ream.cholesky: lower={lower} contradicts upper={upper}")
        upper = not lower
    call = SolverCall("ream.cholesky", (a,), out)
    call.follow_scipy(check_finite, overwrite_a, a)
    return _solvers.cholesky(call, bool(upper))


def cho_solve(
    c_and_lower: tuple[Array, bool],
    b: Array,
    overwrite_b: bool = False,
    check_finite: bool = False,
    *,
    out: Array = None,
) -> Array:
    """Solves from a Cholesky factor and whether it is the lower one, as scipy.linalg.cho_solve."""
    factor, lower = pair("ream.cho_solve", "(c, lower)", c_and_lower)
    call = SolverCall("ream.cho_solve", (factor, b), out)
    call.follow_scipy(check_finite, overwrite_b, b)
    return _solvers.cho_solve(call, lower)


def solve_triangular(
    a: Array,
    b: Array,
    trans: Transpose = 0,
    lower: bool = False,
    unit_diagonal: bool = False,
    overwrite_b: bool = False,
    check_finite: bool = False,
    *,
    out: Array = None,
) -> Array:
    """Solves with the upper or lower triangle of a, as scipy.linalg.solve_triangular."""
    call = SolverCall("ream.solve_triangular", (a, b), out)
    call.follow_scipy(check_finite, overwrite_b, b)
    return _solvers.solve_triangular(call, trans, lower, unit_diagonal)


def lu_factor(
    a: Array, overwrite_a: bool = False, check_finite: bool = False, *, pivot: bool = True
) -> tuple[Array, Array]:
    """The LU factors of each matrix and its pivots, from 0, as scipy.linalg.lu_factor.

    With pivot=False no rows are swapped, which is stable only for matrices such as dominant ones.
    """
    call = SolverCall("ream.lu_factor", (a,))
    call.follow_scipy(check_finite, overwrite_a, a)
    return _solvers.lu_factor(call, pivot)


def lu_solve(
    lu_and_piv: tuple[Array, Array],
    b: Array,
    trans: Transpose = 0,
    overwrite_b: bool = False,
    check_finite: bool = False,
    *,
    out: Array = None,
) -> Array:
    """Solves from the results of lu_factor, as scipy.linalg.lu_solve."""
    lu, piv = pair("ream.lu_solve", "(lu, piv)", lu_and_piv)
    call = SolverCall("ream.lu_solve", (lu, b), out, others=(piv,))
    call.follow_scipy(check_finite, overwrite_b, b)
    return _solvers.lu_solve(call, piv, trans)
