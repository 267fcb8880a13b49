"""Keeps folded tables at hand. It is bounded, checked against the database, and safe to lose."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import islice
from weakref import WeakValueDictionary

from gevent.lock import Semaphore

from paumajai.ledger.entries import Line
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import NotFound
from paumajai.ledger.timeline import finish
from paumajai.pacing import paced
from paumajai.store.heads import Head
from paumajai.store.log import Row
from paumajai.store.store import Store
from paumajai.tables.fold import Fold
from paumajai.tables.table import Table
from paumajai.tables.tokens import is_token

MAX_BYTES_KEPT = 128 * 2**20
ROWS_PER_READ = 100
ROWS_OF_A_NIGHT = 300
"""So few are read without giving way, which would put an entry behind all the long work."""
LONG_REPLAY_ROWS = 2_000


def no_such_table() -> NotFound:
    return NotFound(say("There is no table at this link."))


def add_up(fold: Fold) -> None:
    work = fold.add_up()
    finish(islice(work, ROWS_OF_A_NIGHT))
    finish(paced(work))


def lines(fold: Fold) -> Iterator[Line]:
    """For slow work on each line of a table, while other tables go on."""
    return paced(fold.timeline.lines())


class TableCache:
    def __init__(self, store: Store, capacity: int = MAX_BYTES_KEPT) -> None:
        self._store = store
        self._capacity = capacity
        self._tables: OrderedDict[str, tuple[Table, int]] = OrderedDict()
        self._weight = 0
        # Requests for a table share one fold, even if the cache has meanwhile let go of it.
        self._in_use: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._long_replay = Semaphore()

    def peek(self, token: str) -> Table | None:
        """As last seen here, which may be behind the database."""
        return self._in_use.get(token)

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
        if table is None or self._is_of_another_history(table, head):
            unread = head._replace(version=0, revision=-1)
            table = Table(unread, Fold(next(self._read(head.id, 0, 0))))
            self.keep(table)  # At once, so that requests arriving meanwhile share the work.
        missing = head.version - table.fold.version
        # One at a time is no slower, and a fold in the making cannot be let go.
        with self._long_replay if missing > LONG_REPLAY_ROWS else nullcontext():
            rows = self._read(head.id, table.fold.version + 1, head.version)
            for row in paced(rows) if missing > ROWS_OF_A_NIGHT else rows:
                table.fold.replay(row)
                if row.seq % ROWS_PER_READ == 0:
                    self.keep(table)  # Others make room as it grows.
            self.advance(table, head)
        return table

    def advance(self, table: Table, head: Head) -> None:
        add_up(table.fold)
        table.move_to(head)
        self.keep(table)

    def rows(self, table_id: int, first: int, last: int) -> Iterator[Row]:
        return paced(self._read(table_id, first, last))

    def _read(self, table_id: int, first: int, last: int) -> Iterator[Row]:
        for start in range(first, last + 1, ROWS_PER_READ):
            rows = self._store.log.rows(table_id, start, min(start + ROWS_PER_READ - 1, last))
            if not rows:
                raise no_such_table()
            yield from rows

    def keep(self, table: Table) -> None:
        token, weight = table.head.token, table.fold.footprint.in_memory
        self._let_go(token)
        self._tables[token] = (table, weight)
        self._in_use[token] = table
        self._weight += weight
        while self._weight > self._capacity and len(self._tables) > 1:
            self._let_go(next(iter(self._tables)))

    def forget(self, token: str) -> None:
        self._let_go(token)
        self._in_use.pop(token, None)

    def _let_go(self, token: str) -> None:
        if kept := self._tables.pop(token, None):
            self._weight -= kept[1]

    def _is_of_another_history(self, table: Table, head: Head) -> bool:
        """True after a restore, or a failover to a replica that was behind."""
        seen = table.head
        if seen.revision > head.revision:  # Usually `head` was read just before another write.
            head = self.head(head.token)
        if seen.revision >= head.revision:
            return seen != head
        if not table.fold.recent:
            return False
        last = table.fold.recent[-1].row
        return self._store.log.rows(head.id, last.seq, last.seq) != [last]
