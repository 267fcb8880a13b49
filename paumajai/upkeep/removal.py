"""The operator's way to take down whatever a link leads to, with no host's phone."""

import re

from paumajai.circles import deleting
from paumajai.circles.circles import Circles
from paumajai.store.deleting import free_hidden_tables
from paumajai.store.store import Store
from paumajai.tables.tables import Tables
from paumajai.tables.tokens import TOKEN_PATTERN

_TOKEN_IN_LINK = re.compile(rf"(?:^(?=.{{22}}$)|/(?:[trc]|tables|circles)/)({TOKEN_PATTERN})")


def token_in(link: str) -> str | None:
    found = _TOKEN_IN_LINK.search(link.strip())
    return found[1] if found else None


def delete(store: Store, token: str) -> str | None:
    """Says what it deleted. A running server notices at its next read or sweep."""
    circles = Circles(Tables(store))
    if head := store.heads.by_token(token):
        deleting.delete_table(circles, token, head.host)
        free_hidden_tables(store.database)
        return f"table {head.id}, its log and its results"
    if circle := store.circles.by_token(token):
        deleting.take_down(circles, circle.id)
        return f"circle {circle.id}. Its tables stay"
    if store.results.delete(token):
        return "that result page. Its table stays"
    return None
