"""Joins C++ programs into one, since nearly all of a sample's compile goes to its headers."""

import re

INCLUDE = re.compile(r"^#include .*$", re.MULTILINE)
# From main's head to the brace that ends its body, or its try block.
MAIN_BODY = re.compile(r"^int main\(\).*?^(?=\})", re.MULTILINE | re.DOTALL)


def joined(programs: list[str]) -> str:
    """A program that runs the one whose index is its argument."""
    includes = sorted({line for program in programs for line in INCLUDE.findall(program)})
    parts = ["#include <cstdlib>", *includes]
    cases = []
    for index, program in enumerate(programs):
        # In a namespace, main is an ordinary function, which does not return 0 by itself.
        body, mains = MAIN_BODY.subn(r"\g<0>  return 0; ", INCLUDE.sub("", program))
        parts.append(f"namespace sample{index} {{\n{body}}}")
        if mains:
            cases.append(f"case {index}: return sample{index}::main();")
    parts += ["int main(int, char** argv) {", "switch (std::atoi(argv[1])) {", *cases]
    return "\n".join([*parts, "default: return 1;", "}", "}", ""])
