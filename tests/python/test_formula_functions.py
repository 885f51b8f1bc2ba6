"""The functions of formulas that NumPy or Python's math also has."""

import math

import numpy as np
import pytest

import ream

EXACT = {
    "sign(a, b)": np.copysign,
    "mod(a, b)": np.fmod,
    "modulo(a, b)": np.mod,
    "dim(a, b)": lambda a, b: np.maximum(a - b, 0),
    "aint(a) + anint(b)": lambda a, b: np.trunc(a) + np.trunc(b + np.copysign(0.5, b)),
    "floor(a) - ceiling(b)": lambda a, b: np.floor(a) - np.ceil(b),
    "sign(b, int(a))*nint(2.5)": lambda a, b: 3 * np.where(a <= -1, -abs(b), abs(b)),
    "cmplx(a, b)": lambda a, b: a + 1j * b,
    "dble(a)*b - a*b": lambda a, b: (a.astype(float) * b - a * b).astype(a.dtype),
}
# The arguments are exact, so each of these has the error of one function.
CLOSE = {
    "log10(abs(a))": lambda a, _: np.log10(abs(a)),
    "tan(a)": lambda a, _: np.tan(a),
    "asin(a/4)": lambda a, _: np.arcsin(a / 4),
    "acos(a/4)": lambda a, _: np.arccos(a / 4),
    "atan(a)": lambda a, _: np.arctan(a),
    "atan2(a, b)": np.arctan2,
    "hypot(a, b)": np.hypot,
    "sinh(a)": lambda a, _: np.sinh(a),
    "cosh(a)": lambda a, _: np.cosh(a),
    "asinh(a)": lambda a, _: np.arcsinh(a),
    "acosh(8*abs(a))": lambda a, _: np.arccosh(8 * abs(a)),
    "atanh(a/4)": lambda a, _: np.arctanh(a / 4),
    "erf(a)": lambda a, _: np.vectorize(math.erf)(a),
    "erfc(a)": lambda a, _: np.vectorize(math.erfc)(a),
    "gamma(abs(a))": lambda a, _: np.vectorize(math.gamma)(abs(a)),
    "log_gamma(32*abs(a))": lambda a, _: np.vectorize(math.lgamma)(32 * abs(a)),
    "tan(cmplx(a, b))": lambda a, b: np.tan(a + 1j * b),
    "sinh(cmplx(a, b))": lambda a, b: np.sinh(a + 1j * b),
    "cosh(cmplx(a, b))": lambda a, b: np.cosh(a + 1j * b),
}


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_functions_agree_with_numpy(lib, dtype):
    rng = np.random.default_rng(5)
    a, b = (rng.uniform(0.2, 3.9, (2, 101)) * rng.choice([-1, 1], (2, 101))).astype(dtype)
    operands = {"a": lib.put(a), "b": lib.put(b)}
    for formula, reference in EXACT.items():
        result = lib.get(ream.eval(formula, **operands))
        np.testing.assert_array_equal(result, reference(a, b), formula)
    for formula, reference in CLOSE.items():
        result = lib.get(ream.eval(formula, **operands))
        expected = reference(a.astype(float), b.astype(float))
        np.testing.assert_allclose(result, expected, 12 * np.finfo(dtype).eps, err_msg=formula)


@pytest.mark.parametrize(
    "formula", ["erf(z)", "sign(z, 1)", "floor(z)", "cmplx(z, 1)", "nint(a)/2"]
)
def test_a_function_refuses_what_fortran_does_or_would_get_wrong(formula):
    with pytest.raises(ValueError, match="column"):
        ream.eval(formula, a=np.ones(2), z=np.ones(2, complex))
