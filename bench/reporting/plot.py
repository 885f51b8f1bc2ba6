"""Draws each library's share of the floor against n."""

from pathlib import Path

from .rows import TYPES, Results, Row, select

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
