"""The speed targets of the sweeps, as lines of tables."""

from collections.abc import Callable
from functools import partial

from .lines import MILLISECONDS, NANOSECONDS, PERCENT, RATIO, Line
from .rows import (
    Results,
    Row,
    of_any_size,
    over,
    over_best_peer,
    select,
    shares,
    time_over_packed,
    times,
)

NEVER_3_PERCENT_SLOWER = 1 / 1.03
LONG_OPS = ("scal", "axpy", "hadamard", "dot", "nrm2", "eval")
VECTOR_OPS = (*LONG_OPS, "spmv")
STENCILS = ("stencil7", "stencil27")
SPARSE_CASES = (*STENCILS, "power_random", "power_local")
FURTHER_SPARSE_CASES = ("stencil7_t", "power_t", "stencil7_i64", "shared_pattern")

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
    return [
        Line("solve, speed over cuBLAS", "geometric mean", over("cublas", solve), RATIO, 6),
        Line("solve, speed over cuBLAS", "least", over("cublas", solve), RATIO, 3.5),
        Line("solve, speed over the best peer", "least", over_best_peer(solve), RATIO),
        Line("solve, share of the floor", "median", shares(solve), PERCENT),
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


def against_vendor_lines(op: str, peer: str, target: float, rows: list[Row]) -> list[Line]:
    packed = select(rows, op, "packed")
    return [
        Line(f"{op}, speed over {peer}", "geometric mean", over(peer, packed), RATIO, target),
        Line(f"{op}, speed over the best peer", "geometric mean", over_best_peer(packed), RATIO),
        Line(f"{op}, speed over the best peer", "least", over_best_peer(packed), RATIO),
        Line(f"{op}, share of the floor", "median", shares(packed), PERCENT),
    ]


def one_vector_lines(target: float | None, rows: list[Row]) -> list[Line]:
    lines = []
    for op in ("gemv", "lu_solve", "trsm"):
        packed = select(rows, op, "packed")
        lines += [
            Line(f"{op}, share of the floor", "median", shares(packed), PERCENT, target),
            Line(f"{op}, share of the floor", "least", shares(packed), PERCENT),
            Line(f"{op}, speed over the best peer", "least", over_best_peer(packed), RATIO),
        ]
    return lines


def mid_size_lines(rows: list[Row]) -> list[Line]:
    lines = []
    for first, last, target in ((33, 64, 2.5), (65, 160, 1.3)):
        for op in ("lu", "lu_solve", "solve"):
            speed = over_best_peer(select(rows, op, "packed", first, last))
            subject = f"{op}, n = {first} to {last}, speed over the best peer"
            if op == "lu" or speed:
                lines += [
                    Line(subject, "geometric mean", speed, RATIO, target if op == "lu" else None),
                    Line(subject, "least", speed, RATIO),
                ]
    return lines


FURTHER_GPU_SECTIONS: Sections = {
    "Inverse": partial(against_vendor_lines, "inv", "cublas", 5),
    "Cholesky": partial(against_vendor_lines, "cholesky", "cusolver", 4),
    "A matrix and one vector": partial(one_vector_lines, 0.75),
    "Mid sizes": mid_size_lines,
}


cpu_line = partial(Line, judged=("d",))
CPU_CASES = {"cached": "in cache", "packed": "out of cache"}
CPU_LAST_SIZES = {"gemm": 32, "lu": 32, "solve": 32, "inv": 16, "cholesky": 16}  # with a target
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


def cpu_small_lines(op: str, rows: list[Row]) -> list[Line]:
    lines = []
    for case, place in CPU_CASES.items():
        speed = over_best_peer(select(rows, op, case, last=16))
        subject = f"{op} {place}, n ≤ 16, speed over the best peer"
        lines += [
            cpu_line(subject, "geometric mean", speed, RATIO, 3),
            cpu_line(subject, "least", speed, RATIO),
        ]
    return lines


FURTHER_CPU_SECTIONS: Sections = {
    "Inverse": partial(cpu_small_lines, "inv"),
    "Cholesky": partial(cpu_small_lines, "cholesky"),
    "A matrix and one vector": partial(one_vector_lines, None),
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


def tables_for(results: Results) -> dict[str, list[Line]]:
    """Each family of sections comes whole if it has any rows, and each further section alone."""

    def made(on_cpu: Sections, on_gpu: Sections) -> dict[str, list[Line]]:
        sections = on_cpu if results.cpu_threads else on_gpu
        return {title: make_lines(results.rows) for title, make_lines in sections.items()}

    def has_figures(lines: list[Line]) -> bool:
        return any(line.figures for line in lines)

    first = made(CPU_SECTIONS, GPU_SECTIONS)
    further = made(FURTHER_CPU_SECTIONS, FURTHER_GPU_SECTIONS)
    tables = first if any(map(has_figures, first.values())) else {}
    tables |= {title: lines for title, lines in further.items() if has_figures(lines)}
    if any(row.op in VECTOR_OPS for row in results.rows):
        tables |= made(CPU_VECTOR_SECTIONS, GPU_VECTOR_SECTIONS)
    return tables


def cpu_caveats(results: Results) -> list[str]:
    """What keeps the verdicts from being those of the targets."""
    text = []
    if results.cpu_threads != 1:
        text.append(
            f"- **The targets are for one thread,** and this run had {results.cpu_threads}."
        )
    for peer, ops in (
        ("openblas", tuple(CPU_LAST_SIZES)),
        ("eigen", tuple(CPU_LAST_SIZES)),
        ("libxsmm", ("gemm",)),
    ):
        rows = [
            row
            for op in ops
            for case in CPU_CASES
            for row in select(results.rows, op, case, last=CPU_LAST_SIZES[op])
        ]
        if sizes := sorted({row.n for row in rows if row.type == "d" and peer not in row.peers}):
            text.append(f"- **Judged without {peer}** at n = {', '.join(map(str, sizes))}.")
    return text
