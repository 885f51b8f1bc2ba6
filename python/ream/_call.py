"""What every function does around its operation: promotion, results and out=."""

from collections.abc import Callable, Sequence
from typing import cast

import numpy as np

from . import _native
from ._libraries import NUMPY, library_of
from ._library import Library
from ._native import View
from ._place import HOST, dtype_of, place_of
from ._types import Array, DType, Shape, solver_type

Operation = Callable[..., None]


class Call:
    """One call of a public function. `views` are its operands, promoted to `dtype`."""

    __slots__ = ("dtype", "name", "out", "place", "views")
    dtype: DType
    views: list[View]

    def __init__(
        self,
        name: str,
        operands: tuple[Array, ...],
        out: Array = None,
        promote: Callable[[Sequence[DType]], DType] = solver_type,
        others: tuple[Array, ...] = (),
    ) -> None:
        """`others` are arrays that help to decide where the call runs, but are not promoted."""
        self.name = name
        self.out = out
        if out is None and not others and (views := _native.plain_views(np.ndarray, operands)):
            self.place, self.views, self.dtype = HOST, views, operands[0].dtype
            return
        self.place = place = place_of((*operands, *others, out))
        if plain := place.plain_views(operands):
            self.views, self.dtype = plain
        elif operands:
            self.dtype = place.library.nearest_type(promote([dtype_of(x) for x in operands]))
            self.views = [place.view(place.convert(x, self.dtype)) for x in operands]

    def broadcast(self, first: Shape, second: Shape) -> Shape:
        if first == second or not second:
            return first
        try:
            return np.broadcast_shapes(first, second)
        except ValueError:
            raise ValueError(
                f"{self.name}: the batch shapes {first} and {second} do not broadcast"
            ) from None

    def new(self, shape: Shape, dtype: DType) -> tuple[Array, View]:
        if self.place is HOST:
            array = np.empty(shape, dtype)
            return array, _native.view(array) or HOST.view(array)
        array = self.place.empty(shape, dtype)
        return array, self.place.own_view(array)

    def produce(
        self,
        shape: Shape,
        dtype: DType,
        operation: Operation,
        *arguments: object,
        waits: bool = False,
    ) -> Array:
        """Calls operation(*arguments, result, queue), and returns the result that it wrote."""
        if self.place is HOST and self.out is None:
            result = np.empty(shape, dtype)
            operation(*arguments, _native.view(result), 0)
            return result if shape else result[()]
        run = self.place.run_and_wait if waits else self.place.run
        if self.out is not None:
            view = self._view_of_out(shape, dtype)
            try:
                run(operation, *arguments, view)
            except _native.OverlapError:
                # As in NumPy, out may be an input. Ream has refused before it wrote anything.
                _, temporary = self.new(shape, dtype)
                run(operation, *arguments, temporary)
                self.place.run(_native.operations["copy"], temporary, view)
            return self._written_out()
        result, view = self.new(shape, dtype)
        run(operation, *arguments, view)
        return result if shape else as_scalar(result)

    def _view_of_out(self, shape: Shape, dtype: DType) -> View:
        out = self.out
        library = library_of(out)
        if library is None:
            raise TypeError(f"{self.name}: out must be an array, not a {type(out).__name__}")
        if not library.is_writable(out):
            raise ValueError(f"{self.name}: out is read-only")
        if (given := library.dtype(out)) != dtype:
            raise TypeError(f"{self.name}: the result is {dtype}, but out is {given}")
        view = self.place.view(out)
        if view.shape != shape:
            raise ValueError(f"{self.name}: the result has shape {shape}, but out has {view.shape}")
        return view

    def _written_out(self) -> Array:
        cast(Library, library_of(self.out)).note_write(self.out)
        return self.out


def as_scalar(result: Array) -> Array:
    """NumPy returns a number where the other libraries return an array with no axes."""
    return result[()] if library_of(result) is NUMPY else result
