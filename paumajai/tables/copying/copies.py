"""New tables from old ones: a copy with the whole history, and a rematch."""

from collections.abc import Iterator

from paumajai.games.protocol import Reader, Sender
from paumajai.games.rematch import RematchRequest, narrowed
from paumajai.store.log import Row
from paumajai.tables.fold import Fold
from paumajai.tables.pacing import paced
from paumajai.tables.table import Table
from paumajai.tables.tables import Tables, opening_row


def portable_log(tables: Tables, table: Table, reader: Reader) -> tuple[int, Iterator[Row]]:
    """The last `seq` and the log from row 0, or a score sheet if the log holds secrets.

    The rows hold no reference to the table, so a slow reader keeps nothing in memory.
    """
    fold = table.fold
    if fold.game.online is None:
        return fold.version, tables.cache.rows(table.head.id, 0, fold.version)
    sheet = fold.game.online.score_sheet(fold.setup, paced(fold.timeline.lines()), reader)
    rows = [opening_row(sheet.start, fold.opened_at)]
    for seq, (at, event) in enumerate(paced(sheet.events), start=1):
        rows.append(Row(seq, f"sheet-{seq}", at, event.as_stored()))
    return rows[-1].seq, iter(rows)


def fork(tables: Tables, table: Table, reader: Reader, host: Sender) -> Table:
    rows = list(portable_log(tables, table, reader)[1])
    fold = Fold(rows[0])
    for row in paced(rows[1:]):
        fold.replay(row)
    return tables.create(fold, rows, host, table.head.night)


def rematch(
    tables: Tables, table: Table, reader: Reader, host: Sender, coming: RematchRequest
) -> Table:
    return tables.open(narrowed(table.fold.game.rematch(table.fold.setup, reader), coming), host)
