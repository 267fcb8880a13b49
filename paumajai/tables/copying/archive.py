"""A table as a JSON file: the whole log, undo history included, and no secret."""

import codecs
import json
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import lru_cache
from typing import Any, Final, Literal

from pydantic import AwareDatetime, Field, TypeAdapter
from pydantic_core import to_json

from paumajai.games.protocol import Start
from paumajai.ledger.events import Event, Strict
from paumajai.ledger.parsing import parse, read_json
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid, Malformed, Refusal, TooLarge
from paumajai.store.log import Row
from paumajai.tables import clock
from paumajai.tables.copying.wrong_files import refuse_wrong_file
from paumajai.tables.fold import MAX_ENTRIES, MAX_ROWS, Fold
from paumajai.tables.pacing import paced
from paumajai.tables.tables import opening_row
from paumajai.tables.tokens import TOKEN_PATTERN

FORMAT: Final = "paumajai-table"
FORMAT_VERSION: Final = 1
"""Rises only when a field changes its meaning. New fields and events leave it alone."""
MAX_FILE_BYTES = 32 * 1024 * 1024
# 32 MB of `[],` would parse into a gigabyte. A full table has a fraction of this many values.
MAX_VALUES = 100 * MAX_ROWS

_EARLIEST, _LATEST = (datetime(year, 1, 1, tzinfo=clock.HONG_KONG) for year in (1970, 9000))


def _time() -> Any:
    return Field(strict=False, ge=_EARLIEST, le=_LATEST)


class ArchivedRow(Strict):
    seq: int
    id: str = Field(min_length=1, max_length=64)
    at: AwareDatetime = _time()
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


_ARCHIVE = TypeAdapter(Archive)
_ROW = TypeAdapter(ArchivedRow)


def export(rows: Iterator[Row], version: int, night: str, zone: str) -> Iterator[bytes]:
    """One event to a line, so that people can read it."""
    opening = next(rows)
    yield (
        f'{{"format":"{FORMAT}","format_version":{FORMAT_VERSION},"night":"{night}",\n'
        f'"opened_at":"{clock.iso(opening.at, zone)}",\n"table":{opening.body},\n'
        f'"version":{version},"events":[\n'
    ).encode()
    for seq, event_id, at, body in rows:
        stamp = f'"seq":{seq},"id":{json.dumps(event_id)},"at":"{clock.iso(at, zone)}"'
        comma = "," if seq < version else ""
        yield f'{{{stamp},"event":{body}}}{comma}\n'.encode()
    yield b"]}\n"


def read(file: bytes) -> tuple[Fold, list[Row], str]:
    """The table, its rows and its night, once every row has been through the rules."""
    refuse_wrong_file(file)
    archive = _parsed(file)
    rows = [opening_row(archive.table, clock.from_moment(archive.opened_at))]
    fold = Fold(rows[0])

    @lru_cache(maxsize=1024)  # A night repeats a few dozen events.
    def read_event(written: bytes) -> tuple[Event, str]:
        event: Event = parse(fold.game.events, read_json(written))
        return event, event.as_stored()

    for number, written in enumerate(paced(archive.events), start=1):
        archive.events[number - 1] = None  # Freed bit by bit, and never held beside its row.
        try:
            rows.append(_take(fold, parse(_ROW, written), read_event))
        except Refusal as refusal:
            cause = say("Entry {number} of the file: {cause}", number=number, cause=refusal.phrase)
            raise Invalid(cause, code="damaged", field=f"events.{number - 1}") from None
    if fold.version != archive.version:
        missing = say(
            "The file should hold {expected} entries, but holds {found}.",
            expected=archive.version,
            found=fold.version,
        )
        raise Invalid(missing, code="damaged", field="events")
    return fold, rows, archive.night


def _take(fold: Fold, row: ArchivedRow, read_event: Callable[[bytes], tuple[Event, str]]) -> Row:
    if row.seq != fold.version + 1 or row.id in fold.ids:
        raise Invalid(say("An entry is missing, repeated or out of order here."))
    event, body = read_event(to_json(row.event))
    checked = fold.check_row(Row(row.seq, row.id, clock.from_moment(row.at), body), event)
    fold.take(checked)
    return checked.row


def _parsed(file: bytes) -> Archive:
    too_many = TooLarge(
        say("The file holds more than the limit of {limit} entries.", limit=f"{MAX_ENTRIES:,}")
    )
    if sum(map(file.count, (b",", b"[", b"{"))) > MAX_VALUES:
        raise too_many
    data = read_json(_decoded(file))
    foreign = Invalid(say("This file is not an export of a table."), code="foreign")
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise foreign
    if isinstance(version := data.get("format_version"), int) and version > FORMAT_VERSION:
        newer = say("This file comes from a newer version of the app. Update the server first.")
        raise Invalid(newer, code="newer_format", field="format_version")
    archive = parse(_ARCHIVE, data)
    if archive.table.mode != "score":  # No export has a deal in it, and no client may supply one.
        raise foreign
    if len(archive.events) > MAX_ROWS:
        raise too_many
    return archive


def _decoded(file: bytes) -> str:
    """Editors save JSON with a byte-order mark, or as UTF-16."""
    try:
        text = file.decode(json.detect_encoding(file))
    except UnicodeDecodeError:
        unreadable = say("This file is not text in UTF-8 or UTF-16. Save it as UTF-8.")
        raise Malformed(unreadable, code="encoding") from None
    # A DOS end-of-file mark, or a second byte-order mark, is left by some Windows tools.
    return text.strip(codecs.BOM_UTF8.decode() + "\x1a")
