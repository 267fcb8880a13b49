"""New tables from old ones: a copy with the whole history, and a rematch."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from paumajai.games.protocol import Reader, Sender, Start
from paumajai.games.rematch import RematchRequest, narrowed
from paumajai.store.circles.homes import mark_copy
from paumajai.store.heads import Head
from paumajai.store.log import Row
from paumajai.tables import clock, scorers
from paumajai.tables.cache import lines
from paumajai.tables.copying import importing
from paumajai.tables.table import Table
from paumajai.tables.tables import Tables, opening_row
from paumajai.tables.tokens import new_token


class PortableLog(NamedTuple):
    """It holds no reference to its table, so whoever is slow with it keeps nothing in memory."""

    rows: Iterator[Row]
    version: int
    night: str
    size: int
    source: Head | None = None
    """None for a file."""


def portable_log(tables: Tables, table: Table, reader: Reader) -> PortableLog:
    """The log from row 0, or a score sheet in its place if the log holds secrets."""
    fold, head = table.fold, table.head
    if fold.game.online is None:
        stored = tables.cache.rows(head.id, 0, fold.version)
        return PortableLog(stored, fold.version, head.night, fold.footprint.stored, head)
    sheet = fold.game.online.score_sheet(fold.setup, lines(fold), reader)
    rows = [opening_row(sheet.start, fold.opened_at)]
    for seq, (at, event) in enumerate(sheet.events, start=1):
        rows.append(Row(seq, f"sheet-{seq}", at, event.as_stored()))
    return PortableLog(iter(rows), rows[-1].seq, head.night, fold.footprint.stored, head)


def imported_log(file: bytes) -> PortableLog:
    """For the pool of processes: the file is a stranger's."""
    fold, rows, night = importing.read(file)
    return PortableLog(iter(rows), fold.version, night, fold.footprint.stored)


def fork(tables: Tables, log: PortableLog, host: Sender, *, anyone_scores: bool = False) -> Table:
    """It starts with its source's home, so a night on a tab is not asked for at a fork as well."""
    store = tables.store
    until = clock.now() + scorers.LASTS_MS if anyone_scores else None
    mark = partial(mark_copy, log.source, log.source and store.homes.of(log.source))
    head = store.log.create(new_token(), host.device, log.night, log.rows, clock.now(), until, mark)
    return tables.cache.at(head)


def rematch(table: Table, reader: Reader, coming: RematchRequest, *, anyone_scores: bool) -> Start:
    start = narrowed(table.fold.game.rematch(table.fold.setup, reader), coming)
    return start.model_copy(update={"anyone_scores": anyone_scores})
