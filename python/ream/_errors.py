"""The errors for matrices that cannot be factored or solved, and for members that fail."""

import numpy as np
from numpy.typing import NDArray

from ._types import Array


class LinAlgError(np.linalg.LinAlgError):
    """A matrix is singular, not positive definite, or not square.

    Attributes:
        info: LAPACK's status of each matrix, in the shape of the batch: 0, or the step, counted
            from 1, that failed. None for an error of shape.
        result: what the function would have returned. It is right wherever info is 0.
    """

    __module__ = "ream"
    info: Array = None
    result: Array = None


class MemberError(LinAlgError):
    """A routine failed for some member, whose outputs are as they were. The others have run."""

    __module__ = "ream"


def failure(routine: str, fault: str, info: NDArray[np.int32]) -> LinAlgError:
    """Names the first matrix whose info is not 0."""
    first = np.unravel_index(np.argmax(info != 0), info.shape)
    if info.ndim == 0:
        return LinAlgError(f"{routine}: the matrix is {fault} (info {info})")
    return LinAlgError(
        f"{routine}: matrix [{', '.join(map(str, first))}] is {fault} (info {info[first]}); "
        f"{np.count_nonzero(info)} of {info.size} failed, and the error's .info has them all"
    )
