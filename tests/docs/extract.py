"""Turns the fenced blocks of a Markdown page into programs.

A Fortran main program, a C or C++ `main` and any Python block stand as they are. Anything else is a
fragment, and needs one of the first three comments below. Each holds until the next heading.

    <!-- frame: NAME -->      the block replaces @SAMPLE@ in frames/NAME.SUFFIX.in
    <!-- main: NAME -->       the block is followed by the main program in the page's file NAME
    <!-- untested: WHY -->    no compiler here takes the block, and the page says so
    <!-- file: NAME -->       the next block is a file that samples may read

A comment `prints: TEXT` in a sample or its frame gives the next part of the program's output.
"""

import math
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FRAMES = Path(__file__).with_name("frames")
SUFFIXES = {"fortran": ".f90", "c": ".c", "cpp": ".cpp", "python": ".py"}
# Any other language is an error, so that a misspelt one cannot take a sample out of the test.
NOT_CODE = {"cmake", "console", "json", "mtx", "sh", "text", "toml"}

PIECES = re.compile(
    r"^ *(?P<fence>```+|~~~+) *(?P<language>[^\n]*)\n(?P<code>.*?)^ *(?P=fence) *$"
    r"|^ *<!-- (?P<key>frame|main|untested|file): (?P<value>[^\n]*?) -->"
    r"|^#+ ",
    re.MULTILINE | re.DOTALL,
)
MAIN = re.compile(r"^ *program \w|^end$|^int main\(", re.MULTILINE | re.IGNORECASE)
PRINTS = re.compile(r"(?:!|#|//|/\*) prints: (.*?)(?: \*/)?$", re.MULTILINE)
NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"


class SampleError(Exception):
    """A sample cannot be made into a program, or its program is wrong."""


@dataclass(frozen=True)
class Block:
    page: str
    line: int  # of the first line of code
    language: str
    code: str
    notes: dict[str, str]  # the comments that hold for it
    files: dict[str, "Block"]  # the page's files above it, by name

    @property
    def place(self) -> str:
        return f"{self.page}:{self.line}"

    @property
    def kind(self) -> str:
        """The language, or `mpi` or `cuda` for a block that needs more than its compiler."""
        if self.language == "fortran" and re.search(r"^ *call MPI_", self.code, re.MULTILINE):
            return "mpi"
        if self.language == "cpp" and re.search(r"#include <cu(da|blas)", self.code):
            return "cuda"
        return self.language


def blocks_of(page: str, text: str) -> Iterator[Block]:
    notes: dict[str, str] = {}
    files: dict[str, Block] = {}
    for piece in PIECES.finditer(text):
        if piece["fence"]:
            line = text.count("\n", 0, piece.start("code")) + 1
            language = piece["language"].strip()
            if language not in SUFFIXES and language not in NOT_CODE:
                known = ", ".join(sorted({*SUFFIXES, *NOT_CODE}))
                raise SampleError(f"{page}:{line}: the language '{language}' is none of {known}")
            block = Block(
                page, line, language, textwrap.dedent(piece["code"]), dict(notes), dict(files)
            )
            yield block
            if name := notes.pop("file", None):
                files[name] = block
        elif piece["key"]:
            notes[piece["key"]] = piece["value"]
        else:
            notes.clear()


def program_of(block: Block) -> str:
    # To Python this is a comment. The compilers take it as the place to name in their messages.
    code = f'# {block.line} "{block.page}"\n{block.code}'
    if block.language in ("c", "cpp"):
        code = "#line" + code[1:]
    # Those for CUDA are linked but never run, so nothing needs to call them.
    if MAIN.search(block.code) or block.kind == "cuda":
        return code
    if name := block.notes.get("main"):
        if name not in block.files:
            raise SampleError(f"the page has no <!-- file: {name} --> above this block")
        return code + program_of(block.files[name])
    if "frame" in block.notes:
        return framed(code, FRAMES / f"{block.notes['frame']}{SUFFIXES[block.language]}.in")
    if block.language == "python":
        return code
    raise SampleError("this is a fragment: make it a program, or put <!-- frame: NAME --> above it")


def framed(code: str, frame: Path) -> str:
    text = frame.read_text(encoding="utf-8") if frame.is_file() else ""
    if "@SAMPLE@\n" not in text:
        raise SampleError(f"{frame} is missing, or has no line @SAMPLE@")
    program = text.replace("@SAMPLE@\n", code)
    if not PRINTS.search(program):
        raise SampleError("neither the fragment nor its frame has a `prints:` comment to check")
    return program


def agree(wanted: str, printed: str) -> bool:
    if re.fullmatch(NUMBER, wanted) and re.fullmatch(NUMBER, printed):
        return math.isclose(float(wanted), float(printed), rel_tol=1e-4, abs_tol=1e-6)
    return wanted == printed


def check_output(program: str, output: str) -> None:
    """Spaces do not count, and numbers need four digits in common, in any format."""
    expected = "\n".join(PRINTS.findall(program))
    wanted, printed = (re.findall(rf"{NUMBER}|\S", text) for text in (expected, output))
    if expected and (len(wanted) != len(printed) or not all(map(agree, wanted, printed))):
        raise SampleError(f"it should print\n{expected}\nbut printed\n{output}")
