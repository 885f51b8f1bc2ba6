"""gfortran's own compilation of routines, which defines what they must compute."""

import ctypes
import shutil
import subprocess

import numpy as np
import pytest

TYPES = {
    "float32": "real(4)",
    "float64": "real(8)",
    "complex64": "complex(4)",
    "complex128": "complex(8)",
    "int32": "integer",
    "int64": "integer(8)",
    "bool": "logical",
}
FLAGS = [
    "-O0",
    "-ffp-contract=off",
    "-fcheck=bounds",
    "-ffree-line-length-none",
    "-fPIC",
    "-shared",
]


def caller(module, name, member):
    """Returns a procedure for C that calls a routine on one member, whose shapes come first."""
    names = [f"p{i}" for i in range(len(member))]
    declarations = "".join(
        f"  {TYPES[x.dtype.name]} :: p{i}"
        + (f"({', '.join(f'e({8 * i + k + 1})' for k in range(x.ndim))})" if x.ndim else "")
        + "\n"
        for i, x in enumerate(member)
    )
    return (
        f"subroutine c_{name}(e, {', '.join(names)})\n  use {module}, only: {name}\n"
        f"  integer :: e(*)\n{declarations}  call {name}({', '.join(names)})\nend subroutine\n"
    )


class Compiled:
    def __init__(self, folder, text, module, members):
        """`members` gives for each routine's name the arguments of one member, as an example."""
        if shutil.which("gfortran") is None:
            pytest.skip("there is no gfortran")
        callers = "".join(caller(module, name, member) for name, member in members.items())
        (folder / "all.f90").write_text(text + callers)
        subprocess.run(
            ["gfortran", *FLAGS, "-w", "all.f90", "-o", "all.so"], cwd=folder, check=True
        )
        self.library = ctypes.CDLL(str(folder / "all.so"))

    def run(self, name, arguments, shared=0):
        """Returns the arguments after a loop over the batch, which the first few are shared by."""
        results = [np.array(x) for x in arguments]
        for index in range(len(results[-1])):
            member = [x if i < shared else x[index, ...] for i, x in enumerate(results)]
            copies = [np.array(x, np.int32 if x.dtype == bool else None, order="F") for x in member]
            extents = np.array([x.shape + (0,) * (8 - x.ndim) for x in member], np.int32)
            self.library[f"c_{name}_"](
                *(ctypes.c_void_p(x.ctypes.data) for x in (extents, *copies))
            )
            for x, copy in zip(member, copies, strict=True):
                x[...] = copy
        return results
