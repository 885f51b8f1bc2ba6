"""Where a call runs: the library that gets its results, and on a GPU the stream."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._libraries import LEGACY_STREAM, NUMPY, Library, library_of
from ._native import View
from ._streams import Queue, queue_on
from ._types import Array, DType, Shape


class Place:
    """That of the first array that is on a GPU, else of the first that is not NumPy's."""

    def __init__(self, arrays: Sequence[Array]) -> None:
        self.library: Library = NUMPY
        self.like: Array = None
        self.gpu: int | None = None
        libraries = set()
        for array in arrays:
            library = library_of(array)
            if library is None or library is NUMPY:
                continue
            libraries.add(library)
            gpu = library.gpu(array)
            if self.like is None or (self.gpu is None and gpu is not None):
                self.library, self.like, self.gpu = library, array, gpu

        self._stream = LEGACY_STREAM
        self._queue: Queue | None = None
        self._stays_in_order = False
        if self.gpu is not None:
            current = self.library.current_stream(self.gpu)
            self._stream = current or LEGACY_STREAM
            self._queue = queue_on(self.gpu, self._stream)
            # Another library knows nothing of this stream, and could reuse its memory too soon.
            self._stays_in_order = current is not None and len(libraries) == 1

    def empty(self, shape: Shape, dtype: DType) -> Array:
        return self.library.empty(shape, dtype, self.like)

    def from_host(self, x: NDArray[np.generic]) -> Array:
        return self.library.from_host(x, self.like)

    def to_host(self, view: View) -> NDArray[np.generic]:
        copy = np.empty(view.shape, view.type_name)
        self.run_and_wait(_nothing)
        _native.copy(view, HOST.view(copy), 0)
        return copy

    def convert(self, x: Array, dtype: DType) -> Array:
        """In that type and fit for a view. A list comes to this place; an array never moves."""
        library = library_of(x)
        if library is None:
            return self.from_host(np.asarray(x, dtype))
        if library.dtype(x) != dtype or (library is NUMPY and _native.view(x) is None):
            return library.cast(x, dtype)
        return x

    def view(self, x: Array) -> View:
        if (view := self.try_view(x)) is None:
            raise ValueError(
                "Ream cannot use the array in place: DLPack does not describe it, "
                "or its elements are not aligned"
            )
        return view

    def try_view(self, x: Array) -> View | None:
        if type(x) is np.ndarray:
            return _native.view(x)
        library = library_of(x)
        if library is None or library is NUMPY:
            return None if library is None else _native.view(x)
        gpu = library.gpu(x)
        if gpu is not None and gpu != self.gpu:
            raise ValueError(f"the arrays are on different GPUs: {self.gpu} and {gpu}")
        return _native.view(library.export(x, None if gpu is None else self._stream))

    def run(self, operation: Callable[..., None], *arguments: object) -> None:
        """For an operation whose values cannot make it fail. It waits only if it must."""
        if self._queue is not None and self._stays_in_order:
            operation(*arguments, self._queue.address)
        else:
            self.run_and_wait(operation, *arguments)

    def run_and_wait(self, operation: Callable[..., None], *arguments: object) -> None:
        if self._queue is None:
            operation(*arguments, 0)
            return
        with self._queue.lock:
            try:
                operation(*arguments, self._queue.address)
            finally:
                _native.wait(self._queue.address)


def _nothing(_queue: int) -> None:
    pass


HOST = Place(())


def place_of(arrays: Sequence[Array]) -> Place:
    for x in arrays:
        if x is not None and type(x) is not np.ndarray:
            return Place(arrays)
    return HOST


def dtype_of(x: Array) -> DType:
    library = library_of(x)
    return np.asarray(x).dtype if library is None else library.dtype(x)
