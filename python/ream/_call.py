"""What every function does around its operation: promotion, results, out= and failed matrices."""

from collections.abc import Callable, Sequence
from typing import NoReturn, cast

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._errors import failure
from ._libraries import NUMPY, library_of
from ._native import View
from ._place import HOST, dtype_of, place_of
from ._types import INT32, Array, DType, Shape, solver_type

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
        """`others` are arrays that count for the place, and are not promoted."""
        self.name = name
        self.out = out
        views = _native.plain_views(np.ndarray, operands)
        if views and out is None and not others:
            self.place, self.views, self.dtype = HOST, views, operands[0].dtype
            return
        self.place = place = place_of((*operands, *others, out))
        if views and place is HOST:
            self.views, self.dtype = views, operands[0].dtype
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
        return array, self.place.view(array)

    def produce(
        self,
        shape: Shape,
        dtype: DType,
        operation: Operation,
        *arguments: object,
        waits: bool = False,
    ) -> Array:
        """The result that operation(*arguments, result, queue) writes."""
        if self.place is HOST and self.out is None:
            result = np.empty(shape, dtype)
            operation(*arguments, _native.view(result), 0)
            return result if shape else result[()]
        run = self.place.run_and_wait if waits else self.place.run
        if self.out is not None:
            return self._fill_out(shape, dtype, run, operation, arguments)
        result, view = self.new(shape, dtype)
        run(operation, *arguments, view)
        return result if shape else as_scalar(result)

    def factor(
        self, shape: Shape, batch: Shape, fault: str, operation: Operation, *arguments: object
    ) -> Array:
        """Like produce, for operation(*arguments, result, info, queue), whose matrices can fail.

        A GPU's info is costly to look through, so the operation runs without one, and again if it
        fails. With out=, it may have destroyed its input by then, so it gets one from the start.
        """
        run = self.place.run_and_wait
        if self.out is None:
            result, view = self.new(shape, self.dtype)
            try:
                if self.place is HOST:
                    operation(*arguments, view, None, 0)
                else:
                    run(operation, *arguments, view, None)
            except _native.SingularError:
                info, info_view = self.new(batch, INT32)
                run(operation, *arguments, view, info_view)
            else:
                return result
        else:
            info, info_view = self.new(batch, INT32)
            result = self._fill_out(shape, self.dtype, run, operation, arguments, info_view)
        on_host = cast(NDArray[np.int32], self.place.to_host(info_view))
        # Of an empty matrix, not even info is written.
        if 0 not in shape and on_host.any():
            self.fail(fault, info, on_host, result)
        return result

    def fail(self, fault: str, info: Array, on_host: NDArray[np.int32], result: Array) -> NoReturn:
        error = failure(self.name, fault, on_host)
        error.info, error.result = info, result
        raise error from None

    def _fill_out(
        self,
        shape: Shape,
        dtype: DType,
        run: Operation,
        operation: Operation,
        arguments: tuple[object, ...],
        *info: View,
    ) -> Array:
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
        try:
            run(operation, *arguments, view, *info)
        except _native.OverlapError:
            # As in NumPy, out may be an input. Ream has refused before it wrote anything.
            _, temporary = self.new(shape, dtype)
            run(operation, *arguments, temporary, *info)
            self.place.run(_native.copy, temporary, view)
        library.note_write(out)
        return out


def as_scalar(result: Array) -> Array:
    """NumPy returns a number where the other libraries return an array with no axes."""
    return result[()] if library_of(result) is NUMPY else result
