"""What a table weighs in the database and, folded, in memory. The second is fitted to measures."""

BYTES_OF_AN_EMPTY_TABLE = 16_000
# What the database adds to a body: the row's id twice, its numbers and an index entry.
STORED_BYTES_OF_A_ROW = 120
BYTES_OF_A_ROW = 900
BYTES_OF_A_NEW_EVENT = 1_000
BYTES_OF_AN_OBJECT = 600
EVENTS_SHARED = 512


class Footprint:
    __slots__ = ("_seen", "in_memory", "stored")

    def __init__(self, opening: str) -> None:
        self.stored = 0
        self.in_memory = BYTES_OF_AN_EMPTY_TABLE
        self._seen: set[int] = set()
        self.add(opening)

    def add(self, body: str) -> None:
        """A night repeats a few dozen events, and rows that read alike share one."""
        size = len(body.encode())
        self.stored += STORED_BYTES_OF_A_ROW + size
        self.in_memory += BYTES_OF_A_ROW
        if hash(body) not in self._seen:
            self.in_memory += BYTES_OF_A_NEW_EVENT + BYTES_OF_AN_OBJECT * body.count("{") + 2 * size
            if len(self._seen) < EVENTS_SHARED:
                self._seen.add(hash(body))
