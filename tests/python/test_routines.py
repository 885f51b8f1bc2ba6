"""Calling routines: arguments, layouts, failures, and ream_math."""

import os
import subprocess
import sys

import numpy as np
import pytest

import ream

STEPS = """
module steps
  use ream_math, only: eye, solve
contains
  !$ream batch shared(h)
  subroutine backward_euler(h, jacobian, y)
    real(8), intent(in) :: h, jacobian(:,:)
    real(8), intent(inout) :: y(:)
    y = solve(eye(size(y)) - h*jacobian, y)
  end subroutine
end module
"""


def routine(arguments, *lines, directive="", **options):
    """The first of the lines is line 6 of its file."""
    head = (
        f"module m\nuse ream_math\ncontains\n!$ream batch {directive}\nsubroutine r({arguments})\n"
    )
    return ream.compile(head + "\n".join(lines) + "\nend subroutine\nend module", **options).r


@pytest.fixture
def mutable(lib):
    if not lib.is_mutable:
        pytest.skip("this library's arrays cannot be written")
    return lib


def systems(batch, n=4):
    rng = np.random.default_rng(1)
    return rng.uniform(-1, 1, (*batch, n, n)), rng.uniform(-1, 1, (*batch, n))


def test_a_step_has_the_bits_of_the_batched_solve(mutable):
    jacobian, y = systems((3, 35))
    result = mutable.put(y)
    assert ream.compile(STEPS).Backward_Euler(0.1, mutable.put(jacobian[:1]), y=result) is None
    expected = ream.solve(np.eye(4) - 0.1 * jacobian[:1], y[..., None])[..., 0]
    np.testing.assert_array_equal(mutable.get(result), expected)


def test_a_failed_or_masked_member_keeps_its_outputs(mutable):
    jacobian, y = systems((5,))
    jacobian[[1, 3]] = np.eye(4)
    step = ream.compile(STEPS).backward_euler
    result, info = mutable.put(y), mutable.put(np.full(5, -1, np.int32))
    step(1, mutable.put(jacobian), result, info=info, mask=mutable.put(np.arange(5) < 3))
    assert mutable.get(info).tolist() == [0, 9, 0, -1, -1]
    assert (mutable.get(result) == y).all(axis=1).tolist() == [False, True, False, True, True]
    with pytest.raises(ream.MemberError, match=r"backward_euler. member 1 .* <text>:9, .*singular"):
        step(1, mutable.put(jacobian), result)


def test_any_layout_works_in_place():
    jacobian, y = systems((6, 7))
    step = ream.compile(STEPS).backward_euler
    expected = y.copy()
    step(0.1, jacobian, expected)
    halo = np.zeros((4, 9, 12))
    section = halo[::-1, 1:8, ::2].transpose(2, 1, 0)
    section[...] = y
    step(0.1, np.asfortranarray(jacobian), section)
    np.testing.assert_array_equal(section, expected)
    assert np.count_nonzero(halo) == y.size


FAILURES = {
    "x(k) = 1": "subscript of x",
    "x(1:k) = 1": "subscript of x",
    "x = x([1, 2, k])": "subscript of x",
    "x(1:2) = x(1:k - 1)": "shapes do not conform",
    "x = 6/(k - 4)": "divides an integer by zero",
    "x = mod(6, k - 4)": "divides an integer by zero",
    "x = nint(6e8*k)": "no integer can hold",
    "x = shiftl(1, 10*k)": "shift is out of range",
    "x = sum(x(::4 - k))": "step is 0",
    "if (k == 4) error stop 'too many'": "error stop",
    "do while (k == 4); end do": "over 10000000 trips",
    "x = matmul(inv(diag([1.0, 1.0, k - 4.0])), x)": "singular",
    "x = diag(cholesky(eye(3)*(4.0 - k)))": "not positive definite",
    "x = solve_triangular(eye(3)*(4.0 - k), x)": "singular",
}


@pytest.mark.parametrize("statement", FAILURES)
def test_a_member_fails_at_its_line_and_keeps_what_it_had_written(statement):
    r = routine("k, x, done", "real x(3); logical done", "done = .true.; x = 2", statement)
    x, done, info = np.ones((2, 3), np.float32), np.zeros(2, bool), np.zeros(2, np.int32)
    r([3, 4], x, done, info=info)
    assert (info.tolist(), done.tolist(), x[1].tolist()) == ([0, 8], [True, False], [1, 1, 1])
    if "trips" not in FAILURES[statement]:
        with pytest.raises(ream.MemberError, match=f"member 1 .*:8, .*{FAILURES[statement]}"):
            r([3, 4], x, done)


@pytest.mark.parametrize(
    "statement",
    [
        "if (k <= 3) x = x(k)",
        "x = merge(x(k), 0.0, k <= 3)",
        "x = merge(0.0, x([1, k, 2]), [1, k, 2] > 3)",
        "if (k <= 3 .and. x(k) > 0) x = 0",
        "if (k > 3 .or. 1/(k - 4) > 0) x = 0",
        "where ([1, k, 2] <= 3) x = x([1, k, 2])",
        "where (spread(k, 1, 3) <= 3) x = x(k)",
        "x = sum(x([1, k]), mask=[1, k] <= 3)",
        "x(k:3) = 0",
    ],
)
def test_what_is_not_used_cannot_fail(statement):
    info = np.ones(2, np.int32)
    routine("k, x", "real x(3)", statement)([3, 4], np.ones((2, 3), np.float32), info=info)
    assert not info.any()


@pytest.mark.parametrize(
    "statement",
    [
        "if (k == 4) x = x*w",
        "if (k == 4) x = matmul(eye(3), w)",
        "if (k /= 4) then; x = x; else if (any(x > w)) then; return; end if",
        "select case (k); case (4); do while (sum(x*w) > 0); exit; end do; end select",
    ],
)
def test_shapes_that_do_not_conform_in_a_branch_fail_the_members_that_take_it(statement):
    r = routine("k, w, x", "real w(:), x(3)", statement, "x = x + 1")
    w, x, info = np.ones((2, 0), np.float32), np.ones((2, 3), np.float32), np.zeros(2, np.int32)
    r([3, 4], w, x, info=info)
    assert (info.tolist(), x.tolist()) == ([0, 7], [[2, 2, 2], [1, 1, 1]])
    with pytest.raises(ream.MemberError, match=r"member 1 .*do not conform"):
        r([3, 4], w, x)


def test_a_shared_integer_that_only_steers_the_values_sizes_nothing():
    """The trace shows the integers on which a program is specialised."""
    text = """module m
    contains
    !$ream batch shared(step)
    subroutine r(step, y)
      integer :: step, top
      real(8) :: y(:)
      if (step == 1) y = 1
      top = maxloc(y, 1)
      y(top:) = twice(y(top:))
    end subroutine
    function twice(v)
      real(8) :: v(:), twice(size(v))
      twice = 2*v
    end function
    end module"""
    script = f"import numpy, ream; ream.compile({text!r}).r(7, numpy.ones((2, 5)))"
    environment = os.environ | {"REAM_TRACE": "1"}
    run = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True)
    assert b"step@host" in run.stderr
    assert b"step=7" not in run.stderr


def test_what_a_member_does_not_set_is_kept_and_its_locals_are_its_own():
    declarations = "real, intent(out) :: x(3); real :: kept(2)"
    r = routine("k, x", declarations, "if (k > 0) kept = k", "x(::2) = kept")
    x = np.full((300, 3), 7, np.float32)
    r(np.repeat([5, 0], 150), x)
    assert x[:150].tolist() == [[5, 7, 5]] * 150
    assert x[150:].tolist() == [[0, 7, 0]] * 150


@pytest.mark.parametrize("dtype", [np.float32, np.float64, np.complex64, np.complex128])
def test_ream_math_has_the_bits_of_the_batched_calls(dtype):
    kind = (
        f"{'complex' if dtype(0).imag.nbytes < dtype(0).nbytes else 'real'}({dtype(0).real.nbytes})"
    )
    r = routine(
        "a, b, out",
        f"{kind} a(:,:), b(:,:), out(:,:,:)",
        "out(1,:,:) = solve(a, b); out(2,:,:) = inv(a); out(3,:,:) = det(a)",
        "out(4,:,:) = cholesky(a); out(5,:,:) = cholesky_solve(out(4,:,:), b)",
        "out(6,:,:) = solve_triangular(a, b, 'Upper', trans='C'); out(7,:,:) = matmul(a, b)",
    )
    rng = np.random.default_rng(2)
    a, b = (rng.uniform(-1, 1, (2, 19, 7, 7, 2)) @ [1, 1j if "complex" in kind else 0]).astype(
        dtype
    )
    a += 8 * np.eye(7, dtype=dtype)
    out = np.zeros((19, 7, 7, 7), dtype)
    r(a, b, out)
    factor = ream.cholesky(a)
    expected = [ream.solve(a, b), ream.inv(a), ream.det(a)[:, None, None], factor]
    expected += [
        ream.cho_solve((factor, True), b),
        ream.solve_triangular(a, b, trans="C"),
        ream.matmul(a, b),
    ]
    for index, wanted in enumerate(expected):
        np.testing.assert_array_equal(out[:, index], np.broadcast_to(wanted, a.shape))


def test_a_solve_whose_size_differs_by_member():
    r = routine("a, k, y", "real(8) a(:,:), y(:)", "y(:k) = det(a(:k,:k))*solve(a(:k,:k), y(:k))")
    a, y = systems((5,))
    result = y.copy()
    r(a, np.arange(5), result)
    for k in range(1, 5):
        y[k, :k] = ream.det(a[k, :k, :k]) * ream.solve(a[k, :k, :k], y[k, :k])
    np.testing.assert_array_equal(result, y)


def test_a_matrix_that_changes_in_a_loop_is_factored_again():
    body = "do i = 1, 3; y = solve(a, y); if (i == 2) a(1, 1) = 5; y = solve(a, y); end do"
    a, y = systems((9,))
    changed, result = a.copy(), y.copy()
    routine("a, y", "real(8) a(:,:), y(:)", body)(changed, result)
    for matrix in [a] * 3 + [changed] * 3:
        y = ream.solve(matrix, y[..., None])[..., 0]
    np.testing.assert_array_equal(result, y)


def test_default_kinds_a_function_and_dummies_with_reams_names():
    text = "module m; contains\n!$ream batch\nfunction f(info); f = 0.1*info; end; end"
    single, double, info = np.zeros(1, np.float32), np.zeros(1), np.ones(1, np.int32)
    ream.compile(text).f([3], single, ream_info=info)
    ream.compile(text, real=8, integer=8).f(info=[2**40], f=double)
    assert (single[0], double[0], info[0]) == (np.float32(0.1) * 3, 0.1 * 2**40, 0)


def test_a_preprocessors_marks_give_the_users_file_and_line():
    r = routine("k, x", "real x(3)", '# 40 "flux.F90"', "x = 0", "x(k) = 1")
    with pytest.raises(ream.MemberError, match=r"flux\.F90:41"):
        r([4], np.zeros((1, 3), np.float32))


X = np.zeros((2, 3), np.float32)


@pytest.mark.parametrize(
    ("error", "words", "arguments"),
    [
        (TypeError, "give each of", (3, X)),
        (TypeError, "must be float32, not float64", (3, X, np.zeros((2, 3)))),
        (TypeError, "must be an array", (3, X, [0, 0, 0])),
        (TypeError, "n is int32, but is given float64", (3.0, X, X.copy())),
        (ValueError, "cannot hold", (2**32 + 3, X, X.copy())),
        (ValueError, "read-only", (3, X, np.broadcast_to(X, X.shape))),
        (ValueError, "overlap", (3, X, X)),
        (ValueError, "declared with extent 2, but the call gives 3", (2, X, X.copy())),
        (ValueError, r":7:\d+: error: the shapes do not conform", (3, X[:, :2], X.copy())),
        (ValueError, "would be shared", (3, X, X[:1].copy())),
        (ValueError, "no batch axes", ([3, 3], X, X.copy())),
    ],
)
def test_a_wrong_call_is_refused_and_changes_nothing(error, words, arguments):
    r = routine("n, x, y", "real x(:), y(n)", "y = 1 + x", directive="shared(n)")
    with pytest.raises(error, match=words):
        r(*arguments)
    assert not any(np.any(x) for x in arguments[1:])


def test_an_empty_batch_and_empty_members():
    r = routine("x, total", "real x(:)", "total = 1 + sum(x); x = 0")
    r(np.zeros((0, 3), np.float32), np.zeros(0, np.float32))
    total = np.zeros(4, np.float32)
    r(np.zeros((4, 0), np.float32), total)
    assert total.tolist() == [1] * 4


def test_an_associated_expression_keeps_its_value():
    """gfortran 12 gets this wrong, so the random routines leave it out."""
    r = routine(
        "a", "real a(2, 2)", "associate (old => transpose(a)); a = 0; a = a + old; end associate"
    )
    a = np.array([[[1, 2], [3, 4]]], np.float32)
    r(a)
    assert a.tolist() == [[[1, 3], [2, 4]]]
