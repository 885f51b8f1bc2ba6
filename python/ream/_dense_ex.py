"""Solvers that return each matrix's status instead of raising, and so need not wait for a GPU.

The status is LAPACK's info: an int32 array in the shape of the batch, on the result's device. The
result is right wherever it is 0.
"""

from typing import NamedTuple

from . import _solvers
from ._solver_call import ReportingCall
from ._solvers import Transpose, pair
from ._types import Array

__all__ = [
    "LuResult",
    "SolverResult",
    "cho_solve_ex",
    "cholesky_ex",
    "inv_ex",
    "lu_factor_ex",
    "lu_solve_ex",
    "solve_ex",
    "solve_triangular_ex",
]


class SolverResult(NamedTuple):
    result: Array
    info: Array


class LuResult(NamedTuple):
    lu: Array
    piv: Array
    info: Array


def solve_ex(
    a: Array,
    b: Array,
    *,
    lower: bool = False,
    assume_a: str | None = None,
    transposed: bool = False,
    out: Array = None,
) -> SolverResult:
    """The result of solve, and its info."""
    call = ReportingCall("ream.solve_ex", (a, b), out)
    return SolverResult(_solvers.solve(call, call.views[1], lower, assume_a, transposed), call.info)


def inv_ex(
    a: Array, *, assume_a: str | None = None, lower: bool = False, out: Array = None
) -> SolverResult:
    """The result of inv, and its info."""
    call = ReportingCall("ream.inv_ex", (a,), out)
    return SolverResult(_solvers.inv(call, lower, assume_a), call.info)


def cholesky_ex(a: Array, *, upper: bool = False, out: Array = None) -> SolverResult:
    """The result of cholesky, and its info."""
    call = ReportingCall("ream.cholesky_ex", (a,), out)
    return SolverResult(_solvers.cholesky(call, upper), call.info)


def cho_solve_ex(c_and_lower: tuple[Array, bool], b: Array, *, out: Array = None) -> SolverResult:
    """The result of cho_solve, and its info."""
    factor, lower = pair("ream.cho_solve_ex", "(c, lower)", c_and_lower)
    call = ReportingCall("ream.cho_solve_ex", (factor, b), out)
    return SolverResult(_solvers.cho_solve(call, lower), call.info)


def solve_triangular_ex(
    a: Array,
    b: Array,
    trans: Transpose = 0,
    lower: bool = False,
    unit_diagonal: bool = False,
    *,
    out: Array = None,
) -> SolverResult:
    """The result of solve_triangular, and its info."""
    call = ReportingCall("ream.solve_triangular_ex", (a, b), out)
    return SolverResult(_solvers.solve_triangular(call, trans, lower, unit_diagonal), call.info)


def lu_factor_ex(a: Array, overwrite_a: bool = False, *, pivot: bool = True) -> LuResult:
    """The results of lu_factor, and their info."""
    call = ReportingCall("ream.lu_factor_ex", (a,))
    call.follow_scipy(False, overwrite_a, a)
    return LuResult(*_solvers.lu_factor(call, pivot), call.info)


def lu_solve_ex(
    lu_and_piv: tuple[Array, Array], b: Array, trans: Transpose = 0, *, out: Array = None
) -> SolverResult:
    """The result of lu_solve, and its info.

    A pivot that is out of range is a ValueError if the call waits, and otherwise an info of -1.
    """
    lu, piv = pair("ream.lu_solve_ex", "(lu, piv)", lu_and_piv)
    call = ReportingCall("ream.lu_solve_ex", (lu, b), out, others=(piv,))
    return SolverResult(_solvers.lu_solve(call, piv, trans), call.info)
