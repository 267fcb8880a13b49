"""The tables that one device hosts, each in a line."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from paumajai.ledger.phrases import Words
from paumajai.ledger.refusals import NotFound
from paumajai.pacing import paced
from paumajai.store.heads import Head
from paumajai.store.mine import hosted_by
from paumajai.tables.tables import Tables

LINES_KEPT = 4096


class HostedTables:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        # A line takes a whole log to work out, and holds for as long as its head does.
        self._line = lru_cache(maxsize=LINES_KEPT)(self._read_line)

    def of(self, device: str, words: Words) -> Iterator[dict[str, Any]]:
        for head, previous_token in paced(hosted_by(self._tables.store.database, device)):
            with suppress(NotFound):  # Deleted since the list was read.
                yield {**self._line(head, words), "previous_token": previous_token}

    def _read_line(self, head: Head, words: Words) -> dict[str, Any]:
        table = self._tables.cache.at(head)
        fold, setup = table.fold, table.fold.setup
        names = fold.game.names(setup, table.reader(head.host, words))
        return {
            "token": head.token,
            "name": setup.name,
            "game": fold.game.name,
            "date": fold.started_at.date().isoformat(),
            "closed": setup.closed,
            "hand": fold.timeline.tally.hand,
            "players": [words(names[player]) for player in setup.seats],
        }
