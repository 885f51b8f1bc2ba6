"""What Ream asks of an array library, with the answers for one that it does not know."""

from typing import Any

import numpy as np

from . import _native
from ._native import View
from ._streams import LEGACY, LEGACY_HANDLE, Stream
from ._types import Array, DType, Shape, type_named

# DLPack numbers the CPU 1, pinned memory 3, CUDA 2 and managed memory 13.
_HOST_DEVICES = (1, 3)
_CUDA_DEVICES = (2, 13)


class Library:
    """Any array with DLPack. It allocates through the array API, or on the host through NumPy."""

    # If all the library's work and its reuse of memory follow `stream`, a call need not wait.
    keeps_order = False

    def gpu(self, x: Array) -> int | None:
        """The number of the array's GPU, or None on the host."""
        kind, number = x.__dlpack_device__()
        if kind not in _HOST_DEVICES + _CUDA_DEVICES:
            raise TypeError(f"Ream runs on the CPU and NVIDIA GPUs, not on DLPack's device {kind}")
        return int(number) if kind in _CUDA_DEVICES else None

    def stream(self, x: Array) -> Stream:
        """The stream for work on an array that is on a GPU."""
        return LEGACY

    def export(self, x: Array, stream: int | None) -> object:
        """Exports x through DLPack, ready for use on that stream, or on the host if it is None."""
        if stream is not None:
            return x.__dlpack__(stream=stream)
        # The extension could ask for this itself, but a daemon thread must not end inside it.
        try:
            return x.__dlpack__(max_version=(1, 0))
        except TypeError:  # The producer is older than DLPack 1.0.
            return x.__dlpack__()

    def export_to_own(self, x: Array, stream: int | None) -> object:
        """Like export, where the caller knows that `stream` is what stream(x) gives."""
        return self.export(x, stream)

    def dtype(self, x: Array) -> DType:
        view = _native.view(self.export(x, None if self.gpu(x) is None else LEGACY_HANDLE))
        return type_named("an array that DLPack refuses" if view is None else view.type_name)

    def nearest_type(self, dtype: DType) -> DType:
        return dtype

    def cast(self, x: Array, dtype: DType) -> Array:
        """Returns a copy of x with that type."""
        if (space := self._namespace(x)) is None:
            return np.from_dlpack(x).astype(dtype)
        return space.astype(x, getattr(space, dtype.name))

    def empty(self, shape: Shape, dtype: DType, like: Array) -> Array:
        if (space := self._namespace(like)) is None:
            return np.empty(shape, dtype)
        return space.empty(shape, dtype=getattr(space, dtype.name), device=like.device)

    def empty_in_order(self, shape: Shape, dtype: DType, like: Array, order: Shape) -> Array:
        """Lays the axes out in that order, the outermost first, if the library has a choice."""
        return self.empty(shape, dtype, like)

    def from_host(self, x: Array, like: Array) -> Array:
        space = self._namespace(like)
        return x if space is None else space.asarray(x, device=like.device)

    def is_writable(self, x: Array) -> bool:
        return self.gpu(x) is not None or np.from_dlpack(x).flags.writeable

    def note_write(self, x: Array) -> None:
        """Tells the library that Ream has changed one of its arrays."""

    def _namespace(self, x: Array) -> Any:  # noqa: ANN401
        if hasattr(x, "__array_namespace__"):
            return x.__array_namespace__()
        if self.gpu(x) is None:
            return None
        raise TypeError(
            f"Ream cannot allocate a {type(x).__name__} on a GPU; wrap it, which copies nothing, "
            "with cupy.from_dlpack or torch.from_dlpack"
        )


def required(view: View | None) -> View:
    if view is None:
        raise ValueError(
            "Ream cannot use the array in place: DLPack does not describe it, "
            "or its elements are not aligned"
        )
    return view
