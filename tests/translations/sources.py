"""Every string that the code asks to have translated, and where it asks.

It walks Python's and Jinja's syntax trees. Babel's JavaScript lexer is deprecated, so calls in
scripts are matched by pattern.
"""

import ast
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, nodes

ROOT = Path(__file__).resolve().parents[2]

# A function's name, and how many of its first arguments are source strings.
PYTHON_CALLS = {"say": 1, "say_count": 2}
TEMPLATE_CALLS = {"_": 1, "gettext": 1, "ngettext": 2}
SCRIPT_CALLS = {"t": 1, "tn": 2}
DEFINES_SCRIPT_CALLS = ROOT / "static" / "js" / "core" / "words.js"

LITERAL = r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')\s*(?=[,)])"""
SCRIPT_CALL = re.compile(
    rf"(?<![\w$])(?<![^.]\.)(?<!function )(tn?)\(\s*(?:{LITERAL}(?:,\s*{LITERAL})?)?"
)
SCRIPT_COMMENT = re.compile(r"^[ \t]*(?://[^\n]*|/\*.*?\*/)", re.MULTILINE | re.DOTALL)


class Use(NamedTuple):
    file: Path
    line: int
    forms: tuple[str, ...]
    """The string, or its singular and plural. Empty if the call has no literal."""

    @property
    def place(self) -> str:
        return f"{self.file.relative_to(ROOT)}:{self.line}"


def _forms(values: Sequence[object], wanted: int) -> tuple[str, ...]:
    literals = tuple(value for value in values[:wanted] if isinstance(value, str))
    return literals if len(literals) == wanted else ()


def in_python(file: Path, source: str) -> Iterator[Use]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and (wanted := PYTHON_CALLS.get(ast.unparse(node.func))):
            values = [getattr(argument, "value", None) for argument in node.args]
            yield Use(file, node.lineno, _forms(values, wanted))


def in_template(file: Path, source: str) -> Iterator[Use]:
    for node in Environment().parse(source).find_all(nodes.Call):
        if isinstance(node.node, nodes.Name) and (wanted := TEMPLATE_CALLS.get(node.node.name)):
            values = [getattr(argument, "value", None) for argument in node.args]
            yield Use(file, node.lineno, _forms(values, wanted))


def in_script(file: Path, source: str) -> Iterator[Use]:
    code = SCRIPT_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source)
    for call in SCRIPT_CALL.finditer(code):
        values = [ast.literal_eval(text) if text else None for text in call.group(2, 3)]
        yield Use(
            file, code.count("\n", 0, call.start()) + 1, _forms(values, SCRIPT_CALLS[call[1]])
        )


def server_uses() -> list[Use]:
    python = (in_python(file, file.read_text("utf-8")) for file in _files("paumajai", "*.py"))
    pages = (in_template(file, file.read_text("utf-8")) for file in _files("templates", "*.html"))
    return [use for uses in (*python, *pages) for use in uses]


def script_uses() -> list[Use]:
    scripts = [file for file in _files("static", "*.js") if file != DEFINES_SCRIPT_CALLS]
    return [use for file in scripts for use in in_script(file, file.read_text("utf-8"))]


def _files(folder: str, pattern: str) -> list[Path]:
    return sorted((ROOT / folder).rglob(pattern))
