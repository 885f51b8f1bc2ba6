"""The table of --suite apps, with every row whether it wins or loses."""

from .lines import PERCENT, RATIO, Line, grid, section
from .rows import Row, over_best_peer

OVERALL_TARGET = 2.0
LEAST_TARGET = 0.95
HEADER = [
    "Workload",
    "Calls",
    "Type",
    "Shape",
    "Batch",
    "Ream, ms",
    "Share of the floor",
    "Best peer",
    "Its ms",
    "Speed over it",
]


def cells_of(row: Row) -> list[str]:
    cells = [row.case, f"`{row.op}`", row.type, row.shape, f"{row.batch:,}"]
    if row.ms and row.floor_ms:
        cells += [f"{row.ms:.4f}", PERCENT.format(row.floor_ms / row.ms)]
    else:
        cells += ["**failed**", ""]
    if not row.peers:
        return [*cells, "none", "", ""]
    best = min(row.peers, key=row.peers.__getitem__)
    cells += [f"{best} {row.peer_calls.get(best, '')}".strip(), f"{row.peers[best]:.4f}"]
    if not row.ms:
        return [*cells, ""]
    speed = row.peers[best] / row.ms
    return [*cells, f"**{RATIO.format(speed)}**" if speed < 1 else RATIO.format(speed)]


def remarks_on(row: Row) -> list[str]:
    remarks = [row.note] if row.note else []
    remarks += [f"a call of {peer} failed ({why})" for peer, why in row.peer_errors.items()]
    if not row.peers:
        remarks.append("it has no peer, and is missing from both figures")
    return [f"- {row.label}: {remark}." for remark in remarks]


def applications(rows: list[Row], on_gpu: bool) -> list[str]:
    """The targets are a GPU's."""
    speed = over_best_peer(rows)
    subject = "speed over the best peer"
    lines = [
        Line(subject, "geometric mean", speed, RATIO, OVERALL_TARGET if on_gpu else None),
        Line(subject, "least", speed, RATIO, LEAST_TARGET if on_gpu else None),
    ]
    text = [*section("Applications", lines), "", *grid(HEADER, [cells_of(row) for row in rows])]
    remarks = [remark for row in rows for remark in remarks_on(row)]
    return [*text, "", *remarks] if remarks else text
