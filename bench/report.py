#!/usr/bin/env python3
"""Judges ream-bench's JSON files against Ream's speed targets, in Markdown, and plots them."""

import argparse
import json
import statistics
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

TYPES = {"s": "single", "d": "double", "c": "single complex", "z": "double complex"}
NEVER_3_PERCENT_SLOWER = 1 / 1.03
MOST_MISSES_NAMED = 24
LONG_OPS = ("scal", "axpy", "hadamard", "dot", "nrm2", "eval")
VECTOR_OPS = (*LONG_OPS, "spmv")
STENCILS = ("stencil7", "stencil27")
SPARSE_CASES = (*STENCILS, "power_random", "power_local")
FURTHER_SPARSE_CASES = ("stencil7_t", "power_t", "stencil7_i64", "shared_pattern")


@dataclass(frozen=True)
class Row:
    op: str
    case: str
    type: str
    n: int
    ms: float | None  # None if Ream failed
    floor_ms: float | None
    peers: dict[str, float]
    layout: str  # of a first call; empty otherwise
    first_in_process: bool

    @property
    def key(self) -> tuple[str, str, str, str, int]:
        # The size of a long vector or a sparse matrix follows from --megabytes, as a batch does.
        n = 0 if self.case == "long" or self.op == "spmv" else self.n
        return (self.op, self.case, self.layout, self.type, n)

    @property
    def label(self) -> str:
        return f"{self.op} {self.layout or self.case} {self.type}{self.n}"


@dataclass(frozen=True)
class Results:
    hardware: str
    sources: list[str]
    rows: list[Row]
    cpu_threads: int | None  # None unless the rows are of a sweep on the CPU


Figures = list[tuple[Row, float]]


def load(paths: Iterable[Path]) -> Results:
    """Where files repeat a row, the last one counts."""
    hardware_by_source = {}
    rows = {}
    thread_counts = set()
    for path in paths:
        try:
            data = json.loads(path.read_text(encoding="utf-8"))
            hardware_by_source[describe(data)] = str(data["hardware"])
            thread_counts.add(data.get("threads"))
            for item in data["rows"]:
                row = Row(
                    item["op"],
                    item["case"],
                    item["type"],
                    item["n"],
                    item["ms"],
                    item["floor_ms"],
                    item["peers"],
                    item.get("layout", ""),
                    item.get("first_in_process", False),
                )
                rows[row.key] = row
        except (OSError, ValueError, KeyError, TypeError) as error:
            sys.exit(f"{path}: cannot read as ream-bench results: {error!r}")
    if len(thread_counts) > 1:
        sys.exit("files of a CPU sweep go only with others of the same thread count")
    hardware = "; ".join(sorted(set(hardware_by_source.values())))
    ordered = sorted(rows.values(), key=lambda row: row.key)
    return Results(hardware, list(hardware_by_source), ordered, thread_counts.pop())


def describe(data: dict[str, object]) -> str:
    parts = [str(data["hardware"]), f"commit {data['commit']}"]
    if ream_cpu := data.get("ream_cpu"):
        parts.append(f"Ream's {ream_cpu}")
    if isinstance(rate := data.get("copy_gb_per_s"), float):
        parts.append(f"copy {rate:.0f} GB/s")
    if isinstance(libraries := data.get("libraries"), dict):
        parts += [f"{name} {version}" for name, version in libraries.items()]
    return ", ".join(parts)


def select(rows: list[Row], op: str, case: str, first: int = 2, last: int = 32) -> list[Row]:
    return [row for row in rows if (row.op, row.case) == (op, case) and first <= row.n <= last]


def of_any_size(rows: list[Row], op: str, case: str) -> list[Row]:
    return select(rows, op, case, 0, sys.maxsize)


def shares(rows: list[Row]) -> Figures:
    return [(row, row.floor_ms / row.ms) for row in rows if row.ms and row.floor_ms]


def over_best_peer(rows: list[Row]) -> Figures:
    return [(row, min(row.peers.values()) / row.ms) for row in rows if row.ms and row.peers]


def over(peer: str, rows: list[Row]) -> Figures:
    return [(row, row.peers[peer] / row.ms) for row in rows if row.ms and peer in row.peers]


def time_over_packed(rows: list[Row], op: str, first: int, last: int) -> Figures:
    """Compared by share of the floor, in case the rows come from runs of different lengths."""
    packed = {(row.type, row.n): share for row, share in shares(select(rows, op, "packed"))}
    return [
        (row, packed[row.type, row.n] / share)
        for row, share in shares(select(rows, op, "batch_first", first, last))
        if (row.type, row.n) in packed
    ]


def times(rows: Iterable[Row]) -> Figures:
    return [(row, row.ms) for row in rows if row.ms]


STATISTICS: dict[str, Callable[[Sequence[float]], float]] = {
    "median": statistics.median,
    "geometric mean": statistics.geometric_mean,
    "least": min,
    "most": max,
}
PERCENT = "{:.1%}"
RATIO = "{:.2f}x"
MILLISECONDS = "{:.1f} ms"
NANOSECONDS = "{:.0f} ns"


@dataclass(frozen=True)
class Line:
    """A line of a table: one statistic of some figures, and its target if it has one."""

    subject: str
    statistic: str
    figures: Figures
    form: str
    at_least: float | None = None
    at_most: float | None = None
    judged: tuple[str, ...] = tuple(TYPES)  # the types that the target is for

    def passes(self, value: float) -> bool:
        return (self.at_least is None or value >= self.at_least) and (
            self.at_most is None or value <= self.at_most
        )

    def value(self, types: Iterable[str] | None = None) -> float | None:
        values = [value for row, value in self.figures if row.type in (types or self.judged)]
        return STATISTICS[self.statistic](values) if values else None

    def cell(self, types: Sequence[str]) -> str:
        value = self.value(types)
        if value is None:
            return ""
        missed = set(types) <= set(self.judged) and not self.passes(value)
        return f"**{self.form.format(value)}**" if missed else self.form.format(value)

    def judged_figures(self) -> Figures:
        return [figure for figure in self.figures if figure[0].type in self.judged]

    def target(self) -> str:
        if self.at_least is not None:
            return "≥ " + self.form.format(self.at_least)
        return "" if self.at_most is None else "≤ " + self.form.format(self.at_most)

    def verdict(self) -> str:
        value = self.value()
        if not self.target():
            return ""
        if value is None:
            return "not measured"
        return "met" if self.passes(value) else "**missed**"

    def misses(self) -> Figures:
        """The rows on the wrong side of a missed target, worst first."""
        value = self.value()
        if value is None or self.passes(value):
            return []
        wrong = [figure for figure in self.judged_figures() if not self.passes(figure[1])]
        return sorted(wrong, key=lambda figure: figure[1], reverse=self.at_most is not None)


Sections = dict[str, Callable[[list[Row]], list[Line]]]


def gemm_lines(rows: list[Row]) -> list[Line]:
    lines = []
    for case in ("packed", "shared"):
        share = shares(select(rows, "gemm", case))
        speed = over_best_peer(select(rows, "gemm", case))
        lines += [
            Line(f"{case}, share of the floor", "median", share, PERCENT, 0.95),
            Line(f"{case}, share of the floor", "least", share, PERCENT, 0.80),
            Line(f"{case}, speed over the best peer", "geometric mean", speed, RATIO),
            Line(
                f"{case}, speed over the best peer", "least", speed, RATIO, NEVER_3_PERCENT_SLOWER
            ),
        ]
    return lines


def lu_lines(rows: list[Row]) -> list[Line]:
    small = shares(select(rows, "lu", "packed", last=16))
    large = shares(select(rows, "lu", "packed", first=17))
    speed = over_best_peer(select(rows, "lu", "packed"))
    return [
        Line("n ≤ 16, share of the floor", "median", small, PERCENT, 0.90),
        Line("n ≤ 16, share of the floor", "least", small, PERCENT),
        Line("n > 16, share of the floor", "median", large, PERCENT, 0.60),
        Line("n > 16, share of the floor", "least", large, PERCENT),
        Line("speed over the best peer", "geometric mean", speed, RATIO, 1.4),
        Line("speed over the best peer", "least", speed, RATIO, NEVER_3_PERCENT_SLOWER),
    ]


def solve_lines(rows: list[Row]) -> list[Line]:
    solve = select(rows, "solve", "packed")
    lu_solve = select(rows, "lu_solve", "packed")
    return [
        Line("solve, speed over cuBLAS", "geometric mean", over("cublas", solve), RATIO, 6),
        Line("solve, speed over cuBLAS", "least", over("cublas", solve), RATIO, 3.5),
        Line("solve, speed over the best peer", "least", over_best_peer(solve), RATIO),
        Line("solve, share of the floor", "median", shares(solve), PERCENT),
        Line("lu_solve, speed over the best peer", "least", over_best_peer(lu_solve), RATIO),
        Line("lu_solve, share of the floor", "median", shares(lu_solve), PERCENT),
    ]


def batch_first_lines(rows: list[Row]) -> list[Line]:
    lines = []
    for op in ("gemm", "lu", "lu_solve", "solve"):
        small = time_over_packed(rows, op, 2, 8)
        large = time_over_packed(rows, op, 9, 32)
        lines += [
            Line(f"{op}, n ≤ 8, time over packed", "most", small, RATIO, at_most=1.15),
            Line(f"{op}, n > 8, time over packed", "median", large, RATIO),
            Line(f"{op}, n > 8, time over packed", "most", large, RATIO),
        ]
    return lines


def first_call_lines(rows: list[Row]) -> list[Line]:
    lines = []
    for case, cache, limit in (("first_call", "cold", 3000), ("first_call_cached", "cached", 20)):
        every = times(row for row in rows if row.case == case)
        leading = [(row, ms) for row, ms in every if row.first_in_process]
        lines += [
            Line(cache, "median", every, MILLISECONDS),
            Line(cache, "most", every, MILLISECONDS, at_most=limit),
            Line(f"{cache}, first in its process", "median", leading, MILLISECONDS),
        ]
    return lines


GPU_SECTIONS: Sections = {
    "GEMM": gemm_lines,
    "LU": lu_lines,
    "Solve, one right-hand side": solve_lines,
    "Batch-first layout": batch_first_lines,
    "First call of a shape": first_call_lines,
}


cpu_line = partial(Line, judged=("d",))
CPU_CASES = {"cached": "in cache", "packed": "out of cache"}
CPU_LU_TARGETS: dict[str, dict[tuple[int, int], float | None]] = {
    "cached": {(2, 2): None, (3, 8): 8, (9, 16): 4, (17, 32): 2.5},
    "packed": {(2, 2): None, (3, 8): 5, (9, 16): 3, (17, 32): 2},
}


def cpu_gemm_lines(rows: list[Row]) -> list[Line]:
    cached = over_best_peer(select(rows, "gemm", "cached"))
    packed = over_best_peer(select(rows, "gemm", "packed"))
    small = shares(select(rows, "gemm", "packed", last=16))
    large = shares(select(rows, "gemm", "packed", first=17))
    return [
        cpu_line("in cache, speed over the best peer", "geometric mean", cached, RATIO, 1.0),
        cpu_line("in cache, speed over the best peer", "least", cached, RATIO, 0.8),
        cpu_line("out of cache, speed over the best peer", "geometric mean", packed, RATIO),
        cpu_line(
            "out of cache, n ≤ 16, share of the floor", "geometric mean", small, PERCENT, 0.85
        ),
        cpu_line("out of cache, n ≤ 16, share of the floor", "least", small, PERCENT),
        cpu_line("out of cache, n > 16, share of the floor", "geometric mean", large, PERCENT),
    ]


def cpu_factoring_lines(op: str, rows: list[Row]) -> list[Line]:
    lines = []
    for case, place in CPU_CASES.items():
        for (first, last), target in CPU_LU_TARGETS[case].items():
            sizes = f"n = {first}" if first == last else f"n = {first} to {last}"
            speed = over_best_peer(select(rows, op, case, first, last))
            subject = f"{op} {place}, {sizes}, speed over the best peer"
            lines.append(cpu_line(subject, "geometric mean", speed, RATIO, target))
    share = shares(select(rows, op, "packed"))
    return [*lines, cpu_line(f"{op} out of cache, share of the floor", "median", share, PERCENT)]


def single_call_lines(rows: list[Row]) -> list[Line]:
    lines = []
    for op in ("gemm", "lu", "solve"):
        nanoseconds = [(row, ms * 1e6) for row, ms in times(select(rows, op, "single"))]
        lines.append(cpu_line(f"{op}, one call", "most", nanoseconds, NANOSECONDS, at_most=300))
    return lines


CPU_SECTIONS: Sections = {
    "GEMM": cpu_gemm_lines,
    "LU": partial(cpu_factoring_lines, "lu"),
    "Solve, one right-hand side": partial(cpu_factoring_lines, "solve"),
    "One 4 x 4 matrix": single_call_lines,
}


def long_vector_lines(target: float, peer: str, rows: list[Row]) -> list[Line]:
    lines = []
    for op in LONG_OPS:
        long = of_any_size(rows, op, "long")
        lines.append(Line(f"{op}, share of the floor", "least", shares(long), PERCENT, target))
        if speed := over(peer, long):
            lines.append(Line(f"{op}, speed over {peer}", "least", speed, RATIO))
    return lines


def vector_batch_lines(peer: str, rows: list[Row]) -> list[Line]:
    lines = []
    for ops, case, target in (
        (("dot", "nrm2"), "packed", 0.80),
        (("dot", "nrm2"), "batch_first", None),
        (("scal", "axpy"), "per_member", None),
    ):
        for op in ops:
            batches = select(rows, op, case, 3, 1000)
            share = f"{op} {case}, share of the floor"
            lines += [
                Line(share, "median", shares(batches), PERCENT, target),
                Line(share, "least", shares(batches), PERCENT),
            ]
            if speed := over(peer, batches):
                lines.append(Line(f"{op} {case}, speed over {peer}", "least", speed, RATIO))
    return lines


def sparse_lines(
    speed_targets: dict[str, float | None], stencil_share: float, rows: list[Row]
) -> list[Line]:
    lines = []
    for case in (*SPARSE_CASES, *FURTHER_SPARSE_CASES):
        products = of_any_size(rows, "spmv", case)
        share = stencil_share if case in STENCILS else None
        lines.append(Line(f"{case}, share of the floor", "least", shares(products), PERCENT, share))
        for peer, target in speed_targets.items():
            speed = over(peer, products)
            if case in SPARSE_CASES:
                lines.append(Line(f"{case}, speed over {peer}", "least", speed, RATIO, target))
            elif speed:
                lines.append(Line(f"{case}, speed over {peer}", "least", speed, RATIO))
    return lines


GPU_VECTOR_SECTIONS: Sections = {
    "Long vectors": partial(long_vector_lines, 0.90, "cublas"),
    "Batches of vectors": partial(vector_batch_lines, "cublas"),
    "Sparse products": partial(sparse_lines, {"cusparse_alg2": 0.95, "cusparse": None}, 0.85),
}
CPU_VECTOR_SECTIONS: Sections = {
    "Long vectors": partial(long_vector_lines, 0.80, "openblas"),
    "Batches of vectors": partial(vector_batch_lines, "openblas"),
    "Sparse products": partial(sparse_lines, {"eigen": 1.0}, 0.80),
}


def sections_for(results: Results) -> Sections:
    """Those of matrices, of vectors, or both, according to the rows."""
    ops = {row.op for row in results.rows}
    sections: Sections = {}
    if not ops or ops.difference(VECTOR_OPS):
        sections |= CPU_SECTIONS if results.cpu_threads else GPU_SECTIONS
    if ops.intersection(VECTOR_OPS):
        sections |= CPU_VECTOR_SECTIONS if results.cpu_threads else GPU_VECTOR_SECTIONS
    return sections


def cpu_caveats(results: Results) -> list[str]:
    """What keeps the verdicts from being those of the targets."""
    text = []
    if results.cpu_threads != 1:
        text.append(
            f"- **The targets are for one thread,** and this run had {results.cpu_threads}."
        )
    for peer, ops in (
        ("openblas", ("gemm", "lu", "solve")),
        ("eigen", ("gemm", "lu", "solve")),
        ("libxsmm", ("gemm",)),
    ):
        rows = [row for op in ops for case in CPU_CASES for row in select(results.rows, op, case)]
        if sizes := sorted({row.n for row in rows if row.type == "d" and peer not in row.peers}):
            text.append(f"- **Judged without {peer}** at n = {', '.join(map(str, sizes))}.")
    return text


def table(lines: list[Line]) -> list[str]:
    overall = "All" if len(lines[0].judged) == len(TYPES) else "Judged"
    header = ["Figure", "Rows", *TYPES, overall, "Target", "Verdict"]
    body = [
        [f"{line.subject}: {line.statistic}", str(len(line.judged_figures()))]
        + [line.cell([letter]) for letter in TYPES]
        + [line.cell(line.judged), line.target(), line.verdict()]
        for line in lines
    ]
    return ["| " + " | ".join(cells) + " |" for cells in (header, ["---"] * len(header), *body)]


def miss_list(line: Line) -> str:
    misses = line.misses()
    names = [f"{row.label} ({line.form.format(value)})" for row, value in misses]
    if len(names) > MOST_MISSES_NAMED:
        names[MOST_MISSES_NAMED:] = [f"and {len(names) - MOST_MISSES_NAMED} more"]
    return f"- Missing the target for {line.subject} ({line.statistic}): {', '.join(names)}."


def markdown(results: Results) -> str:
    text = [f"- {source}" for source in results.sources]
    if failed := [row.label for row in results.rows if row.ms is None]:
        text.append(f"- **Failed, and missing from every figure:** {', '.join(failed)}.")
    if results.cpu_threads:
        text += cpu_caveats(results)
    for title, make_lines in sections_for(results).items():
        lines = make_lines(results.rows)
        text += ["", f"### {title}", "", *table(lines)]
        if misses := [miss_list(line) for line in lines if line.misses()]:
            text += ["", *misses]
    return "\n".join(text)


PANELS = {
    ("gemm", "packed"): "GEMM",
    ("gemm", "shared"): "GEMM, shared B",
    ("lu", "packed"): "LU",
    ("solve", "packed"): "Solve",
}
STYLES = {
    "ream": ("Ream", "#0072b2"),
    "cublas": ("cuBLAS", "#009e73"),
    "magma": ("MAGMA", "#d55e00"),
}


def curves(rows: list[Row]) -> dict[str, dict[int, float]]:
    """Each library's percentage of the floor, by size."""
    points: dict[str, dict[int, float]] = {}
    for row in rows:
        for library, ms in {"ream": row.ms, **row.peers}.items():
            if ms and row.floor_ms:
                points.setdefault(library, {})[row.n] = 100 * row.floor_ms / ms
    return points


def plot(results: Results, path: Path) -> None:
    # Imported here, so that the tables need nothing beyond Python itself.
    import matplotlib
    from matplotlib.figure import Figure

    figure = Figure(figsize=(11, 8.5), layout="constrained")
    grid = figure.subplots(len(PANELS), len(TYPES), sharex=True, sharey=True, squeeze=False)
    legend = {}
    for panels, ((op, case), title) in zip(grid, PANELS.items(), strict=True):
        panels[0].set_ylabel(f"{title}\n% of the floor")
        for axes, letter in zip(panels, TYPES, strict=True):
            axes.axhline(100, color="0.4", linewidth=0.8, linestyle="--")
            axes.grid(color="0.92")
            rows = [row for row in select(results.rows, op, case) if row.type == letter]
            for library, points in curves(rows).items():
                name, colour = STYLES.get(library, (library, None))
                (legend[name],) = axes.plot(
                    list(points), list(points.values()), ".-", color=colour, markersize=4
                )
    for top, bottom, name in zip(grid[0], grid[-1], TYPES.values(), strict=True):
        top.set_title(name)
        bottom.set_xlabel("n")
    grid[0][0].set_ylim(bottom=0)
    grid[0][0].set_xticks([2, 8, 16, 24, 32])
    grid[0][-1].legend(legend.values(), legend.keys(), loc="lower right")
    figure.suptitle(f"Share of the memory floor (100% is a copy's speed): {results.hardware}")
    # Text stays text, and the same rows give the same file.
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "ream"}):
        figure.savefig(path, dpi=90, metadata={"Date": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "files", nargs="+", type=Path, help="later files' rows replace earlier ones"
    )
    parser.add_argument("--plot", type=Path, metavar="FILE", help="an .svg or .png file to draw")
    arguments = parser.parse_args()
    if arguments.plot and arguments.plot.suffix not in (".svg", ".png"):
        parser.error("--plot must end in .svg or .png")
    results = load(arguments.files)
    print(markdown(results))
    if arguments.plot:
        try:
            plot(results, arguments.plot)
        except (ImportError, OSError) as error:
            sys.exit(f"cannot draw {arguments.plot}: {error}")


if __name__ == "__main__":
    main()
