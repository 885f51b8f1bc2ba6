"""Statistics of figures, their verdicts, and their Markdown."""

import statistics
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from .rows import TYPES, Figures

MOST_MISSES_NAMED = 24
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
    bound: float | None = None  # an upper bound for the statistic "most", and else a lower one
    judged: tuple[str, ...] = tuple(TYPES)  # the types that the target is for

    def passes(self, value: float) -> bool:
        if self.bound is None:
            return True
        return value <= self.bound if self.statistic == "most" else value >= self.bound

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
        sign = "≤ " if self.statistic == "most" else "≥ "
        return "" if self.bound is None else sign + self.form.format(self.bound)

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
        return sorted(wrong, key=lambda figure: figure[1], reverse=self.statistic == "most")


def summarise(subject: str, figures: Figures, form: str, **targets: float | None) -> list[Line]:
    """A line for each statistic that is named, whose value is its target or None."""
    return [
        Line(subject, name.replace("_", " "), figures, form, target)
        for name, target in targets.items()
    ]


def grid(header: list[str], body: list[list[str]]) -> list[str]:
    return ["| " + " | ".join(cells) + " |" for cells in (header, ["---"] * len(header), *body)]


def table(lines: list[Line]) -> list[str]:
    overall = "All" if len(lines[0].judged) == len(TYPES) else "Judged"
    header = ["Figure", "Rows", *TYPES, overall, "Target", "Verdict"]
    body = [
        [f"{line.subject}: {line.statistic}", str(len(line.judged_figures()))]
        + [line.cell([letter]) for letter in TYPES]
        + [line.cell(line.judged), line.target(), line.verdict()]
        for line in lines
    ]
    return grid(header, body)


def miss_list(line: Line) -> str:
    misses = line.misses()
    names = [f"{row.label} ({line.form.format(value)})" for row, value in misses]
    if len(names) > MOST_MISSES_NAMED:
        names[MOST_MISSES_NAMED:] = [f"and {len(names) - MOST_MISSES_NAMED} more"]
    return f"- Missing the target for {line.subject} ({line.statistic}): {', '.join(names)}."


def section(title: str, lines: list[Line]) -> list[str]:
    misses = [miss_list(line) for line in lines if line.misses()]
    return ["", f"### {title}", "", *table(lines), *(["", *misses] if misses else [])]
