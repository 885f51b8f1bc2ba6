"""Where a call runs: the library that gets its results, and on a GPU the stream."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._libraries import NUMPY, library_of
from ._library import Library, required
from ._native import View
from ._streams import LEGACY, queues_on
from ._types import REAL_PART, Array, DType, Shape


class Place:
    """A call runs where its first GPU array is, or else with its first array not from NumPy."""

    __slots__ = ("_handle", "_is_uniform", "_stays_in_order", "_stream", "gpu", "library", "like")

    def __init__(self, arrays: Sequence[Array]) -> None:
        self.library: Library = NUMPY
        self.like: Array = None
        self.gpu: int | None = None
        # This says that the arrays, other than NumPy's, are of one library and on one device.
        self._is_uniform = has_one_library = True
        for array in arrays:
            if array is None or (library := library_of(array)) is None or library is NUMPY:
                continue
            gpu = library.gpu(array)
            if self.like is not None:
                has_one_library = has_one_library and library is self.library
                self._is_uniform = self._is_uniform and has_one_library and gpu == self.gpu
            if self.like is None or (self.gpu is None and gpu is not None):
                self.library, self.like, self.gpu = library, array, gpu

        self._stream = LEGACY if self.gpu is None else self.library.stream(self.like)
        self._handle = None if self.gpu is None else self._stream.handle
        # Another library knows nothing of this stream, and could reuse its memory too soon.
        self._stays_in_order = self.library.keeps_order and has_one_library

    def plain_views(self, arrays: tuple[Array, ...]) -> tuple[list[View], DType] | None:
        """Serves the usual call, whose arrays have one class, one device and one floating type.

        The arrays must be among those that made the place, which has checked them.
        """
        library, kind = self.library, type(self.like)
        if library is NUMPY:
            views = _native.plain_views(np.ndarray, arrays)
            return (views, arrays[0].dtype) if views else None
        dtype = None
        for x in arrays:
            if type(x) is not kind:
                return None
            if dtype is None:
                dtype = library.dtype(x)
            elif library.dtype(x) != dtype:
                return None
        if not self._is_uniform or dtype not in REAL_PART or library.nearest_type(dtype) != dtype:
            return None
        return [self.own_view(x) for x in arrays], dtype

    def own_view(self, x: Array) -> View:
        """Like view, for an array of this place's library and device that needs no check."""
        return _native.view(self.library.export_to_own(x, self._handle)) or required(None)

    def empty(self, shape: Shape, dtype: DType) -> Array:
        return self.library.empty(shape, dtype, self.like)

    def from_host(self, x: NDArray[np.generic]) -> Array:
        return self.library.from_host(x, self.like)

    def to_host(self, view: View) -> NDArray[np.generic]:
        copy = np.empty(view.shape, view.type_name)
        if self.gpu is not None:
            queues_on(self.gpu).wait(self._stream)
        _native.operations["copy"](view, HOST.view(copy), 0)
        return copy

    def convert(self, x: Array, dtype: DType) -> Array:
        """Returns x in that type, fit for a view. A list moves to this place, but no array does."""
        library = library_of(x)
        if library is None:
            return self.from_host(np.asarray(x, dtype))
        if library.dtype(x) != dtype or (library is NUMPY and _native.view(x) is None):
            return library.cast(x, dtype)
        return x

    def view(self, x: Array) -> View:
        return required(self.try_view(x))

    def try_view(self, x: Array) -> View | None:
        if type(x) is np.ndarray and self.gpu is None:
            return _native.view(x)
        if (library := library_of(x)) is None:
            return None
        gpu = library.gpu(x)
        if library is self.library and gpu == self.gpu:
            return _native.view(library.export_to_own(x, self._handle))
        view = _native.view(library.export(x, None if gpu is None else self._stream.handle))
        if gpu != self.gpu and view is not None and 0 not in view.shape:
            self._admit(view, gpu)
        return view

    def _admit(self, view: View, gpu: int | None) -> None:
        """Refuses an array on another device, even a host array that the GPU could read."""
        if gpu is not None:
            raise ValueError(f"the arrays are on different GPUs: {self.gpu} and {gpu}")
        if _native.device_of(view.address) != self.gpu:
            raise ValueError(
                f"one array is on the host and another on GPU {self.gpu}, and Ream moves neither"
            )
        # It is a NumPy array in managed memory, whose users follow no stream.
        self._stays_in_order = False

    def run(self, operation: Callable[..., None], *arguments: object) -> None:
        """Runs an operation whose values cannot make it fail, and waits only if it must."""
        if self.gpu is None:
            operation(*arguments, 0)
        else:
            queues_on(self.gpu).run(self._stream, operation, arguments, not self._stays_in_order)

    def run_and_wait(self, operation: Callable[..., None], *arguments: object) -> None:
        if self.gpu is None:
            operation(*arguments, 0)
        else:
            queues_on(self.gpu).run(self._stream, operation, arguments, waits=True)


HOST = Place(())


def place_of(arrays: Sequence[Array]) -> Place:
    for x in arrays:
        if x is not None and type(x) is not np.ndarray:
            return Place(arrays)
    return HOST


def dtype_of(x: Array) -> DType:
    library = library_of(x)
    return np.asarray(x).dtype if library is None else library.dtype(x)


def shape_of(x: Array) -> Shape:
    """Unlike numpy.shape, this never brings an array to the host to see."""
    if library_of(x) is None or hasattr(x, "shape"):
        return tuple(np.shape(x))
    return Place((x,)).view(x).shape
