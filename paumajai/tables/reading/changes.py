"""Every row of a score table's log in words, undone ones included, newest first."""

from typing import Any

from paumajai.games.protocol import Reader
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import NotFound
from paumajai.tables.cache import TableCache, add_up
from paumajai.tables.fold import Fold
from paumajai.tables.reading.narrator import Narrator
from paumajai.tables.reading.views import recent_row
from paumajai.tables.table import Table

PAGE_SIZE = 100


def page(cache: TableCache, table: Table, reader: Reader, before: int | None) -> dict[str, Any]:
    """A fold forgets what was undone, so the log is folded again up to each row."""
    if table.fold.game.online:
        raise NotFound(say("Only a score table lists its changes."))
    last = table.fold.version if before is None else max(0, min(table.fold.version, before - 1))
    first = max(1, last - PAGE_SIZE + 1)
    rows = cache.rows(table.head.id, 0, last)
    fold = Fold(next(rows))
    changes = []
    for row in rows:
        fold.replay(row)
        if row.seq >= first:
            add_up(fold)
            shown = recent_row(fold.recent[-1], fold, reader, Narrator(fold, reader))
            changes.append(shown.model_dump(mode="json", exclude_unset=True))
    return {"changes": changes[::-1], "next": first if first > 1 else None}
