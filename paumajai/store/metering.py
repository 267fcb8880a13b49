"""Weighs every write before it commits, so that whoever asked for it can be held to a limit."""

from collections.abc import Callable, Iterable, Mapping
from contextvars import Context, ContextVar
from functools import partial
from math import ceil
from typing import Any

from sqlalchemy import Connection, event

PAGE_BYTES = 4_096
# SQLite gives a longer row pages of its own, however little of the last one it fills.
LONGEST_SHARING_A_PAGE = 1_000
BYTES_OF_A_NUMBER = 4
BYTES_AROUND_A_ROW = 100
"""Its header and its index entries."""
LONGEST_UPDATE_IN_PLACE = 250
"""A new link or host, or a flag, takes the place of the old one."""

meter: ContextVar[Callable[[int], None] | None] = ContextVar("meter", default=None)
"""Told how many bytes each write of this task stores. If it raises, the write is rolled back."""


def charge(size: int) -> None:
    if size and (charged := meter.get()):
        charged(size)


def on_this_meter(work: Callable[..., None]) -> Callable[..., None]:
    """For work that this task sets off and another task does."""
    context = Context()
    context.run(meter.set, meter.get())
    return partial(context.run, work)


def weigh_writes(connection: Connection) -> list[int]:
    """The list gains the size of each statement that this connection runs from now on."""
    sizes: list[int] = []

    @event.listens_for(connection, "after_cursor_execute", named=True)
    def weigh(cursor: Any, statement: str, parameters: Any, **_: object) -> None:
        verb = statement.lstrip()[:6].upper()
        rows = [
            list(row.values() if isinstance(row, Mapping) else row)
            for row in (parameters if isinstance(parameters, list) else [parameters])
        ]
        if verb == "INSERT":
            unlisted = max(0, cursor.rowcount - len(rows))  # As from a SELECT.
            sizes.append(sum(map(row_bytes, rows)) + unlisted * BYTES_AROUND_A_ROW)
        elif verb == "UPDATE":
            sizes.extend(row_bytes(row) for row in rows if _length(row) > LONGEST_UPDATE_IN_PLACE)

    return sizes


def row_bytes(values: Iterable[object]) -> int:
    """About what a row of these values takes on disk."""
    length = _length(values)
    if length > LONGEST_SHARING_A_PAGE - BYTES_AROUND_A_ROW:
        length = ceil(length / PAGE_BYTES) * PAGE_BYTES
    return length + length // 8 + BYTES_AROUND_A_ROW  # Pages are never quite full.


def _length(values: Iterable[object]) -> int:
    length = 0
    for value in values:
        if isinstance(value, str):
            length += len(value.encode())
        else:
            blob = getattr(value, "obj", value)  # Both drivers wrap bytes.
            length += len(blob) if isinstance(blob, bytes) else BYTES_OF_A_NUMBER
    return length
