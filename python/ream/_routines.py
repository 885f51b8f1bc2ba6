"""Plain Fortran for one member, compiled at run time and run over a batch."""

import os
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple, cast

import numpy as np

from . import _native
from ._errors import MemberError
from ._libraries import library_of
from ._library import Library
from ._native import View
from ._place import HOST, Place, dtype_of, place_of, shape_of
from ._types import COMPLEX64, COMPLEX128, FLOAT32, FLOAT64, INT32, INT64, Array, DType

_BOOL = np.dtype(np.bool_)
# These are in the order of the C ABI's codes, which count from 1.
_TYPES = (FLOAT32, FLOAT64, COMPLEX64, COMPLEX128, INT32, INT64, _BOOL)
_KINDS_TAKEN = {"b": "b", "i": "iu", "f": "iuf", "c": "iufc"}


class _Dummy(NamedTuple):
    name: str
    dtype: DType
    is_shared_scalar: bool
    is_written: bool


class Routine:
    """A marked routine. A call passes every argument, with the member's axes after the batch's.

    It writes its outputs in place, and returns None. The keyword `info` takes an int32 array of the
    batch's shape, and `mask` an array that is true for the members to run. Either gets the prefix
    ream_ if the routine has a dummy of its name.
    """

    def __init__(
        self, owner: _native.Module, module: str, name: str, dummies: list[_Dummy]
    ) -> None:
        self.__name__ = name
        self._owner, self._path, self._dummies = owner, f"{module}.{name}", dummies
        self._names = names = [dummy.name for dummy in dummies]
        self._extras = ["ream_" * (extra in names) + extra for extra in ("info", "mask")]

    def __repr__(self) -> str:
        return f"<ream routine {self._path}({', '.join(self._names)})>"

    def __call__(self, /, *arguments: Array, **named: Array) -> None:
        named = {name.lower(): value for name, value in named.items()}
        info, mask = (named.pop(extra, None) for extra in self._extras)
        rest = self._names[len(arguments) :]
        if len(arguments) > len(self._names) or set(named) != set(rest):
            raise TypeError(f"{self.__name__}: give each of ({', '.join(self._names)}) once")
        given = (*arguments, *(named[name] for name in rest))
        place = place_of((*given, mask, info))
        views = [self._view(place, dummy, x) for dummy, x in zip(self._dummies, given, strict=True)]
        written = [x for dummy, x in zip(self._dummies, given, strict=True) if dummy.is_written]
        info_view = mask_view = None
        if info is not None:
            info_view = self._output(place, "info", INT32, info)
            written.append(info)
        if mask is not None:
            mask_view = place.view(place.convert(self._checked(place, "mask", _BOOL, mask), INT32))
        run = place.run_and_wait if info is None else place.run
        try:
            run(self._owner.run, self._path, views, info_view, mask_view)
        except _native.MemberError as error:
            raise MemberError(str(error).removeprefix("ream_wait: ")) from None
        finally:
            for x in written:
                cast(Library, library_of(x)).note_write(x)

    def _view(self, place: Place, dummy: _Dummy, x: Array) -> View:
        if dummy.is_written:
            return self._output(place, dummy.name, dummy.dtype, x)
        library = library_of(x)
        if dummy.is_shared_scalar and (library is None or library.gpu(x) is None):
            place = place_of((x,)) if library is not None else HOST
        return place.view(
            place.convert(self._checked(place, dummy.name, dummy.dtype, x), dummy.dtype)
        )

    def _output(self, place: Place, name: str, dtype: DType, x: Array) -> View:
        library = library_of(x)
        if library is None or isinstance(x, np.generic):
            raise TypeError(f"{self.__name__}: {name} is written, so it must be an array")
        if not library.is_writable(x):
            raise ValueError(f"{self.__name__}: {name} is written, but is read-only")
        if (given := library.dtype(x)) != dtype:
            raise TypeError(
                f"{self.__name__}: {name} is written, so it must be {dtype}, not {given}"
            )
        return place.view(x)

    def _checked(self, place: Place, name: str, dtype: DType, x: Array) -> Array:
        """Refuses an input whose values would not survive the conversion, rounding aside."""
        if (given := dtype_of(x)) == dtype:
            return x
        if given.kind not in _KINDS_TAKEN[dtype.kind]:
            raise TypeError(f"{self.__name__}: {name} is {dtype}, but is given {given}")
        if dtype.kind == "i" and not np.can_cast(given, dtype) and 0 not in shape_of(x):
            is_remote = place.gpu is not None and library_of(x) is not None
            values = (
                place.to_host(place.view(place.convert(x, INT64))) if is_remote else np.asarray(x)
            )
            if int(values.min()) < np.iinfo(dtype).min or int(values.max()) > np.iinfo(dtype).max:
                raise ValueError(f"{self.__name__}: {name} has a value that {dtype} cannot hold")
        return x


class Routines(SimpleNamespace):
    """The marked routines as attributes, in any letter case.

    If two Fortran modules have routines of one name, those are attributes of the modules' names.
    """

    def __getattr__(self, name: str) -> Routine:
        if name.lower() not in vars(self):
            raise AttributeError(
                f"no marked routine is named {name}; there are {', '.join(vars(self))}"
            )
        return cast(Routine, vars(self)[name.lower()])


def compile(*sources: str | os.PathLike[str], real: int = 4, integer: int = 4) -> Routines:
    """Reads and checks Fortran, and returns the routines that are marked with !$ream batch.

    A str is the text itself, and a path names a file. `real` and `integer` are the bytes of the
    default kinds, which are 8 for code that is built with -r8 or -i8.
    """
    owner = _native.Module([_read(source) for source in sources], real, integer)
    described = owner.routines()
    names = [name for _, name, _ in described]
    routines = Routines()
    for module, name, listed in described:
        dummies = [
            _Dummy(dummy, _TYPES[code - 1], is_shared and rank == 0, is_written)
            for dummy, code, rank, is_shared, is_written in listed
        ]
        holder = (
            routines if names.count(name) == 1 else vars(routines).setdefault(module, Routines())
        )
        setattr(holder, name, Routine(owner, module, name, dummies))
    return routines


def _read(source: str | os.PathLike[str]) -> tuple[bytes, bytes]:
    if isinstance(source, str):
        return b"<text>", source.encode(errors="replace")
    return os.fsencode(source), Path(source).read_bytes()
