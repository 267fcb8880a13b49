"""Keeps folded tables at hand. It is bounded, checked against the database, and safe to lose."""

from collections import OrderedDict
from collections.abc import Iterator

from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import NotFound
from paumajai.store.heads import Head
from paumajai.store.log import Row
from paumajai.store.store import Store
from paumajai.tables.fold import Fold
from paumajai.tables.pacing import give_way, paced
from paumajai.tables.table import Table
from paumajai.tables.tokens import is_token

# About 200 MB when full. A table with no entry weighs as much as some twenty rows.
MAX_ROWS_KEPT = 250_000
ROWS_OF_AN_EMPTY_TABLE = 20
# A row of an online game also keeps every seat's cards as they then were.
ROW_WEIGHTS = {"score": 1, "online": 2}
ROWS_PER_READ = 1_000
TALLIES_PER_TURN = 400


def no_such_table() -> NotFound:
    return NotFound(say("There is no table at this link."))


class TableCache:
    def __init__(self, store: Store, capacity: int = MAX_ROWS_KEPT) -> None:
        self._store = store
        self._capacity = capacity
        self._tables: OrderedDict[str, tuple[Table, int]] = OrderedDict()
        self._weight = 0

    def peek(self, token: str) -> Table | None:
        """As last seen here, which may be behind the database."""
        kept = self._tables.get(token)
        return kept[0] if kept else None

    def head(self, token: str) -> Head:
        head = self._store.heads.by_token(token) if is_token(token) else None
        if head is None:
            self.forget(token)
            raise no_such_table()
        return head

    def load(self, token: str) -> Table:
        return self.at(self.head(token))

    def at(self, head: Head) -> Table:
        """The table, folded at least as far as `head`."""
        table = self.peek(head.token)
        if table is None or self._is_ahead_of_database(table, head):
            unread = head._replace(version=0, revision=-1)
            table = Table(unread, Fold(next(self.rows(head.id, 0, 0))))
            self.keep(table)  # At once, so that requests arriving meanwhile share the work.
        for row in self.rows(head.id, table.fold.version + 1, head.version):
            table.fold.replay(row)
        self.advance(table, head)
        return table

    def advance(self, table: Table, head: Head) -> None:
        while not table.fold.timeline.add_up(TALLIES_PER_TURN):
            give_way()
        table.move_to(head)
        self.keep(table)

    def rows(self, table_id: int, first: int, last: int) -> Iterator[Row]:
        for start in range(first, last + 1, ROWS_PER_READ):
            rows = self._store.log.rows(table_id, start, min(start + ROWS_PER_READ - 1, last))
            if not rows:
                raise no_such_table()
            yield from paced(rows)

    def keep(self, table: Table) -> None:
        self.forget(table.head.token)
        weight = table.fold.version * ROW_WEIGHTS[table.fold.game.mode] + ROWS_OF_AN_EMPTY_TABLE
        self._tables[table.head.token] = (table, weight)
        self._weight += weight
        while self._weight > self._capacity and len(self._tables) > 1:
            self.forget(next(iter(self._tables)))

    def forget(self, token: str) -> None:
        if kept := self._tables.pop(token, None):
            self._weight -= kept[1]

    def _is_ahead_of_database(self, table: Table, head: Head) -> bool:
        """True after a restore. Usually `head` was just read a moment before another write."""
        seen = table.head.revision
        return seen > head.revision and seen > self.head(head.token).revision
