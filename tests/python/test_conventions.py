"""Promotion, out= and failed matrices, in every array library."""

import itertools
import pickle

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import ream

A = np.array([[0.0, 2.0], [4.0, 0.0]])
INVERSE = np.array([[0.0, 0.25], [0.5, 0.0]])
TYPES = ["bool", "int8", "uint8", "int32", "int64", "float32", "float64", "complex64", "complex128"]


@pytest.fixture
def mutable(lib):
    if not lib.is_mutable:
        pytest.skip("its arrays cannot be written")
    return lib


def test_types_are_promoted_as_in_numpy(lib):
    swap = np.array([[0, 1], [1, 0]])
    for first, second in itertools.product(TYPES, TYPES):
        a, b = swap.astype(first), np.eye(2).astype(second)
        solution = lib.get(ream.solve(lib.put(a), lib.put(b)))
        assert_array_equal(solution, np.linalg.solve(a, b), strict=True)
        product = a @ b
        product = product if product.dtype.kind in "fc" else product.astype(np.float64)
        assert_array_equal(lib.get(ream.matmul(lib.put(a), lib.put(b))), product, strict=True)


def test_a_list_joins_the_arrays(lib):
    assert_array_equal(lib.get(ream.solve(lib.put(A), [2, 4])), [1.0, 1.0], strict=True)
    assert_array_equal(lib.get(ream.matmul([[1, 1]], lib.put(A))), [[4.0, 2.0]], strict=True)
    lu, piv = ream.lu_factor(lib.put(A))
    assert_array_equal(lib.get(ream.lu_solve((lu, lib.get(piv).tolist()), [2, 4])), [1, 1])


def test_a_host_array_joins_others_on_the_host_alone(lib):
    if lib.is_on_gpu:
        with pytest.raises(ValueError, match="host"):
            ream.matmul(A, lib.put(A))
    else:
        assert_array_equal(lib.get(ream.matmul(A, lib.put(A))), A @ A)


def test_numbers_take_the_precision_of_the_arrays(lib):
    x = lib.put(np.ones(3, np.float32))
    assert_array_equal(lib.get(ream.eval("s*x", s=2.0, x=x)), np.full(3, 2, "f"), strict=True)
    assert_array_equal(lib.get(ream.eval("s*x", s=1j, x=x)), np.full(3, 1j, "F"), strict=True)
    assert lib.get(ream.eval("s*x", s=np.float64(2), x=x)).dtype == np.float64
    assert_array_equal(lib.get(ream.eval("i/2", i=lib.put(np.arange(2)))), [0, 0.5], strict=True)


def test_a_constant_takes_the_precision_of_what_it_meets(mutable):
    out = mutable.put(np.zeros(1, np.float32))
    ream.eval("merge(1, 0, a >= 0.1 .and. a >= t)", a=mutable.put([0.1]), t=0.1, out=out)
    assert_array_equal(mutable.get(out), [1])
    ream.eval("s*t", s=2.0**-200, t=2.0**201, out=out)
    assert_array_equal(mutable.get(out), [2])
    s, d = mutable.put(np.float32([0.1])), mutable.put([0.1])
    both = ream.eval("merge(1, 0, s <= t) + merge(2, 0, d == t)", s=s, d=d, t=0.1)
    assert_array_equal(mutable.get(both), [3])
    ream.eval("t*s", s=s, t=1e-50, out=d)
    assert_array_equal(mutable.get(d), [1e-50 * float(np.float32(0.1))])


def test_a_formula_keeps_the_order_of_its_operands_in_memory(lib):
    x = np.arange(24.0).reshape(2, 3, 4)
    placed = lib.permuted(lib.put(x), (2, 0, 1))
    result = ream.eval("2*a", a=placed)
    assert_array_equal(lib.get(result), 2 * x.transpose(2, 0, 1))
    if lib.has_layouts:
        assert lib.strides(result) == lib.strides(placed)


def test_results_share_no_memory(lib):
    results = [ream.det(lib.put(k * A)) for k in (1, 2, 3)]
    assert [float(lib.get(result)) for result in results] == [-8, -32, -72]


def test_out_is_written_in_place_and_returned(mutable):
    whole = mutable.put(np.full((2, 4), 7.0))
    out = whole[:, ::2]
    assert ream.inv(mutable.put(A), out=out) is out
    assert_array_equal(mutable.get(whole), [[0, 7, 0.25, 7], [0.5, 7, 0, 7]])
    ream.eval("s", s=3, out=whole)
    assert_array_equal(mutable.get(whole), np.full((2, 4), 3.0))


@pytest.mark.parametrize(
    ("function", "count", "expected"),
    [(ream.matmul, 2, A @ A), (ream.inv, 1, INVERSE), (ream.solve, 2, np.eye(2))],
)
@pytest.mark.parametrize("axes", [(0, 1), (1, 0)])
def test_out_may_overlap_an_input(mutable, function, count, expected, axes):
    a = mutable.put(A)
    out = mutable.permuted(a, axes)
    function(*[a] * count, out=out)
    assert_array_equal(mutable.get(out), expected)


def test_a_bad_out_is_refused_untouched(mutable):
    for error, out in [(ValueError, np.ones((2, 3))), (TypeError, np.ones((2, 2), np.float32))]:
        placed = mutable.put(out)
        with pytest.raises(error, match="but out"):
            ream.inv(mutable.put(A), out=placed)
        assert_array_equal(mutable.get(placed), out)


def test_overwrite_a_is_a_permission(lib):
    a, whole = lib.put(A), lib.put(A.astype(int))
    assert (ream.lu_factor(a, overwrite_a=True)[0] is a) == lib.is_mutable
    assert_array_equal(lib.get(a), [[4, 0], [0, 2]] if lib.is_mutable else A)
    assert_array_equal(lib.get(ream.lu_factor(whole, overwrite_a=True)[0]), [[4, 0], [0, 2]])
    assert_array_equal(lib.get(whole), A)


def unswapped(a):
    return np.broadcast_to(range(a.shape[-1]), tuple(a.shape)[:-1]).tolist()


# Each has a function's operands, and its result for four times the identity.
FAILING = {
    "solve": (lambda a: (a, [4, 4]), [1, 1]),
    "inv": (lambda a: (a,), np.eye(2) / 4),
    "cholesky": (lambda a: (a,), 2 * np.eye(2)),
    "solve_triangular": (lambda a: (a, [4, 4]), [1, 1]),
    "cho_solve": (lambda a: ((a, True), [16, 16]), [1, 1]),
    "lu_solve": (lambda a: ((a, unswapped(a)), [4, 4]), [1, 1]),
    "lu_factor": (lambda a: (a,), 4 * np.eye(2)),
}
TWO_SINGULAR = np.tile(4 * np.eye(2), (2, 3, 1, 1))
TWO_SINGULAR[1, 0, 1, 1] = TWO_SINGULAR[1, 2, 0, 0] = 0
THEIR_INFO = np.int32([[0, 0, 0], [2, 0, 1]])


@pytest.mark.parametrize("name", FAILING)
def test_a_failed_matrix_is_named_and_its_neighbours_are_right(lib, name):
    function, (operands, expected) = getattr(ream, name), FAILING[name]
    with pytest.raises(np.linalg.LinAlgError, match=r"matrix \[1, 0\] .* 2 of 6") as caught:
        function(*operands(lib.put(TWO_SINGULAR)))
    assert isinstance(caught.value, ream.LinAlgError)
    assert_array_equal(lib.get(caught.value.info), THEIR_INFO, strict=True)
    result = caught.value.result[0] if name == "lu_factor" else caught.value.result
    assert_array_equal(lib.get(result)[THEIR_INFO == 0], [expected] * 4)
    function(*operands(lib.put(TWO_SINGULAR[0])))  # The error is not left behind for the next call.


@pytest.mark.parametrize("name", FAILING)
def test_an_ex_function_returns_the_info_instead(lib, name):
    operands, expected = FAILING[name]
    results = getattr(ream, f"{name}_ex")(*operands(lib.put(TWO_SINGULAR)))
    assert_array_equal(lib.get(results.info), THEIR_INFO, strict=True)
    assert_array_equal(lib.get(results[0])[THEIR_INFO == 0], [expected] * 4)
    getattr(ream, name)(*operands(lib.put(TWO_SINGULAR[0])))


@pytest.mark.parametrize("name", ["inv", "cholesky", "lu_factor"])
def test_matrices_that_are_replaced_have_their_info(mutable, name):
    a = mutable.put(TWO_SINGULAR)
    with pytest.raises(ream.LinAlgError, match=r"matrix \[1, 0\] .* 2 of 6") as caught:
        getattr(ream, name)(a, overwrite_a=True)
    assert_array_equal(mutable.get(caught.value.info), THEIR_INFO)
    assert_array_equal(mutable.get(a)[THEIR_INFO == 0], [FAILING[name][1]] * 4)


def test_a_matrix_that_fails_in_place_has_its_info(mutable):
    a = mutable.put(np.ones((2, 2)))
    with pytest.raises(ream.LinAlgError, match="the matrix is singular") as caught:
        ream.inv(a, out=a)
    assert mutable.get(caught.value.info) == 2


SOLVERS = {
    "solve": (ream.solve, 2),
    "solve_triangular": (ream.solve_triangular, 2),
    "lu_solve": (lambda a, b, out: ream.lu_solve((a, unswapped(a)), b, out=out), 2),
    "cho_solve": (lambda a, b, out: ream.cho_solve((a, True), b, out=out), 4),
}
ONE_SINGULAR = np.array([np.diag([2.0, 2.0]), np.diag([2.0, 0.0])])


@pytest.mark.parametrize("name", SOLVERS)
@pytest.mark.parametrize("target", ["b", "b_transposed", "a", "apart"])
def test_a_failed_member_keeps_its_input_or_gets_nans(mutable, name, target):
    function, divisor = SOLVERS[name]
    sides = np.arange(1.0, 9.0).reshape(2, 2, 2)
    a, b = mutable.put(ONE_SINGULAR), mutable.put(sides)
    out, kept = {
        "b": (b, sides[1]),
        "b_transposed": (mutable.permuted(b, (0, 2, 1)), sides[1].T),
        "a": (a, ONE_SINGULAR[1]),
        "apart": (mutable.put(sides), np.full((2, 2), np.nan)),
    }[target]
    with pytest.raises(ream.LinAlgError) as caught:
        function(a, b, out=out)
    assert caught.value.result is out
    assert_array_equal(mutable.get(caught.value.info), [0, 2])
    assert_array_equal(mutable.get(out), [sides[0] / divisor, kept])


@pytest.mark.parametrize("axes", [(0, 1, 2), (0, 2, 1)])
def test_a_matrix_with_no_inverse_stays_in_place(mutable, axes):
    singular = [[1.0, 3.0], [2.0, 6.0]]
    a = mutable.put(np.array([A, singular]))
    out = mutable.permuted(a, axes)
    with pytest.raises(ream.LinAlgError):
        ream.inv(a, out=out)
    assert_array_equal(mutable.get(out)[0], INVERSE)
    assert_array_equal(mutable.get(a)[1], singular)


@pytest.mark.parametrize("axes", [(0, 1, 2), (0, 2, 1)])
def test_an_ex_function_keeps_a_failed_input_too(mutable, axes):
    a = mutable.put(ONE_SINGULAR)
    out = mutable.permuted(a, axes)
    result, info = ream.inv_ex(a, out=out)
    assert result is out
    assert_array_equal(mutable.get(info), [0, 2])
    assert_array_equal(mutable.get(a), [np.eye(2) / 2, ONE_SINGULAR[1]])


def test_an_empty_result_in_out_has_not_failed(mutable):
    a, b = mutable.put(np.ones((3, 0, 0))), mutable.put(np.ones((3, 0, 2)))
    for function, _ in SOLVERS.values():
        assert function(a, b, out=b) is b
    for function in ream.inv, ream.cholesky:
        assert function(a, out=a) is a
    a, b = mutable.put(ONE_SINGULAR[:1]), mutable.put(np.ones((1, 2, 0)))
    for function, _ in SOLVERS.values():
        assert function(a, b, out=b) is b


def test_the_error_survives_pickling():
    with pytest.raises(ream.LinAlgError) as caught:
        ream.inv(np.ones((3, 2, 2)))
    assert_array_equal(pickle.loads(pickle.dumps(caught.value)).info, [2, 2, 2])


def test_a_singular_matrix_has_a_determinant(lib):
    assert lib.get(ream.det(lib.put(np.ones((2, 2))))) == 0


def test_a_bad_pivot_is_an_error(lib):
    with pytest.raises(ValueError, match="ipiv holds 2"):
        ream.lu_solve((lib.put(A), lib.put(np.array([2, 1]))), [1, 1])
    try:
        outcome = lib.get(
            ream.lu_solve_ex((lib.put(A), lib.put(np.int32([2, 1]))), lib.put(np.ones(2))).info
        )
    except ValueError as error:
        outcome = -1 if "ipiv holds 2" in str(error) else error
    assert outcome == -1
    # Where that call did not wait, its error must not come back in this one.
    assert_array_equal(lib.get(ream.inv(lib.put(2 * np.eye(2)))), np.eye(2) / 2)
