"""What NumPy's arrays can be, and what is refused."""

import itertools
import re
import subprocess
import sys
import threading
import time
import tracemalloc
from pathlib import Path

import numpy as np
import pytest
import scipy.sparse
from numpy.lib.stride_tricks import as_strided
from numpy.testing import assert_array_equal

import ream

A = np.array([[0.0, 2.0], [4.0, 0.0]])
INVERSE = np.array([[0.0, 0.25], [0.5, 0.0]])


def read_only(x):
    x = x.copy()
    x.flags.writeable = False
    return x


def field(x):
    records = np.zeros(x.shape, [("flag", "u1"), ("x", x.dtype)])
    records["x"] = x
    return records["x"]


def misaligned(x):
    return np.frombuffer(bytearray(b"\0" + x.tobytes()), x.dtype, offset=1).reshape(x.shape)


class OnlyDlpack:
    def __init__(self, x):
        self.x = x

    def __dlpack__(self, **options):
        return self.x.__dlpack__(**options)

    def __dlpack_device__(self):
        return self.x.__dlpack_device__()


class OldDlpack(OnlyDlpack):
    def __dlpack__(self, stream=None):
        return self.x.__dlpack__(stream=stream)


ODD = {
    "read_only": read_only,
    "field": field,
    "misaligned": misaligned,
    "big_endian": lambda x: x.astype(">f8"),
    "subclass": lambda x: x.view(np.recarray),
    "tuples": lambda x: tuple(map(tuple, x)),
    "memoryview": memoryview,
    "only_dlpack": OnlyDlpack,
    "read_only_by_dlpack": lambda x: OnlyDlpack(read_only(x)),
    "before_dlpack_1": OldDlpack,
    "integers_by_dlpack": lambda x: OnlyDlpack(x.astype(np.int16)),
}


@pytest.mark.parametrize("name", ODD)
def test_odd_inputs_are_taken(name):
    assert_array_equal(ream.inv(ODD[name](A)), INVERSE, strict=True)
    assert_array_equal(ream.eval("2*a", a=ODD[name](A)), 2 * A, strict=True)
    assert_array_equal(
        np.from_dlpack(ream.lu_factor(ODD[name](A.copy()), True)[0]), [[4, 0], [0, 2]]
    )


def test_a_broadcast_array_is_an_input_but_no_output():
    many = np.broadcast_to(A, (3, 2, 2))
    assert_array_equal(ream.inv(many), [INVERSE] * 3)
    assert_array_equal(ream.lu_factor(many, overwrite_a=True)[1], [[1, 1]] * 3)
    with pytest.raises(ValueError, match="read-only"):
        ream.inv(many, out=many)


def test_members_that_share_memory_are_not_overwritten():
    many = np.lib.stride_tricks.as_strided(A.copy(), (3, 2, 2), (0, 16, 8))
    assert_array_equal(ream.lu_factor(many, overwrite_a=True)[0], [[[4, 0], [0, 2]]] * 3)
    assert_array_equal(many, [A] * 3)


def test_each_cholesky_factor_may_have_a_flag():
    factors = np.array([[[2.0, 0.0], [1.0, 1.0]]] * 2)
    assert_array_equal(ream.cho_solve((factors, np.array([True, True])), [6, 4]), [[1, 1]] * 2)


def test_a_result_with_no_axes_is_a_number():
    results = [ream.det(A), *ream.slogdet(A), ream.dot([1], [2]), ream.nrm2([3]), ream.eval("1")]
    assert {type(result) for result in results} == {np.float64}


def test_a_formula_lays_out_its_result_as_numpy_does():
    orders = list(itertools.permutations(range(3)))
    shapes = [(2, 3, 4), (2, 1, 4), (1, 3, 1)]
    arrays = [
        np.ones([shape[axis] for axis in order]).transpose(np.argsort(order))
        for order, shape in itertools.product(orders, shapes)
    ]
    for a, b in itertools.product(arrays[::3], [*arrays, np.ones((4, 3)).T, arrays[-3][::-1], 2]):
        assert ream.eval("a + b", a=a, b=b).strides == (a + b).strides


def test_a_batch_may_have_six_axes():
    a = np.tile(np.diag([2.0, 4.0]), (2, 1, 2, 1, 2, 1, 1, 1))
    for function in ream.solve, ream.solve_triangular:
        assert_array_equal(function(a, [2, 4]), np.ones(a.shape[:-1]))


# Along its diagonal, the strides add up to 2^64 - 2^40.
FAR_APART = as_strided(A, strides=(2**63 - 2**39,) * 2)

REFUSED = [
    (TypeError, "float16", lambda: ream.inv(A.astype(np.float16))),
    (TypeError, "float128", lambda: ream.inv(A.astype(np.longdouble))),
    (TypeError, "object", lambda: ream.inv(None)),
    (TypeError, "U1", lambda: ream.matmul(A, [["a"], ["b"]])),
    (TypeError, "must be an array", lambda: ream.inv(A, out=A.tolist())),
    (TypeError, "pair", lambda: ream.cho_solve(A, [1, 1])),
    (TypeError, "integers", lambda: ream.lu_solve((A, [0.5, 1]), [1, 1])),
    (TypeError, "filled", lambda: ream.nrm2(np.ma.array([1.0, 9.0], mask=[0, 1]))),
    (TypeError, "filled", lambda: ream.inv(A, out=np.ma.array(A))),
    (TypeError, "is sparse", lambda: ream.solve(scipy.sparse.csr_array(A), [1, 1])),
    (ValueError, "no row", lambda: ream.lu_solve((A, np.array([2**32, 1])), [1, 1])),
    (ValueError, "no row", lambda: ream.lu_solve((A, [2**32, 1]), [1, 1])),
    (ValueError, "all lower", lambda: ream.cho_solve(([A, A], np.array([True, False])), [1, 1])),
    (TypeError, "str", lambda: ream.eval(b"a", a=A)),
    (ream.LinAlgError, "square", lambda: ream.inv(np.ones((2, 3)))),
    (ream.LinAlgError, "square", lambda: ream.det([1.0])),
    (ream.LinAlgError, "two axes", lambda: ream.lu_factor([1.0])),
    (ValueError, "inhomogeneous", lambda: ream.inv([[1, 2], [3]])),
    (ValueError, "2 is not 3", lambda: ream.matmul(A, np.ones((3, 2)))),
    (ValueError, "2 is not 1", lambda: ream.dot([1, 2], [1])),
    (ValueError, "needs an axis", lambda: ream.matmul(A, 2)),
    (ValueError, "no axis", lambda: ream.nrm2(2)),
    (ValueError, "two axes", lambda: ream.matvec([1], [1])),
    (ValueError, "broadcast", lambda: ream.solve([A] * 2, [A] * 3)),
    (ValueError, r"b\[..., None\]", lambda: ream.solve([A] * 3, np.ones((3, 2)))),
    (ValueError, "piv has", lambda: ream.lu_solve((A, [1]), [1, 1])),
    (ValueError, "trans is 3", lambda: ream.solve_triangular(A, [1, 1], trans=3)),
    (ValueError, "at most 8", lambda: ream.inv(np.ones((1,) * 9))),
    (ValueError, r"2\^58", lambda: ream.inv(FAR_APART)),
    (ValueError, r"2\^58", lambda: ream.nrm2(np.broadcast_to(1.0, 2**58 + 1))),
    (ValueError, r"2\^58", lambda: ream.solve_triangular(FAR_APART, [1, 1])),
    (ValueError, "most is 16", lambda: ream.eval("a0", **{f"a{i}": A for i in range(17)})),
    (ValueError, "in place", lambda: ream.inv(A, out=misaligned(A))),
    (ValueError, "column 5", lambda: ream.eval("a + sqr(a)", a=A)),
    (ValueError, "null", lambda: ream.eval("a\0 + 1", a=A)),
    (ValueError, "complex", lambda: ream.eval("z", z=1j, out=np.empty(2))),
    (ValueError, "but out has", lambda: ream.eval("a", a=A, out=np.empty(2))),
]


@pytest.mark.parametrize(("error", "text", "call"), REFUSED)
def test_bad_input_is_refused(error, text, call):
    with pytest.raises(error, match=text):
        call()


UNDER_A_CAP = """
import resource, sys
import numpy as np
import ream

used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 2**26,) * 2)
many, large = (np.broadcast_to(1.0, shape) for shape in ((2**30, 2, 2), (2**20, 2**20)))
calls = [(ream.inv, many), (ream.det, large), (ream.cholesky, large), (ream.read_mtx, sys.argv[1])]
for function, argument in calls:
    try:
        function(argument)
    except MemoryError:
        print("refused")
print(ream.det([[2.0]]))
"""


def test_what_does_not_fit_the_memory_is_refused(tmp_path):
    path = tmp_path / "tall.mtx"
    path.write_text("%%MatrixMarket matrix coordinate real general\n10000000000 1 0\n")
    output = subprocess.check_output([sys.executable, "-c", UNDER_A_CAP, path], text=True)
    assert output.split() == ["refused"] * 4 + ["2.0"]


def test_operands_are_not_copied():
    a = np.tile(A, (100_000, 1, 1)).transpose(0, 2, 1)[::-2]
    out = np.empty(a.shape)
    tracemalloc.start()
    try:
        ream.matmul(a, A, out=out)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < a.nbytes / 100
    assert_array_equal(out, a @ A)


def test_no_reference_is_kept():
    a = np.ones((2, 2))
    before = sys.getrefcount(a)
    ream.eval("a", a=a, out=ream.matmul(a, a))
    with pytest.raises(ValueError, match="do not fit"):
        ream.matmul(a, [1])
    assert sys.getrefcount(a) == before


def test_another_thread_runs_during_a_call():
    """With so long a switch interval, the GIL changes hands only where it is released."""
    a, out = np.broadcast_to(np.eye(32), (2000, 32, 32)), np.zeros((2000, 32, 32))
    state = {"inside": False, "seen": False, "done": False}

    def watch():
        while not state["done"]:
            state["seen"] |= state["inside"]
            time.sleep(1e-4)

    interval = sys.getswitchinterval()
    sys.setswitchinterval(100)
    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        for _ in range(200):
            state["inside"] = True
            ream.matmul(a, a, out=out)
            state["inside"] = False
            if state["seen"]:
                break
    finally:
        state["done"] = True
        sys.setswitchinterval(interval)
        watcher.join()
    assert state["seen"]


def test_no_other_array_library_is_imported():
    program = "import sys, ream; ream.inv([[2]]); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"cupy", "torch", "jax", "numba", "scipy"} & set(modules)


def test_the_stub_names_what_the_extension_has():
    stub = Path(ream.__file__).with_name("_native.pyi").read_text()
    named = set(re.findall(r"^(?:def |class )?(\w+)[(:]", stub, re.MULTILINE))
    assert named == {name for name in vars(ream._native) if not name.startswith("_")}


def test_the_report_has_the_version():
    assert ream.__version__ in ream.system_report()
