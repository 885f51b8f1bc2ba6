"""Names and comments, as the generated C and C++ spell them."""

import textwrap

NOTICE = "scripts/generate makes this file from api/operations.toml."


def camel(name: str) -> str:
    return name.title().replace("_", "")


def constant(name: str) -> str:
    return "k" + camel(name)


def comment(text: str) -> str:
    return textwrap.fill(text, 100, initial_indent="// ", subsequent_indent="// ")


def c_comment(text: str) -> str:
    return textwrap.fill(f"{text}\0*/", 100, initial_indent="/* ", subsequent_indent=" * ").replace(
        "\0", " "
    )


def lines(*parts: str) -> str:
    return "\n".join(parts) + "\n"


def header(summary: str, includes: list[str], namespace: str, *body: str) -> str:
    top = [comment(f"{summary} {NOTICE}"), "#pragma once\n", *(f'#include "{i}"' for i in includes)]
    return lines(*top, f"\nnamespace {namespace} {{\n", *body, f"\n}}  // namespace {namespace}")
