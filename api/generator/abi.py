"""The constants, structs and functions of ream.h, as the Fortran module declares them."""

import re
from collections.abc import Iterator

from .c import prototype
from .table import PATH, Operation


def read_header(name: str) -> str:
    return re.sub(
        r"(?s)/\*.*?\*/", "", (PATH.parents[1] / "include/ream" / name).read_text("utf-8")
    )


# Fortran does not describe routines, and module ream_math has interfaces of its own.
ROUTINES, _, FOR_BINDINGS = read_header("routines.h").partition("typedef struct ream_dummy")
HEADER = read_header("ream.h") + ROUTINES

# The module's prefix for each constant that it needs. Its users get those that start with ream_.
PREFIXES = {
    "ream_": r"SUCCESS|ERROR_\w+|HOST|DEFAULT_DEVICE|PINNED_HOST",
    "type_": r"(?:FLOAT|COMPLEX|INT)\d+|BOOL",
    "order_": "BATCH_FIRST|BATCH_LAST",
    "": "SQUARE|MAX_RANK",
}
# Every other type that is no pointer is int32_t under some name.
TYPES = {
    "int64_t": "integer(c_int64_t)",
    "size_t": "integer(c_size_t)",
    "ream_view": "type(c_view)",
}
# These structs start with their size, and zero is the default of their other fields.
TAGGED = ("ream_options", "ream_counters", "ream_mtx_header", "ream_dialect")


def constants() -> Iterator[tuple[str, str]]:
    for prefix, names in PREFIXES.items():
        for name, value in re.findall(rf"REAM_({names}) = (-?\d+)", HEADER):
            yield prefix + name.lower(), value


def math_constants() -> list[tuple[str, str]]:
    return [(name.lower(), n) for name, n in re.findall(r"REAM_(MATH_\w+) = (\d+)", FOR_BINDINGS)]


def struct_name(c: str) -> str:
    """Users see only the counters, so that struct alone keeps its name."""
    return c if c == "ream_counters" else c.replace("ream_", "c_")


def type_of(c: str) -> str:
    return "type(c_ptr)" if c.endswith("*") else TYPES.get(c, "integer(c_int32_t)")


def structs() -> Iterator[tuple[str, list[str]]]:
    """The name of each, and the declarations of its fields."""
    for struct, body in re.findall(r"typedef struct (\w+) \{([^}]*)\}", HEADER):
        fields = []
        for c, name, axes in re.findall(r"(\S+) (\w+)(\[REAM_MAX_RANK\])?;", body):
            private = ", private" * ((struct, name) == ("ream_counters", "size"))
            field = "type_code" if name == "type" else name + "(max_rank)" * bool(axes)
            default = f" = {'c_null_ptr' if c.endswith('*') else 0}" * (struct in TAGGED)
            fields.append(f"{type_of(c)}{private} :: {field}{default}")
        yield struct_name(struct), fields


def dummy_of(const: str, c: str, name: str) -> str:
    """A view goes by its address, since Fortran 2008 has no optional arguments in bind(c)."""
    if c == "char*":
        return f"! allow(assumed-size)\n      character(kind=c_char), intent(in) :: {name}(*)"
    if c.endswith("**"):
        return f"type(c_ptr), intent(inout) :: {name}"
    if c[:-1] in TAGGED:
        return f"type({struct_name(c[:-1])}), intent(in{'out' * (not const)}), target :: {name}"
    if re.fullmatch(r"int\d+_t\*", c) and not const:
        return f"{type_of(c[:-1])}, intent(inout) :: {name}"
    return f"{type_of(c)}, value :: {name}"


def functions(operations: list[Operation]) -> Iterator[tuple[str, str, dict[str, str]]]:
    """The name of each without ream_, its result's type, and its dummies' declarations by name."""
    text = " ".join([HEADER, *map(prototype, operations)])
    for result, name, parameters in re.findall(r"(\S+) ream_(\w+)\(([^)]*)\)", text):
        dummies = re.findall(r"(const )?([\w*]+) (\w+)", parameters)
        yield name, type_of(result), {each[2]: dummy_of(*each) for each in dummies}
