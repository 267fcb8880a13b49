"""What a script names, read from its syntax tree."""

import ast
from typing import NamedTuple

import tree_sitter_javascript
from tree_sitter import Language, Parser, Query, QueryCursor

_JAVASCRIPT = Language(tree_sitter_javascript.language())
_NAMED = Query(
    _JAVASCRIPT,
    """
    (import_statement source: (string) @imports)
    (export_statement source: (string) @imports)
    (call_expression function: (import) arguments: (arguments . (string) @lazy_imports))
    (new_expression
      constructor: (identifier) @class (#eq? @class "URL")
      arguments: (arguments . (string) @pictures . (member_expression object: (meta_property))))
    (call_expression
      function: (identifier) @function (#any-of? @function "t" "tn")
      arguments: (arguments . (string) @words))
    """,
)


class Named(NamedTuple):
    imports: list[str]
    lazy_imports: list[str]
    pictures: list[str]
    """As `new URL("./faces.svg", import.meta.url)`."""
    words: list[str]


def named_in(script: bytes) -> Named:
    found = QueryCursor(_NAMED).captures(Parser(_JAVASCRIPT).parse(script).root_node)

    def strings(kind: str) -> list[str]:
        literals = (script[node.start_byte : node.end_byte] for node in found.get(kind, ()))
        return sorted({ast.literal_eval(literal.decode()) for literal in literals})

    return Named(*map(strings, Named._fields))
