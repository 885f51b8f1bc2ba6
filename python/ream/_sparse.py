"""Sparse matrices, and Matrix Market files."""

import copy
import operator
import os
from pathlib import Path

import numpy as np

from . import _native
from ._call import Call
from ._libraries import library_of
from ._native import View
from ._place import HOST, Place, dtype_of
from ._types import COMPLEX128, FLOAT64, INT32, INT64, Array, DType, Shape, product_type


class Csr:
    """Compressed sparse rows on the caller's arrays: Csr((data, indices, indptr), shape).

    It also takes a CSR matrix of SciPy or CuPy. The shape is square unless given. data may have
    batch axes in front, for matrices that share one pattern.

    Floating data and 32- or 64-bit indices are not copied. The values in data may change between
    products. indices and indptr are checked once, here, and must not change.
    """

    __module__ = "ream"
    __array_ufunc__ = None  # so that `array @ matrix` comes to __rmatmul__

    def __init__(self, arrays: Array, shape: tuple[int, int] | None = None) -> None:
        if getattr(arrays, "format", None) == "csr":
            arrays, shape = (arrays.data, arrays.indices, arrays.indptr), shape or arrays.shape
        if not isinstance(arrays, tuple) or len(arrays) != 3:
            raise TypeError(
                "ream.Csr: give (data, indices, indptr), or SciPy's or CuPy's matrix.tocsr()"
            )
        data, indices, indptr = arrays
        place = Place(arrays)
        self._dtype = place.library.nearest_type(product_type([dtype_of(data)]))
        self._data = place.convert(data, self._dtype)
        self._indices = _as_indices(place, "indices", indices)
        self._indptr = _as_indices(place, "indptr", indptr)
        views = [place.view(x) for x in (self._indptr, self._indices, self._data)]
        self._batch = views[2].shape[:-1]
        self._rows, self._columns = _checked_shape(views[0].shape, shape)
        self._is_transposed = False

        def create(queue: int) -> None:
            self._matrix = _native.Csr(views[0], views[1], views[2], self._columns, queue)

        place.run_and_wait(create)

    @property
    def data(self) -> Array:
        return self._data

    @property
    def indices(self) -> Array:
        return self._indices

    @property
    def indptr(self) -> Array:
        return self._indptr

    @property
    def dtype(self) -> DType:
        """As NumPy has it, whatever the arrays' library."""
        return self._dtype

    @property
    def shape(self) -> Shape:
        sides = (self._rows, self._columns)
        return self._batch + (sides[::-1] if self._is_transposed else sides)

    @property
    def T(self) -> "Csr":
        """The transpose of each matrix, on the same three arrays."""
        other = copy.copy(self)
        other._is_transposed = not self._is_transposed
        return other

    def __matmul__(self, x: Array) -> Array:
        return self._multiply(x, on_the_right=True)

    def __rmatmul__(self, x: Array) -> Array:
        return self.T._multiply(x, on_the_right=False)

    def toarray(self) -> Array:
        """The dense matrices, as the same kind of array. A GPU's are put together on the host."""
        place = Place((self._data, self._indices, self._indptr))
        data, indices, indptr = (
            place.to_host(place.view(x)) for x in (self._data, self._indices, self._indptr)
        )
        rows = np.repeat(np.arange(self._rows), np.diff(indptr).astype(INT64))
        columns = indices[: rows.size]
        where: Array = (..., columns, rows) if self._is_transposed else (..., rows, columns)
        dense = np.zeros(self.shape, self._dtype)
        np.add.at(dense, where, data[..., : rows.size])
        return place.from_host(dense)

    def __repr__(self) -> str:
        return f"<ream.Csr of shape {self.shape} and type {self._dtype}>"

    def __copy__(self) -> "Csr":
        other = object.__new__(type(self))
        other.__dict__.update(self.__dict__)
        return other

    def __reduce__(self) -> tuple[object, ...]:
        arrays = (self._data, self._indices, self._indptr)
        return Csr, (arrays, (self._rows, self._columns)), {"_is_transposed": self._is_transposed}

    def _multiply(self, x: Array, on_the_right: bool) -> Array:
        """With each column of x, or on the left with each row."""
        arrays = (self._indices, self._indptr)
        call = Call("ream.Csr", (self._data, x), promote=product_type, others=arrays)
        values, operand = call.views
        matrix = self._matrix
        rows, columns = self.shape[-2:]
        given = operand.shape
        summed, free = (-2, -1) if on_the_right and len(given) > 1 else (-1, -2)
        if not given or given[summed] != columns:
            shape = self.shape if on_the_right else self.T.shape
            raise ValueError(
                f"ream.Csr: a matrix of shape {shape} does not fit an array of {given}"
            )
        shape = (*self._batch, rows)
        if len(given) > 1:
            sides = (rows, given[free]) if on_the_right else (given[free], rows)
            shape = call.broadcast(self._batch, given[:-2]) + sides
        indices, indptr = (call.place.view(array) for array in arrays)

        def multiply(result: View, queue: int) -> None:
            promoted = matrix
            if call.dtype != self._dtype:
                promoted = _native.Csr(indptr, indices, values, self._columns, queue)
            views = [operand, result]
            if len(given) > 1:
                views = [view.with_axis_first(free, len(shape)) for view in views]
            promoted.multiply("T" if self._is_transposed else "N", views[0], views[1], queue)
            # The matrix may go as soon as this returns, and its products must have finished.
            if queue:
                _native.wait(queue)

        return call.produce(shape, call.dtype, multiply, waits=True)


def _as_indices(place: Place, name: str, x: Array) -> Array:
    dtype = dtype_of(x)
    if dtype.kind not in "iu" and 0 not in np.shape(x):
        raise TypeError(f"ream.Csr: {name} must hold integers, not {dtype}")
    # JAX may lack 64-bit types, but a NumPy array beside its own must keep its high bits.
    library = library_of(x) or place.library
    return place.convert(x, INT32 if dtype == INT32 else library.nearest_type(INT64))


def _checked_shape(of_indptr: Shape, shape: tuple[int, int] | None) -> tuple[int, int]:
    if len(of_indptr) != 1 or of_indptr == (0,):
        raise ValueError(f"ream.Csr: indptr has shape {of_indptr}, but must be (rows + 1,)")
    rows = of_indptr[0] - 1
    if shape is None:
        return rows, rows
    if len(shape) < 2 or shape[-2] != rows:
        raise ValueError(f"ream.Csr: the shape is {shape}, but indptr is that of {rows} rows")
    if not 0 <= operator.index(shape[-1]) <= 2**58:
        raise ValueError(f"ream.Csr: the shape is {shape}, but must have 0 to 2^58 columns")
    return rows, int(shape[-1])


def read_mtx(path: str | os.PathLike[str]) -> Array:
    """A Matrix Market file: a NumPy array for the array format, and a Csr for the coordinate one.

    The values are float64 or complex128, and symmetry is expanded.
    """
    name = os.fsencode(path)
    Path(os.fsdecode(name)).stat()  # for Python's own errors, FileNotFoundError among them
    file = _native.Mtx(name)
    dtype = COMPLEX128 if file.is_complex else FLOAT64
    if file.is_dense:
        dense = np.empty((file.rows, file.columns), dtype)
        file.to_dense(HOST.view(dense))
        return dense
    index = INT32 if max(file.entries, file.columns) < 2**31 else INT64
    data = np.empty(file.entries, dtype)
    indices = np.empty(file.entries, index)
    indptr = np.empty(file.rows + 1, index)
    file.to_csr(HOST.view(indptr), HOST.view(indices), HOST.view(data))
    return Csr((data, indices, indptr), (file.rows, file.columns))
