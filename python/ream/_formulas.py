"""Elementwise formulas."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from . import _native
from ._call import Call
from ._libraries import library_of
from ._native import View
from ._place import HOST, Place, dtype_of, place_of, shape_of
from ._types import COMPLEX64, FLOAT64, REAL_PART, Array, DType, Shape, product_type

_REAL_NUMBERS = frozenset((bool, int, float))


def eval(formula: str, /, *, out: Array = None, **arrays: Array) -> Array:
    """A Fortran expression in the named arrays and numbers, element by element and in one pass.

    The operands broadcast. Without out, the result has their common precision, and is complex if
    the formula is: eval("b + sqrt(a)", a=x, b=y), or eval("abs(z)", z=z), which is real.
    Its axes lie in memory as those of the operands do.
    """
    if not isinstance(formula, str):
        raise TypeError(f"ream.eval: the formula must be a str, not a {type(formula).__name__}")
    values = tuple(arrays.values())
    call = Call("ream.eval", (), out, others=values)
    place, names = call.place, tuple(arrays)
    operands, dtypes, precision = _operands(call, values)
    shape: Shape = () if out is None else shape_of(out)
    strides = []
    for operand in operands:
        if type(operand) is View:
            shape = call.broadcast(operand.shape, shape)
            strides.append(operand.strides)
    if out is not None:
        dtype = product_type([dtype_of(out)])
    else:
        dtype = _result_type(formula, names, dtypes, precision)
        if len(shape) > 1 and (order := _memory_order(len(shape), *strides)):
            result = place.library.empty_in_order(shape, dtype, place.like, order)
            place.run(_native.eval, formula, names, operands, place.own_view(result))
            return result
    return call.produce(shape, dtype, _native.eval, formula, names, operands)


def _operands(
    call: Call, values: tuple[Array, ...]
) -> tuple[Sequence[View | complex], tuple[DType, ...], DType]:
    """Returns what Ream takes for each value, the type of each, and the call's precision."""
    # A real number changes neither the precision nor whether the result is complex.
    arrays = tuple([x for x in values if type(x) not in _REAL_NUMBERS])
    if plain := call.place.plain_views(arrays):
        views, dtype = plain
        precision = REAL_PART[dtype]
        if len(arrays) == len(values):
            return views, (dtype,) * len(values), precision
        rest = iter(views)
        operands = [float(x) if type(x) in _REAL_NUMBERS else next(rest) for x in values]
        dtypes = tuple([dtype if type(x) is View else precision for x in operands])
        return operands, dtypes, precision
    precision = _precision(call, values)
    dtypes = tuple(_operand_type(x, precision) for x in values)
    converted = [_operand(call.place, x, dtype) for x, dtype in zip(values, dtypes, strict=True)]
    return converted, dtypes, precision


@lru_cache(maxsize=256)
def _memory_order(rank: int, *strides: Shape) -> Shape | None:
    """Orders the axes as the operands do in memory, the outermost first. None is C's order.

    As in NumPy, an axis goes inside another only if each operand that steps along both has it so.
    """
    steps = [(0,) * (rank - len(each)) + tuple(map(abs, each)) for each in strides]
    order: list[int] = []
    for axis in reversed(range(rank)):
        position = 0
        for after, other in enumerate(order, 1):
            votes = [step[axis] < step[other] for step in steps if step[axis] and step[other]]
            if not all(votes):
                break
            if votes:
                position = after
        order.insert(position, axis)
    return None if order == sorted(order) else tuple(order)


def _precision(call: Call, values: tuple[Array, ...]) -> DType:
    dtypes = [dtype_of(x) for x in values if not _is_number(x)] or [FLOAT64]
    return REAL_PART[call.place.library.nearest_type(product_type(dtypes))]


def _operand_type(x: Array, precision: DType) -> DType:
    dtype = dtype_of(x)
    if dtype in REAL_PART and not _is_number(x):
        return dtype
    return _complex(precision) if dtype.kind == "c" else precision


def _operand(place: Place, x: Array, dtype: DType) -> View | complex:
    if _is_number(x):
        return x if isinstance(x, complex) else float(x)
    # A single value on the host stays there, even for a GPU.
    if (library := library_of(x)) is None:
        x = np.asarray(x, dtype)
        return place.view(place.from_host(x)) if x.ndim else HOST.view(x)
    if place.gpu is not None and library.gpu(x) is None and not shape_of(x):
        place = place_of((x,))
    return place.view(place.convert(x, dtype))


def _is_number(x: Array) -> bool:
    """Whether x is a plain Python number, which takes the precision of what it meets."""
    return type(x) in _REAL_NUMBERS or type(x) is complex


def _complex(precision: DType) -> DType:
    return np.promote_types(precision, COMPLEX64)


@lru_cache(maxsize=256)
def _result_type(
    formula: str, names: tuple[str, ...], dtypes: tuple[DType, ...], precision: DType
) -> DType:
    """The result is real if Ream accepts the formula with a real out, tried on empty arrays."""
    views = [HOST.view(np.empty(0, dtype)) for dtype in dtypes]
    try:
        _native.eval(formula, names, views, HOST.view(np.empty(0, precision)), 0)
    except ValueError:
        return _complex(precision)  # The real call will report any other mistake.
    return precision
