"""Reads an export back, whatever has happened to the file since."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import PydanticSerializationError, to_json

from paumajai.ledger.events import Event
from paumajai.ledger.parsing import parse, read_json
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid, Malformed, Refusal, TooLarge
from paumajai.store.log import By, Row
from paumajai.tables import clock
from paumajai.tables.copying.archive import FORMAT, FORMAT_VERSION, Archive, ArchivedRow
from paumajai.tables.copying.wrong_files import wrong_file
from paumajai.tables.fold import MAX_ENTRIES, MAX_ROWS, Fold
from paumajai.tables.footprint import MAX_EXPORT_BYTES
from paumajai.tables.tables import opening_row

MAX_FILE_BYTES = MAX_EXPORT_BYTES
# 32 MB of `[],` would parse into a gigabyte. A full table has a fraction of this many values.
MAX_VALUES = 100 * MAX_ROWS
# Nor is any export denser in lists and objects than an expense's shares are.
LEAST_BYTES_PER_CONTAINER = 20
SPARE_CONTAINERS = 100_000

_ARCHIVE = TypeAdapter(Archive)
_ROW = TypeAdapter(ArchivedRow)


def read(file: bytes) -> tuple[Fold, list[Row], str]:
    """The table, its rows and its night, once every row has been through the rules."""
    archive = _parsed(file)
    rows = [opening_row(archive.table, clock.from_moment(archive.opened_at))]
    fold = Fold(rows[0])

    @lru_cache(maxsize=1024)  # A night repeats a few dozen events.
    def read_event(written: bytes) -> tuple[Event, str]:
        event: Event = parse(fold.game.events, read_json(written))
        return event, event.as_stored()

    for number, written in enumerate(archive.events, start=1):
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
    event, body = read_event(_as_json(row.event))
    by = By(row.by.host, row.by.player) if row.by else None
    checked = fold.check_row(Row(row.seq, row.id, clock.from_moment(row.at), body, by), event)
    fold.take(checked)
    return checked.row


def _parsed(file: bytes) -> Archive:
    lists, objects, commas = (file.count(mark) for mark in (b"[", b"{", b","))
    most_containers = SPARE_CONTAINERS + len(file) // LEAST_BYTES_PER_CONTAINER
    if lists + objects > most_containers or lists + objects + commas > MAX_VALUES:
        raise _too_many()
    data = _loaded(file)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise _foreign()
    if isinstance(version := data.get("format_version"), int) and version > FORMAT_VERSION:
        newer = say("This file comes from a newer version of the app. Update the server first.")
        raise Invalid(newer, code="newer_format", field="format_version")
    if isinstance(events := data.get("events"), list) and len(events) > MAX_ROWS:
        raise _too_many()
    _as_json({name: value for name, value in data.items() if name != "events"})
    archive = parse(_ARCHIVE, data)
    if archive.table.mode != "score":  # No export has a deal in it, and no client may supply one.
        raise _foreign()
    return archive


def _loaded(file: bytes) -> Any:
    try:
        return json.loads(file)
    except RecursionError:
        raise Malformed(say("This JSON is nested too deeply."), code="too_deep") from None
    except ValueError as error:
        # A file that is cut in the middle of a character fails at its very end.
        if isinstance(error, UnicodeDecodeError) and error.end < len(error.object):
            raise wrong_file(file) or _not_text() from None
        raise wrong_file(file) or _cut_short() from None


def _as_json(value: object) -> bytes:
    """Refuses what the standard library lets through, such as half of a surrogate pair."""
    try:
        return to_json(value)
    except PydanticSerializationError:
        raise _not_text() from None


def _too_many() -> TooLarge:
    cause = say("The file holds more than the limit of {limit} entries.", limit=f"{MAX_ENTRIES:,}")
    return TooLarge(cause)


def _foreign() -> Invalid:
    return Invalid(say("This file is not an export of a table."), code="foreign")


def _not_text() -> Malformed:
    cause = say("This file is not text in UTF-8 or UTF-16. Save it as UTF-8.")
    return Malformed(cause, code="encoding")


def _cut_short() -> Malformed:
    cause = say("This backup is cut short or damaged. Download it again, or ask for it again.")
    return Malformed(cause)
