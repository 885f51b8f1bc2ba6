"""What differs between array libraries. Each is used only if the caller has imported it."""

import sys
from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import cast

import numpy as np

from ._cuda_interface import CudaInterface, Numba
from ._library import Library
from ._streams import LEGACY_HANDLE, Stream
from ._types import Array, DType, Shape, type_named

# Passed to __dlpack__ as the stream, this asks the producer not to synchronise.
_NO_ORDERING = -1


class LikeNumPy(Library):
    """A library with NumPy's types, whose transposes are views."""

    def dtype(self, x: Array) -> DType:
        return cast(DType, x.dtype)

    def empty_in_order(self, shape: Shape, dtype: DType, like: Array, order: Shape) -> Array:
        stored = self.empty(tuple([shape[axis] for axis in order]), dtype, like)
        return stored.transpose([order.index(axis) for axis in range(len(shape))])


class NumPy(LikeNumPy):
    def gpu(self, x: Array) -> int | None:
        return None

    def export(self, x: Array, stream: int | None) -> object:
        return x

    def cast(self, x: Array, dtype: DType) -> Array:
        return x.astype(dtype)

    def empty(self, shape: Shape, dtype: DType, like: Array) -> Array:
        return np.empty(shape, dtype)

    def from_host(self, x: Array, like: Array) -> Array:
        return x

    def is_writable(self, x: Array) -> bool:
        return bool(x.flags.writeable)


class CuPy(LikeNumPy):
    keeps_order = True

    def __init__(self) -> None:
        self._cupy = sys.modules["cupy"]

    def gpu(self, x: Array) -> int:
        return cast(int, x.data.device_id)

    def stream(self, x: Array) -> Stream:
        current = self._cupy.cuda.get_current_stream(x.data.device_id)
        # An ExternalStream is of another class, and does not keep its stream alive.
        owner = current if isinstance(current, self._cupy.cuda.Stream) else None
        return Stream(int(current.ptr) or LEGACY_HANDLE, owner)

    def export(self, x: Array, stream: int | None) -> object:
        is_current = stream == self.stream(x).handle
        return x.__dlpack__(stream=_NO_ORDERING if is_current else stream)

    def export_to_own(self, x: Array, stream: int | None) -> object:
        return x.__dlpack__(stream=_NO_ORDERING)

    def cast(self, x: Array, dtype: DType) -> Array:
        with x.device:
            return x.astype(dtype)

    def empty(self, shape: Shape, dtype: DType, like: Array) -> Array:
        with like.device:
            return self._cupy.empty(shape, dtype)

    def from_host(self, x: Array, like: Array) -> Array:
        with like.device:
            return self._cupy.asarray(x)


class PyTorch(Library):
    keeps_order = True

    def __init__(self) -> None:
        self._torch = torch = sys.modules["torch"]
        self._forward_ad = torch.autograd.forward_ad
        self._to_dlpack = torch.utils.dlpack.to_dlpack
        # Each of these would otherwise be a good part of a small call.
        self._numpy_type = cache(lambda dtype: type_named(str(dtype).removeprefix("torch.")))
        self._own_type = cache(lambda dtype: getattr(torch, dtype.name))
        self._stream_named = lru_cache(maxsize=256)(self._current_stream)

    def gpu(self, x: Array) -> int | None:
        torch, is_cuda = self._torch, x.is_cuda
        if x.layout is not torch.strided or x.is_nested or not (is_cuda or x.is_cpu):
            raise TypeError(
                "Ream takes dense tensors on the CPU and NVIDIA GPUs, "
                f"not a {x.layout} one on {x.device}"
            )
        if x.requires_grad and torch.is_grad_enabled():
            raise RuntimeError(
                "a tensor requires gradients, which Ream does not compute; "
                "pass tensor.detach(), or call it under torch.no_grad()"
            )
        forward = self._forward_ad
        if forward._current_level >= 0 and forward.unpack_dual(x).tangent is not None:
            raise RuntimeError("a tensor has a tangent, but Ream does not compute gradients")
        if torch.jit.is_tracing():
            raise RuntimeError("torch.jit.trace cannot record Ream's work; call it outside")
        return x.get_device() if is_cuda else None

    def stream(self, x: Array) -> Stream:
        # These are the three numbers of which torch.cuda.current_stream makes its object.
        return self._stream_named(*self._torch._C._cuda_getCurrentStream(x.get_device()))

    def _current_stream(self, _id: int, gpu: int, _device_type: int) -> Stream:
        current = self._torch.cuda.current_stream(gpu)
        handle = int(current.cuda_stream) or LEGACY_HANDLE
        # PyTorch never destroys its own streams. An external one has its handle as its id.
        return Stream(handle, None if current.stream_id == handle else current)

    def export(self, x: Array, stream: int | None) -> object:
        if stream is None or stream == self.stream(x).handle:
            return self.export_to_own(x, stream)
        return x.detach().resolve_conj().resolve_neg().__dlpack__(stream=stream)

    def export_to_own(self, x: Array, stream: int | None) -> object:
        # DLPack has no place for a pending conjugation or negation.
        if x.is_conj() or x.is_neg():
            x = x.resolve_conj().resolve_neg()
        return self._to_dlpack(x)

    def dtype(self, x: Array) -> DType:
        return self._numpy_type(x.dtype)

    def cast(self, x: Array, dtype: DType) -> Array:
        return x.to(self._own_type(dtype), copy=True)

    def empty(self, shape: Shape, dtype: DType, like: Array) -> Array:
        # PyTorch takes twice as long if the size is given by position.
        return self._torch.empty(size=shape, dtype=self._own_type(dtype), device=like.device)

    def empty_in_order(self, shape: Shape, dtype: DType, like: Array, order: Shape) -> Array:
        own_type = self._own_type(dtype)
        return self._torch.empty_permuted(shape, order, dtype=own_type, device=like.device)

    def from_host(self, x: Array, like: Array) -> Array:
        return self._torch.tensor(x, device=like.device)

    def is_writable(self, x: Array) -> bool:
        return not (x.is_conj() or x.is_neg())

    def note_write(self, x: Array) -> None:
        # Autograd then refuses a backward pass that needs the old values.
        if not x.is_inference():
            self._torch.autograd.graph.increment_version(x)


class Jax(Library):
    """JAX shows no stream, so Ream's waits for its arrays, and a call waits for its own work."""

    def __init__(self) -> None:
        self._jax = sys.modules["jax"]
        self._allocator = lru_cache(maxsize=1024)(self._new_allocator)

    def gpu(self, x: Array) -> int | None:
        return super().gpu(self._concrete(x))

    def export(self, x: Array, stream: int | None) -> object:
        return x.block_until_ready().__dlpack__()

    def export_to_own(self, x: Array, stream: int | None) -> object:
        # The host would learn that an array is ready long after a stream does.
        return self.export(x, None) if stream is None else x.__dlpack__(stream=stream)

    def dtype(self, x: Array) -> DType:
        return cast(DType, x.dtype)

    def nearest_type(self, dtype: DType) -> DType:
        return cast(DType, self._jax.dtypes.canonicalize_dtype(dtype))

    def empty(self, shape: Shape, dtype: DType, like: Array) -> Array:
        """Ream fills it before anyone else has seen it."""
        (device,) = like.devices()
        try:
            if not self._jax.config.jax_disable_jit:
                return self._concrete(self._allocator(shape, dtype, device)())
        except ValueError:  # A program for one device cannot run while a mesh of others is set.
            pass
        # A scalar could be a constant that is shared.
        array = self._concrete(super().empty(shape, dtype, like))
        return array if shape else array.copy()

    def _new_allocator(self, shape: Shape, dtype: DType, device: object) -> Callable[[], Array]:
        """Each run of a compiled program gives new memory, and is far quicker than jnp.empty."""
        jax = self._jax
        there = jax.sharding.SingleDeviceSharding(device)
        program = jax.jit(partial(jax.numpy.empty, shape, dtype), out_shardings=there)
        return cast(Callable[[], Array], program)

    def _concrete(self, x: Array) -> Array:
        if isinstance(x, self._jax.core.Tracer):
            raise TypeError(
                "Ream needs the values of a JAX array, which jit, grad and vmap hide; "
                "call it outside them"
            )
        return x

    def is_writable(self, x: Array) -> bool:
        return False


NUMPY = NumPy()


def library_of(x: object) -> Library | None:
    """Returns None for lists, numbers and whatever else must go through numpy.asarray."""
    kind: type = type(x)
    library = _library_for(kind)
    # The interface is often an attribute of the object, which its class does not show.
    if library is None and hasattr(x, "__cuda_array_interface__"):
        return _instance(CudaInterface)
    return library


@lru_cache(maxsize=256)
def _library_for(kind: type) -> Library | None:
    if (masked := sys.modules.get("numpy.ma")) and issubclass(kind, masked.MaskedArray):
        raise TypeError("Ream would ignore a masked array's mask; pass array.filled(value)")
    if issubclass(kind, np.ndarray):
        return NUMPY
    if hasattr(kind, "toarray"):
        raise TypeError(
            f"a {kind.__name__} is sparse, but this operand must be dense; "
            "use ream.Csr(matrix) @ x, or matrix.toarray()"
        )
    if (cupy := sys.modules.get("cupy")) and issubclass(kind, cupy.ndarray):
        return _instance(CuPy)
    if (torch := sys.modules.get("torch")) and issubclass(kind, torch.Tensor):
        return _instance(PyTorch)
    if kind.__module__.partition(".")[0] in ("jax", "jaxlib"):
        return _instance(Jax)
    numba = sys.modules.get("numba.cuda.cudadrv.devicearray")
    if numba and issubclass(kind, numba.DeviceNDArray):
        return _instance(Numba)
    return _instance(Library) if hasattr(kind, "__dlpack__") else None


@cache
def _instance(library: type[Library]) -> Library:
    return library()
