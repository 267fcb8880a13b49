"""What a table weighs in the database and, folded, in memory. The second is fitted to measures."""

from paumajai.store.log import Row

BYTES_OF_AN_EMPTY_TABLE = 16_000
# What the database adds to a body and two copies of the row's id: its numbers and an index entry.
STORED_BYTES_OF_A_ROW = 30
# SQLite gives a longer row a page of its own, however little of it the row fills.
LONGEST_SHARING_A_PAGE = 1_000
PAGE_BYTES = 4_096
BYTES_OF_A_ROW = 900
BYTES_OF_A_MODEL = 1_000
BYTES_OF_AN_OBJECT = 600
EVENTS_SHARED = 512


class Footprint:
    __slots__ = ("_seen", "in_memory", "stored")

    def __init__(self, opening: Row) -> None:
        self.stored = 0
        self.in_memory = BYTES_OF_AN_EMPTY_TABLE
        self._seen: set[int] = set()
        self.add(opening)

    def add(self, row: Row) -> None:
        """A night repeats a few dozen events, and rows that read alike share one."""
        body = row.body
        stored = STORED_BYTES_OF_A_ROW + len(body.encode()) + 2 * len(row.id.encode())
        self.stored += stored if stored <= LONGEST_SHARING_A_PAGE else max(stored, PAGE_BYTES)
        self.in_memory += BYTES_OF_A_ROW
        if hash(body) not in self._seen:
            self.in_memory += _in_memory(body)
            if len(self._seen) < EVENTS_SHARED:
                self._seen.add(hash(body))

    def add_rules(self, as_json: str) -> None:
        """A row that changes one rule keeps a copy of them all."""
        self.in_memory += _in_memory(as_json)


def _in_memory(as_json: str) -> int:
    return BYTES_OF_A_MODEL + BYTES_OF_AN_OBJECT * as_json.count("{") + 2 * len(as_json.encode())
