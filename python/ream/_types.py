"""Element types, and NumPy's rules for combining them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np

# A NumPy, CuPy, PyTorch or JAX array, any other that has DLPack, or what numpy.asarray takes.
Array: TypeAlias = Any
Shape: TypeAlias = tuple[int, ...]
DType: TypeAlias = np.dtype[Any]

INT32 = np.dtype(np.int32)
INT64 = np.dtype(np.int64)
FLOAT32 = np.dtype(np.float32)
FLOAT64 = np.dtype(np.float64)
COMPLEX64 = np.dtype(np.complex64)
COMPLEX128 = np.dtype(np.complex128)

# This maps each type that Ream computes in to the type of its real part.
REAL_PART: dict[DType, DType] = {
    FLOAT32: FLOAT32,
    FLOAT64: FLOAT64,
    COMPLEX64: FLOAT32,
    COMPLEX128: FLOAT64,
}


def is_whole(dtype: DType) -> bool:
    return dtype.kind in "biu"


@lru_cache(maxsize=64)
def type_named(name: str) -> DType:
    try:
        return np.dtype(name)
    except TypeError:
        raise _unsupported(name) from None


def product_type(dtypes: Sequence[DType]) -> DType:
    """Promotes as numpy.result_type does, but integers alone become float64."""
    for dtype in dtypes:
        if dtype.kind not in "biufc":
            raise _unsupported(dtype)
    common = np.result_type(*dtypes)
    if is_whole(common):
        return FLOAT64
    if common not in REAL_PART:
        raise _unsupported(common)
    return common


def solver_type(dtypes: Sequence[DType]) -> DType:
    """Promotes as numpy.linalg does, where any integer counts as float64."""
    return product_type([product_type([dtype]) for dtype in dtypes])


def _unsupported(name: object) -> TypeError:
    return TypeError(f"Ream computes in float32, float64, complex64 or complex128, not in {name}")
