"""A table as a JSON file: the whole log, undo history included, and no secret."""

import json
from collections.abc import Iterator
from datetime import datetime
from typing import Any, Final, Literal

from pydantic import AwareDatetime, Field

from paumajai.games.protocol import Start
from paumajai.ledger.events import PlayerIndex, Strict
from paumajai.store.log import Row
from paumajai.tables import clock
from paumajai.tables.authors import author
from paumajai.tables.tokens import TOKEN_PATTERN

FORMAT: Final = "paumajai-table"
FORMAT_VERSION: Final = 1
"""Rises only when a field changes its meaning. New fields and events leave it alone."""

_EARLIEST, _LATEST = (datetime(year, 1, 1, tzinfo=clock.HONG_KONG) for year in (1970, 9000))


def _time() -> Any:
    return Field(strict=False, ge=_EARLIEST, le=_LATEST)


class ArchivedAuthor(Strict):
    host: bool
    player: PlayerIndex | None


class ArchivedRow(Strict):
    seq: int
    id: str = Field(min_length=1, max_length=64)
    at: AwareDatetime = _time()
    by: ArchivedAuthor | None = None
    event: dict[str, Any]


class Archive(Strict):
    format: Literal["paumajai-table"]
    format_version: Literal[1]
    night: str = Field(
        pattern=f"^{TOKEN_PATTERN}$", description="The same in every copy; no secret"
    )
    opened_at: AwareDatetime = _time()
    table: Start
    version: int = Field(description="How many events follow")
    events: list[Any]


def export(rows: Iterator[Row], version: int, night: str, zone: str) -> Iterator[bytes]:
    """One event to a line, so that people can read it."""
    opening = next(rows)
    yield (
        f'{{"format":"{FORMAT}","format_version":{FORMAT_VERSION},"night":"{night}",\n'
        f'"opened_at":"{clock.iso(opening.at, zone)}",\n"table":{opening.body},\n'
        f'"version":{version},"events":[\n'
    ).encode()
    for seq, event_id, at, body, by in rows:
        stamp = f'"seq":{seq},"id":{json.dumps(event_id)},"at":"{clock.iso(at, zone)}"'
        stamp += f',"by":{json.dumps(author(by), separators=(",", ":"))}'
        comma = "," if seq < version else ""
        yield f'{{{stamp},"event":{body}}}{comma}\n'.encode()
    yield b"]}\n"
