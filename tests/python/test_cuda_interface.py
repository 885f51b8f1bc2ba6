"""Arrays that have only __cuda_array_interface__, and the rule that no array changes its device."""

import copy
import gc
from types import SimpleNamespace

import make_believe
import numpy as np
import pytest
from libraries import library_named, missing, module_named
from numpy.testing import assert_array_equal
from test_frameworks import CuPyStream, solve_in_every_way

import ream

A = np.array([[0.0, 2.0], [4.0, 0.0]])
INVERSE = np.array([[0.0, 0.25], [0.5, 0.0]])


class OnlyInterface:
    """It has no shape and no dtype, and like Numba's arrays it would let NumPy download it."""

    def __init__(self, owner, interface, **changes):
        self.owner = owner
        self.__cuda_array_interface__ = interface | changes

    def __array__(self, *_arguments, **_options):
        raise AssertionError("the array was brought to the host")


class MakeBelieve:
    kind = (OnlyInterface, ream.DeviceArray)

    def __init__(self, monkeypatch):
        self.device = make_believe.Device(monkeypatch)

    def in_its_memory(self, x):
        x = np.asarray(x)
        block = self.device.blocks[self.device.allocate(x.nbytes, 0)]
        there = np.ndarray(x.shape, x.dtype, block)
        there[...] = x
        return there

    def put(self, x, **changes):
        there = self.in_its_memory(x)
        return OnlyInterface(there, there.__array_interface__, **changes)

    def transposed(self, x):
        return OnlyInterface(x, x.owner.T.__array_interface__)

    def get(self, x):
        assert isinstance(x, self.kind)
        interface = x.__cuda_array_interface__
        assert 0 in interface["shape"] or self.device.device_of(interface["data"][0]) == 0
        return np.array(SimpleNamespace(__array_interface__=interface))


class BehindCuPy:
    kind = (OnlyInterface, ream.DeviceArray)

    def __init__(self):
        self.xp = library_named("cupy_gpu").xp

    def put(self, x):
        there = self.xp.array(x)
        return OnlyInterface(there, there.__cuda_array_interface__)

    def transposed(self, x):
        return OnlyInterface(x, x.owner.T.__cuda_array_interface__)

    def get(self, x):
        assert isinstance(x, self.kind)
        return self.xp.asarray(x).get()


class Numba:
    def __init__(self):
        self.cuda = module_named("numba.cuda", True)
        if not self.cuda.is_available():
            missing("Numba has no GPU", True)

    def put(self, x):
        return self.cuda.to_device(np.array(x))

    def transposed(self, x):
        return type(x)(x.shape[::-1], x.strides[::-1], x.dtype, gpu_data=x.gpu_data)

    def get(self, x):
        assert isinstance(x, self.cuda.devicearray.DeviceNDArray)
        return x.copy_to_host()


@pytest.fixture
def pretended(monkeypatch):
    return MakeBelieve(monkeypatch)


@pytest.fixture(params=["make_believe", "cupy_gpu", "numba_gpu"])
def foreign(request):
    if request.param == "make_believe":
        return request.getfixturevalue("pretended")
    return BehindCuPy() if request.param == "cupy_gpu" else Numba()


def test_results_stay_on_the_device(foreign):
    a = foreign.put(A)
    matrix = ream.Csr(tuple(map(foreign.put, ([2.0, 4.0], [1, 0], [0, 1, 2]))))
    for result, expected in [
        (ream.inv(a), INVERSE),
        (ream.inv(foreign.transposed(a)), INVERSE.T),
        (ream.matmul(ream.inv(a), a), np.eye(2)),
        (ream.solve(a, [2, 4]), np.ones(2)),
        (ream.lu_solve(ream.lu_factor(a), [2, 4]), np.ones(2)),
        (ream.cholesky(foreign.put(4 * np.eye(2))), 2 * np.eye(2)),
        (ream.det(a), np.array(-8.0)),
        (ream.eval("s*a", s=2, a=a), 2 * A),
        (ream.inv(foreign.put(np.ones((0, 2, 2)))), np.ones((0, 2, 2))),
        (matrix @ a, A @ A),
        (matrix.toarray(), A),
    ]:
        assert_array_equal(foreign.get(result), expected, strict=True)
    assert_array_equal(foreign.get(a), A)


def test_out_is_written_where_it_is(foreign):
    a, out = foreign.put(A), foreign.put(np.zeros((2, 2)))
    assert ream.inv(a, out=out) is out
    assert_array_equal(foreign.get(out), INVERSE)
    ream.eval("s", s=3, out=out)
    assert_array_equal(foreign.get(out), np.full((2, 2), 3))
    ream.matmul(a, a, out=a)
    assert_array_equal(foreign.get(a), A @ A)


def test_floating_types_are_promoted_there_and_integers_refused(foreign):
    product = ream.matmul(foreign.put(A.astype(np.float32)), foreign.put(1j * A))
    assert_array_equal(foreign.get(product), 1j * A @ A, strict=True)
    with pytest.raises(TypeError, match="convert it first"):
        ream.inv(foreign.put(A.astype(np.int32)))


def test_a_failed_matrix_has_its_info_there(foreign):
    with pytest.raises(ream.LinAlgError) as caught:
        ream.inv(foreign.put([A, np.ones((2, 2))]))
    assert_array_equal(foreign.get(caught.value.info), [0, 2])
    assert_array_equal(foreign.get(caught.value.result)[0], INVERSE)


def test_a_matrix_that_fails_in_place_is_found_there(foreign):
    a = foreign.put([A, np.ones((2, 2))])
    with pytest.raises(ream.LinAlgError) as caught:
        ream.inv(a, out=a)
    assert_array_equal(foreign.get(caught.value.info), [0, 2])
    assert_array_equal(foreign.get(a), [INVERSE, np.ones((2, 2))])
    with pytest.raises(ValueError, match="infs or NaNs"):
        ream.inv(foreign.put(A * np.nan), check_finite=True)


def test_a_solver_that_succeeds_copies_nothing(pretended):
    solve_in_every_way(pretended)
    pretended.device.moved.clear()
    solve_in_every_way(pretended)
    assert pretended.device.moved == []


def test_a_host_array_beside_it_is_refused(foreign):
    a, host, pattern = foreign.put(A), A.copy(), (np.array([1, 0]), np.array([0, 1, 2]))
    for call in [
        lambda: ream.matmul(host, a),
        lambda: ream.solve(a, host),
        lambda: ream.inv(a, out=host),
        lambda: ream.inv(host, out=a),
        lambda: ream.dot(a, a, out=host[0]),
        lambda: ream.lu_solve((a, np.int32([0, 1])), a),
        lambda: ream.eval("x + y", x=a, y=host),
        lambda: ream.Csr((foreign.put([2.0, 4.0]), *pattern)),
        lambda: ream.Csr((np.ones(2), *pattern)) @ a,
    ]:
        with pytest.raises(ValueError, match="one array is on the host"):
            call()
    assert_array_equal(host, A)
    assert_array_equal(foreign.get(ream.eval("s*a", s=np.array(2.0), a=a)), 2 * A)


def test_a_numpy_array_in_managed_memory_goes_with_it(pretended):
    product = ream.matmul(pretended.in_its_memory(A), pretended.put(A))
    assert_array_equal(pretended.get(product), A @ A)


def test_the_work_is_on_the_first_stream_and_after_the_others(pretended):
    ream.matmul(pretended.put(A, stream=70), pretended.put(A, stream=80), out=pretended.put(A))
    assert pretended.device.waited == [80, 1, 70]


def test_what_the_interface_forbids_is_refused(pretended):
    a = pretended.put(A)
    address = a.owner.ctypes.data
    with pytest.raises(ValueError, match="read-only"):
        ream.inv(a, out=OnlyInterface(a, a.__cuda_array_interface__, data=(address, True)))
    with pytest.raises(TypeError, match="mask"):
        ream.inv(pretended.put(A, mask=a))
    with pytest.raises(ValueError, match="on no GPU"):
        ream.inv(OnlyInterface(A, A.__array_interface__))


def test_an_empty_array_needs_no_address(pretended):
    empty = pretended.put(np.ones((0, 2, 2)), data=(0, False))
    assert ream.matmul(empty, pretended.put(A)).shape == (0, 2, 2)


def test_a_result_frees_its_memory_once(pretended):
    a = pretended.put(A)
    result = ream.inv(a)
    assert (result.shape, result.dtype, len(pretended.device.blocks)) == ((2, 2), np.float64, 2)
    with pytest.raises(TypeError, match="copied"):
        copy.copy(result)
    del result
    gc.collect()
    assert len(pretended.device.blocks) == 1


@pytest.mark.parametrize("position", [0, 1])
def test_pending_work_on_a_stream_of_numba_is_waited_for_on_the_gpu(position):
    numba, slow = Numba(), CuPyStream(None)
    stream = numba.cuda.external_stream(slow.stream.ptr)
    for _ in range(2):  # The first round compiles.
        operands = [numba.put(A), numba.put(A)]
        numba.cuda.synchronize()
        with slow.scope:
            seen_by_cupy = slow.lib.xp.asarray(operands[position])
            slow.delay()
            seen_by_cupy *= 2
        operands[position] = operands[position].bind(stream)
        product = ream.matmul(*operands)
        assert product.stream is operands[0].stream
        assert_array_equal(numba.get(product), 2 * A @ A)


def test_short_lived_streams_of_numba_work_on_the_gpu():
    numba = Numba()
    for _ in range(30):
        a = numba.cuda.to_device(A, stream=numba.cuda.stream())
        result = ream.inv(a)
        assert_array_equal(result.bind(0).copy_to_host(), INVERSE)


def test_a_broadcast_array_of_numba_is_read_by_its_strides_on_the_gpu():
    numba = Numba()
    a = numba.put(A)
    many = type(a)((3, 2, 2), (0, 16, 8), a.dtype, gpu_data=a.gpu_data)
    assert_array_equal(numba.get(ream.inv(many)), [INVERSE] * 3)
