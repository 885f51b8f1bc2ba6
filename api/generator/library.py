"""The library's own share: the entry points, the problems and the backends' declarations."""

from .c import prototype
from .table import Opaque, Operand, Operation, Option
from .text import NOTICE, camel, comment, header, lines


def problem_of(operation: Operation) -> str:
    return f"{camel(operation.name)}Problem"


def settings_of(operation: Operation) -> list[Option]:
    """The options that a backend needs, since they are not already applied to the strides."""
    applied = {each.transposed_by for each in operation.operands}
    return [each for each in operation.options if each.name not in applied]


def any_of(operands: list[Operand], question: str) -> str:
    return " || ".join(f"{each.name}.{question}()" for each in operands)


def problem(operation: Operation) -> str:
    name, operands = problem_of(operation), operation.operands
    size = f"std::max({operands[0].name}.rows, {operands[0].name}.cols)"
    fields = ", ".join(f"&{name}::{each.name}" for each in operands)
    listed = [each for each in operands if each.listed]
    moved = " + ".join(
        "2 * " * (each.role == "inout")
        + f"{each.name}.{'triangle' if each.triangle else 'distinct'}_bytes(batch)"
        for each in operands
    )
    return lines(
        comment(operation.summary),
        f"struct {name} {{",
        "Batch batch;",
        f"Matrices {', '.join(each.name for each in operands)};",
        *(
            f"char {each.name} = '{next(iter(each.values))}';"
            if each.letter
            else f"bool {each.name} = {str(each.flag).lower()};"
            for each in settings_of(operation)
        ),
        *["FaultSite site;"] * bool(operation.fails),
        f"\nstatic constexpr std::array kOperands{{{fields}}};\n",
        *(
            f"bool is_in_place() const {{ return {each.name}.data == {each.replaces}.data; }}"
            for each in operands
            if each.replaces
        ),
        *(
            f"bool {question}() const {{ return {any_of(listed, question)}; }}"
            for question in ("is_listed", "varies")
            if listed
        ),
        f"bool is_small() const {{ return {size} <= kMaxSmallSize; }}",
        f"std::int64_t floor_bytes() const {{ return {moved}; }}",
        "};",
    )


def problems(operations: list[Operation]) -> str:
    summary = 'The problems that follow from a description. Include "core/problems.hpp".'
    structs = (problem(each) for each in operations if not each.problem)
    return header(summary, ["core/fault.hpp"], "ream", *structs)


def backends(operations: list[Operation]) -> str:
    names = [problem_of(each) for each in operations if not each.problem]
    return lines(
        comment(
            f"What each backend defines for the problems that follow from a description. {NOTICE}"
        ),
        "#pragma once\n",
        '#include "core/problems.hpp"\n',
        "namespace ream::cpu {",
        *(f"Outcome run(const {name}& problem);" for name in names),
        "}  // namespace ream::cpu\n",
        "namespace ream::cuda {",
        "struct Target;",
        *(f"Outcome run(const {name}& problem, const Target& target);" for name in names),
        "}  // namespace ream::cuda",
    )


def letter_of(option: Option) -> str:
    if option.needs:
        return f"letter_in(options, &ream_options::{option.in_options})"
    if option.in_options:
        default, other = option.values
        return (
            f"field_in(options, &ream_options::{option.in_options}) == 0 ? '{default}' : '{other}'"
        )
    return option.name if option.letter else f"{option.name} != 0 ? 'T' : 'F'"


def default_run(operation: Operation) -> list[str]:
    name = camel(operation.name)
    return [
        f"{problem_of(operation)} problem;",
        *(
            f"problem.{each.name} = call.letter(api::{name}::k{camel(each.name)})"
            + (";" if each.letter else " == 'T';")
            for each in settings_of(operation)
        ),
        "call.bind(problem);",
        "call.run(problem);",
    ]


def entry_point(operation: Operation) -> str:
    name = camel(operation.name)
    views = ", ".join(
        f"field_in(options, &ream_options::{each.in_options})" if each.in_options else each.name
        for each in operation.operands
    )
    letters = ", ".join(map(letter_of, operation.options))
    others = "".join(f", {each.name}" for each in operation.parameters if isinstance(each, Opaque))
    body = [f"run(call{others});"] if operation.problem else default_run(operation)
    return lines(
        f"{prototype(operation)} {{",
        "using namespace ream;",
        f"return enter<api::{name}>({{{views}}}, {{{letters}}}, options,",
        f"[&](Call<api::{name}>& call) {{",
        *body,
        "});",
        "}",
    )


def entry_points(operations: list[Operation]) -> str:
    top = comment(f"The C function of each operation. {NOTICE}")
    return lines(top, '#include "ops/generated/runs.hpp"\n', *map(entry_point, operations))


def runs(operations: list[Operation]) -> str:
    def declaration(operation: Operation) -> str:
        others = "".join(
            f", {p.c} /*{p.name}*/" for p in operation.parameters if isinstance(p, Opaque)
        )
        return f"void run(Call<api::{camel(operation.name)}>& call{others});"

    summary = "What src/ops defines for the operations that fill in a problem by hand."
    declarations = (declaration(each) for each in operations if each.problem)
    return header(
        summary, ["api/generated/descriptions.hpp", "ops/call.hpp"], "ream", *declarations
    )
