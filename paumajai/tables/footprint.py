"""What a table weighs in the database, as an export and, folded, in memory."""

import json

from paumajai.store.log import Row
from paumajai.store.metering import row_bytes

MAX_EXPORT_BYTES = 32 * 2**20
"""What an import takes, so no table may grow past it."""
FULL_AT_EXPORTED_BYTES = 8 * 2**20
FULL_AT_BYTES_IN_MEMORY = 64 * 2**20
LONGEST_ROW_WHEN_FULL = 300

BYTES_AROUND_AN_EXPORTED_ROW = 70
BYTES_OF_AN_EXPORTED_SENDER = 35
# Fitted to measures of memory.
BYTES_OF_AN_EMPTY_TABLE = 16_000
BYTES_OF_A_ROW = 1_000
BYTES_OF_A_MODEL = 1_000
BYTES_OF_AN_OBJECT = 600
EVENTS_SHARED = 512


class Footprint:
    __slots__ = ("_seen", "exported", "in_memory", "stored")

    def __init__(self, opening: Row) -> None:
        self.stored = 0
        self.exported = 0
        self.in_memory = BYTES_OF_AN_EMPTY_TABLE
        self._seen: set[int] = set()
        self.add(opening)

    def add(self, row: Row) -> None:
        """A night repeats a few dozen events, and rows that read alike share one."""
        body = row.body
        self.stored += row_bytes(row)
        self.exported += _exported(row)
        self.in_memory += BYTES_OF_A_ROW
        if hash(body) not in self._seen:
            self.in_memory += _in_memory(body)
            if len(self._seen) < EVENTS_SHARED:
                self._seen.add(hash(body))

    @property
    def is_full(self) -> bool:
        return self.exported > FULL_AT_EXPORTED_BYTES or self.in_memory > FULL_AT_BYTES_IN_MEMORY

    def would_outgrow_an_import(self, row: Row) -> bool:
        """False for a table that an earlier release let outgrow it, which must still be closed."""
        return self.exported <= MAX_EXPORT_BYTES < self.exported + _exported(row)

    def add_rules(self, as_json: str) -> None:
        """A row that changes one rule keeps a copy of them all."""
        self.in_memory += _in_memory(as_json)


def _exported(row: Row) -> int:
    """At most. An export escapes the id, and spells out the row's place, time and sender."""
    around = BYTES_AROUND_AN_EXPORTED_ROW + (BYTES_OF_AN_EXPORTED_SENDER if row.by else 0)
    return around + len(json.dumps(row.id)) + len(row.body.encode())


def _in_memory(as_json: str) -> int:
    return BYTES_OF_A_MODEL + BYTES_OF_AN_OBJECT * as_json.count("{") + 2 * len(as_json.encode())
