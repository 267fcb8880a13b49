"""Files that are within the stated limits, and as costly as they can be made."""

import json
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from itertools import islice
from typing import Any

from benchmarks.long_tables import ENTRIES, entries
from paumajai.ledger.circle.limits import MAX_NIGHTS

AT = "2026-01-01T20:00:00+08:00"
WIN = {"type": "discard_win", "winners": [0], "discarder": 1}


def export(events: Iterable[dict[str, Any]]) -> bytes:
    rows = [
        {"seq": seq, "id": str(seq), "at": AT, "event": event}
        for seq, event in enumerate(events, start=1)
    ]
    heading = {"format": "paumajai-table", "format_version": 1, "night": "n" * 22, "opened_at": AT}
    file = heading | {"table": {}, "version": len(rows), "events": rows}
    return json.dumps(file, ensure_ascii=False, separators=(",", ":")).encode()


def longest_names(numbers: Iterable[int]) -> Iterator[str]:
    """For a table: the most bytes that 40 characters can have."""
    start = ("字" + "\u0301" * 13 + "\U000e0100" * 2) * 39
    return (start + chr(0x4E00 + number) for number in numbers)


def names(people: int) -> list[str]:
    return [chr(0x4E00 + number) * 20 for number in range(people)]


def nights_of(people: int) -> bytes:
    """A spreadsheet of as many nights as a circle holds, at which everyone played."""
    rows = [",".join(["Date", *names(people)])]
    for night in range(MAX_NIGHTS):
        totals = [(night * 7 + person * 13) % 601 - 300 for person in range(people - 1)]
        day = date(2000, 1, 1) + timedelta(days=3 * night)
        rows.append(",".join(map(str, [day, *totals, -sum(totals)])))
    return "\n".join(rows).encode()


def thirty_megabytes() -> bytes:
    return export({"type": "settings", "name": name} for name in longest_names(range(ENTRIES)))


def two_megabytes() -> bytes:
    return export(islice(entries(ENTRIES), 17_500))


def two_megabytes_that_swell() -> bytes:
    """Parsed, it would take twenty times its size."""
    return export([]).replace(b'"events":[]', b'"events":[' + b"[]," * 690_000 + b"[]]")


def plain_log() -> bytes:
    return export(entries(ENTRIES))


def mostly_inserts() -> bytes:
    return export([WIN, *[{"type": "insert", "before": 1, "event": WIN}] * (ENTRIES - 1)])


def half_amendments() -> bytes:
    return export(
        WIN if seq % 2 else {"type": "amend", "target": seq - 1, "event": WIN}
        for seq in range(1, ENTRIES + 1)
    )
