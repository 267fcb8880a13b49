"""Nobody can hold up a match: after a wait, read from the log, its players may do more."""

from typing import Any

from paumajai.games.protocol import Reader, Takeover, Wait
from paumajai.tables import clock
from paumajai.tables.table import Table


def has_waited_for(table: Table, reader: Reader, request_type: object) -> bool:
    wait = _wait(table, reader)
    if wait is None or request_type not in wait.allows:
        return False
    return wait.seconds == 0 or clock.now() >= _end(table, wait)


def shown(table: Table, reader: Reader) -> dict[str, Any] | None:
    wait = _wait(table, reader)
    if wait is None:
        return None
    ends_at = clock.iso(_end(table, wait), table.fold.setup.time_zone)
    return {"allows": wait.allows, "seconds": wait.seconds, "ends_at": ends_at}


def takeover(table: Table, reader: Reader) -> Takeover | None:
    online = table.fold.game.online
    if online is None or reader.is_host:
        return None
    return online.takeover(table.fold.setup, reader, table.head.host)


def takeover_time(table: Table, offer: Takeover) -> int:
    """Every row starts this wait again, since a table where things happen has not been left."""
    newest: int = table.fold.timeline.entries[-1].at
    return newest + offer.seconds * 1000


def takeover_shown(table: Table, reader: Reader) -> dict[str, Any] | None:
    if not (offer := takeover(table, reader)):
        return None
    ends_at = clock.iso(takeover_time(table, offer), table.fold.setup.time_zone)
    return {"seconds": offer.seconds, "ends_at": ends_at}


def _wait(table: Table, reader: Reader) -> Wait | None:
    online = table.fold.game.online
    if online is None or reader.player is None:
        return None
    return online.wait(table.fold.setup, table.head.host)


def _end(table: Table, wait: Wait) -> int:
    newest_first = reversed(table.fold.timeline.entries)
    began: int = next(entry.at for entry in newest_first if entry.seq == wait.since)
    return began + wait.seconds * 1000
