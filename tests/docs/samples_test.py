"""Compiles and runs the manual's samples of one kind. extract.py says how to write one."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from extract import SUFFIXES, Block, SampleError, blocks_of, check_output, program_of
from join import joined

# Their samples are commands, or need an installed Ream.
OTHER_PAGES = {"install.md", "testing.md"}
OPTIONAL_MODULES = ("cupy", "jax", "scipy", "torch")
SKIPPED = 77


class Skip(Exception):
    """Why a sample does not run on this machine."""


def manual(root: Path) -> Iterator[Block]:
    for page in [root / "README.md", *sorted(root.glob("docs/*.md"))]:
        if page.name not in OTHER_PAGES:
            yield from blocks_of(str(page.relative_to(root)), page.read_text(encoding="utf-8"))


class Runner:
    """Builds and runs samples in a folder. `tool` is a compiler and its flags, or Python."""

    def __init__(self, tool: list[str], folder: Path):
        self.tool = tool
        self.folder = folder

    def output_of(self, *command: str | Path) -> str:
        result = subprocess.run(
            command, cwd=self.folder, capture_output=True, text=True, check=False
        )
        if result.returncode != 0:
            raise SampleError(
                f"{command[0]} ended with status {result.returncode}\n"
                f"{result.stdout}{result.stderr}"
            )
        return result.stdout

    def written(self, program: str, language: str) -> Path:
        source = self.folder / f"sample{SUFFIXES[language]}"
        source.write_text(program, encoding="utf-8")
        return source

    def batched_modules(self, program: str) -> str:
        if "REAM_PROGRAM" not in os.environ:
            raise Skip("the ream program is not built")
        source = self.written(program, "fortran")
        self.output_of(os.environ["REAM_PROGRAM"], "generate", source, "-o", "batched.f90")
        return (self.folder / "batched.f90").read_text(encoding="utf-8")

    def built(self, program: str, language: str) -> Path:
        compiler, *flags = self.tool
        binary = self.folder / "sample"
        if language == "fortran" and "!$ream batch" in program:
            program = self.batched_modules(program) + program
        self.output_of(compiler, self.written(program, language), "-o", binary, *flags)
        return binary

    def require_imports(self, program: str) -> None:
        for module in OPTIONAL_MODULES:
            if re.search(rf"^ *(import|from) {module}\b", program, re.MULTILINE):
                probe = f"from importlib.util import find_spec; print(find_spec('{module}'))"
                if self.output_of(*self.tool, "-c", probe).strip() == "None":
                    raise Skip(f"{module} is not installed")
        if re.search(r"\b(cupy|cuda)\b", re.sub("#.*", "", program)):
            report = self.output_of(*self.tool, "-c", "import ream; print(ream.system_report())")
            if "GPU: none usable" in report:
                raise Skip("there is no GPU")

    def prepare(self, kind: str, programs: list[str]) -> None:
        if kind in ("cpp", "cuda"):
            self.built(joined(programs), "cpp")

    def run(self, block: Block, program: str, index: int) -> str:
        if block.kind == "cuda":
            raise Skip("it was compiled and linked, but a run needs a GPU")
        if block.kind == "cpp":
            return self.output_of(self.folder / "sample", str(index))
        if block.kind == "python":
            self.require_imports(program)
            return self.output_of(*self.tool, self.written(program, "python"))
        return self.output_of(self.built(program, block.language))


def outcomes(arguments: argparse.Namespace, folder: Path) -> Iterator[tuple[str, str, object]]:
    """For each sample: passed, skipped or FAILED, its place, and the reason."""
    samples = []
    for block in manual(arguments.root):
        if "file" in block.notes:
            (folder / block.notes["file"]).write_text(block.code, encoding="utf-8")
        elif block.kind == arguments.kind and "untested" in block.notes:
            yield "skipped", block.place, block.notes["untested"]
        elif block.kind == arguments.kind:
            try:
                samples.append((block, program_of(block)))
            except SampleError as error:
                yield "FAILED", block.place, error
    if arguments.skip:
        yield from (("skipped", block.place, arguments.skip) for block, _ in samples)
        return
    runner = Runner(arguments.tool, folder)
    runner.prepare(arguments.kind, [program for _, program in samples])
    for index, (block, program) in enumerate(samples):
        try:
            check_output(program, runner.run(block, program, index))
            yield "passed", block.place, ""
        except Skip as reason:
            yield "skipped", block.place, reason
        except SampleError as error:
            yield "FAILED", block.place, error


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parents[2])
    parser.add_argument("--skip", metavar="WHY", help="only check that each sample is covered")
    parser.add_argument("kind", choices=[*SUFFIXES, "mpi", "cuda"])
    parser.add_argument("tool", nargs=argparse.REMAINDER, help="a compiler and flags, or Python")
    arguments = parser.parse_args()
    counts = Counter()
    with tempfile.TemporaryDirectory() as folder:
        try:
            for outcome, place, reason in outcomes(arguments, Path(folder)):
                print(f"{outcome} {place}: {reason}".removesuffix(": "), flush=True)
                counts[outcome] += 1
        except SampleError as error:
            print(f"FAILED {error}")
            return 1
    if counts["FAILED"]:
        return 1
    return 0 if counts["passed"] else SKIPPED


if __name__ == "__main__":
    sys.exit(main())
