"""Each intrinsic agrees with gfortran: in its bits, or within some units in the last place."""

import libraries
import numpy as np
import pytest
from compiled import Compiled

import ream

# x and y are any reals, p is positive, u is within (-1, 1), and i and j are any integers. k and l
# are from 0 to 15, and z and w are complex.
EXACT = """
x + y; x - y; x*y; x/y; -x; x/8; sqrt(p); abs(x); x*i; sign(x, y); dim(x, y); mod(x, y)
modulo(x, y); aint(x); anint(x); anint(k/2.0); min(x, y, u); max(x, y); real(x, 4); dble(x)
real(i, wp); real(i*i8, wp); nint(u*k); floor(u*k); ceiling(u*k); int(u*k); nint(u*1e15_wp, 8)
exponent(x); fraction(x); spacing(x); rrspacing(x); scale(x, 150*k - 1100); scale(u, 20*k - 160)
set_exponent(x, k); nearest(x, y); nearest(0*u, y); i/(k + 1); i/(k - 16); mod(i, k + 1)
modulo(i, k - 16); sign(k, i); dim(k, l); (k - 8)**(l/2); (2*mod(k, 3) - 1)**(-l); iand(i, j)
ior(i, j); ieor(i, j); not(i); ishft(i, 4*k - 32); shiftl(i, 2*k + 2); shiftr(i, 2*k + 2)
shifta(i, k); ishftc(i, k - l); ishftc(i, l - 8, 11); dshiftl(i, j, k); dshiftr(i, j, l)
ibset(i, k); ibclr(i, k + 16); ibits(i, k, l); merge_bits(i, j, k); popcnt(i); poppar(i); leadz(k)
trailz(k); maskl(k); maskr(2*k + 2); leadz(i8*k); popcnt(i*i8); mod(shiftr(i*i8, 4*k), 1000_8)
iand(i, int(z'f0f')); merge(1, 0, btest(i, k)); count([bge(i, j), bgt(i, i), ble(k, l), blt(j, k)])
iall([i, j]); iany([k, l]); iparity([i, j, k]); merge(1, 0, parity([i, j, k] > 3))
maxval([x, y], [k, l] > 9); minval([i, j], mask=k > 3); maxloc([k, l, k], 1, back=.true.)
epsilon(x); tiny(x); huge(x); huge(i); digits(x); precision(z); range(x); range(i8); minexponent(x)
maxexponent(x); radix(x); bit_size(i8); storage_size(z); kind(z); selected_real_kind(7, 30)
selected_int_kind(12); z + w; z - x; -z; conjg(z); cmplx(x, y); cmplx(x, k, wp); aimag(z); real(z)
z%re; merge(z, w, z == z)
"""
CLOSE = """
exp(u*k); log(p); log10(p); sin(x); cos(x); tan(u); asin(u); acos(u); atan(x); atan2(x, y)
atan(x, y); hypot(x, y); sinh(u*k); cosh(u*k); tanh(x); asinh(x); acosh(1 + p); atanh(u); erf(x)
erfc(u*k/4); gamma(k + abs(u)); log_gamma(3 + p); p**u; u**5; u**(-3); u**(k - 8); x**2.0_wp; 2**u
norm2([x, y, u]); norm2([u, u]*huge(u)/2); z*w; z*x; z/w; x/z; z/x; z**3; z**(k - 8); z**w; z**u
abs(z); sqrt(z); exp(z); log(z); log(1 + z/1000); sin(z); cos(z); tan(z); sinh(z); cosh(z); tanh(z)
tanh(30*z); asin(z); acos(z); atan(z); asinh(z); acosh(z); atanh(z); product([z, w, z])
dot_product([z, z], [w, w]); sqrt(cmplx(-p, 0*u, wp)); sqrt(z*tiny(x)*1e3); sqrt(z/4*huge(x))
"""
EXPRESSIONS = [
    [each.strip() for each in text.replace("\n", ";").split(";") if each] for text in (EXACT, CLOSE)
]


def source(real):
    lines = (f"out({i}) = {each}" for i, each in enumerate(EXPRESSIONS[0] + EXPRESSIONS[1], 1))
    return f"""module all
    integer, parameter :: wp = {np.dtype(real).itemsize}
    integer(8), parameter :: i8 = 3000000019_8
    contains
    !$ream batch
    subroutine each(x, y, p, u, i, j, k, l, z, w, out)
    real(wp), intent(in) :: x, y, p, u
    complex(wp), intent(in) :: z, w
    complex(8), intent(out) :: out(:)
    {chr(10).join(lines)}
    end subroutine
    end module\n"""


def arguments(real, batch=200):
    rng = np.random.default_rng(17)
    x, y, p = rng.standard_normal((3, batch)) * 10.0 ** rng.integers(-3, 4, (3, batch))
    reals = np.array([x, y, abs(p), rng.uniform(-1, 1, batch)], real)
    integers = np.concatenate(
        [rng.integers(-(2**31), 2**31, (2, batch)), rng.integers(0, 16, (2, batch))]
    )
    z = rng.uniform(-2, 2, (2, batch)) + 1j * rng.uniform(-2, 2, (2, batch))
    out = np.zeros((batch, sum(map(len, EXPRESSIONS))), complex)
    return [*reals, *integers.astype(np.int32), *z.astype(np.result_type(real, 1j)), out]


def run(real, library):
    arrays = [library.put(x) for x in arguments(real)]
    ream.compile(source(real)).each(*arrays)
    return library.get(arrays[-1])


def assert_agree(real, results, expected):
    exact, close = EXPRESSIONS
    for expression, result, wanted in zip(exact + close, results.T, expected.T, strict=True):
        # The longest of these is a power of 8, in which each step rounds a complex product.
        tolerance = 0 if expression in exact else 16 * np.finfo(real).eps
        np.testing.assert_allclose(result, wanted, tolerance, err_msg=expression)


@pytest.mark.parametrize("real", [np.float32, np.float64])
def test_intrinsics_agree_with_the_compiler(real, tmp_path):
    given = arguments(real)
    compiled = Compiled(tmp_path, source(real), "all", {"each": [x[0] for x in given]})
    assert_agree(real, run(real, libraries.NumPy()), compiled.run("each", given)[-1])


@pytest.mark.parametrize("real", [np.float32, np.float64])
def test_intrinsics_with_cupy_on_a_gpu_agree_with_the_cpu(real):
    assert_agree(real, run(real, libraries.CuPy()), run(real, libraries.NumPy()))
