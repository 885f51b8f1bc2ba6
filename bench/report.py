#!/usr/bin/env python3
"""Judges ream-bench's JSON files against Ream's speed targets, in Markdown, and plots them."""

import argparse
import sys
from pathlib import Path

from reporting.applications import applications
from reporting.lines import section
from reporting.plot import plot
from reporting.rows import Results, load
from reporting.targets import cpu_caveats, tables_for


def markdown(results: Results) -> str:
    text = [f"- {source}" for source in results.sources]
    if failed := [row.label for row in (*results.rows, *results.workloads) if row.ms is None]:
        text.append(f"- **Failed, and missing from every figure:** {', '.join(failed)}.")
    for peer in sorted({peer for row in results.rows for peer in row.peer_errors}):
        lost = [row.label for row in results.rows if peer in row.peer_errors.keys() - row.peers]
        if lost:
            text.append(f"- **Judged without {peer}, which failed:** {', '.join(lost)}.")
    if results.cpu_threads:
        text += cpu_caveats(results)
    for title, lines in tables_for(results).items():
        text += section(title, lines)
    if results.workloads:
        text += applications(results.workloads, on_gpu=not results.cpu_threads)
    return "\n".join(text)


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
