"""The tables of calls in docs/reference.md. Each follows a line <!-- calls: NAME ... -->."""

import re

from .fortran import arrayed_scalars
from .table import Operand, Operation

TABLE = re.compile(r"^(<!-- calls: (.*) -->\n)(?:\n?\| \| Calls \|\n(?:\|.*\n)*)?", re.MULTILINE)


def calls_of(operation: Operation) -> dict[str, str | None]:
    required = [each.name for each in operation.required]
    keywords = [each.name for each in operation.keywords] + ["mask"] * operation.masks
    for_each_member = [f"{each.name}s" for each in arrayed_scalars(operation)]
    fortran = [*required, *(f"{name}=" for name in keywords + for_each_member)]
    c = [
        each.name + "?" * (isinstance(each, Operand) and each.is_optional)
        for each in operation.c_arguments
    ]
    fields = ", ".join(f".{name}" for name in keywords)
    return {
        "Fortran": f"ream_{operation.name}({', '.join(fortran)})",
        "C": f"ream_{operation.name}({', '.join(c)}, options?)",
        "C++": f"{operation.name}({', '.join(required + [f'{{{fields}}}'] * bool(fields))})",
        "Python": operation.python,
    } | operation.shown


def table_of(operations: list[Operation]) -> str:
    calls = [calls_of(each) for each in operations]
    cells = {
        language: "<br>".join(f"`{each[language]}`" for each in calls if each[language])
        for language in calls[0]
    }
    rows = [f"| {language} | {cell} |\n" for language, cell in cells.items() if cell]
    return "".join(["| | Calls |\n", "|---|---|\n", *rows])


def with_calls(page: str, operations: dict[str, Operation]) -> str:
    shown = {name for _, names in TABLE.findall(page) for name in names.split()}
    if missing := sorted(operations.keys() - shown):
        raise SystemExit(f"docs/reference.md needs a line <!-- calls: {' '.join(missing)} -->")
    return TABLE.sub(
        lambda found: f"{found[1]}\n{table_of([operations[name] for name in found[2].split()])}",
        page,
    )
