"""Makes the moves that a table owes by itself, such as a bot's turn or a timeout.

Nothing here is stored. Showing a table to someone sets a timer for whatever its log says is due,
so a restart loses nothing and a table that nobody watches stands still. Several workers may time
the same move: the log takes the first and refuses the rest.
"""

from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from random import Random
from time import monotonic
from typing import NamedTuple

import gevent
from gevent.lock import Semaphore

from paumajai.games.protocol import Due
from paumajai.ledger.refusals import Conflict, NotFound, Unavailable
from paumajai.pacing import give_way
from paumajai.store.metering import on_this_meter
from paumajai.tables.table import Table
from paumajai.tables.tables import Tables

# How long a request counts as watching, for a client that polls. Half of a long wait counts too.
POLL_SECONDS = 3.0
POLL_MEMORY_SECONDS = 60.0


class Timer(NamedTuple):
    table_id: int
    turn: int
    seconds: float


class MoveTimer:
    def __init__(self, tables: Tables, has_viewers: Callable[[int], bool]) -> None:
        self._tables = tables
        self._has_viewers = has_viewers
        self._timers: set[Timer] = set()
        self._polled: OrderedDict[int, float] = OrderedDict()
        self._time_scale: float | None = None
        self._chance = Random()
        # One search at a time: however many bots think, a request waits for one short stretch.
        self._thinking = Semaphore()

    @property
    def is_idle(self) -> bool:
        return not self._timers

    def start(self, time_scale: float = 1) -> None:
        self._time_scale = time_scale

    def polled(self, table: Table) -> None:
        """A request has been answered with this table's view."""
        if _due(table):
            self._polled[table.head.id] = now = monotonic()
            self._polled.move_to_end(table.head.id)
            while next(iter(self._polled.values())) < now - POLL_MEMORY_SECONDS:
                self._polled.popitem(last=False)
            self.attend(table)

    def attend(self, table: Table) -> None:
        """Time whatever is due at this table."""
        if due := _due(table):
            self._set(Timer(table.head.id, due.turn, due.seconds))

    def _set(self, timer: Timer) -> None:
        if self._time_scale is not None and timer not in self._timers:
            self._timers.add(timer)
            gevent.spawn_later(timer.seconds * self._time_scale, on_this_meter(self._ring), timer)

    def _ring(self, timer: Timer) -> None:
        try:
            with suppress(NotFound, Conflict):  # The table is deleted, or full.
                while self._is_watched(timer) and not self._settle(timer):
                    pass
        finally:
            self._timers.discard(timer)

    def _settle(self, timer: Timer) -> bool:
        """Make the move if it is still due, and time the next. False means look again."""
        try:
            head = self._tables.store.heads.by_id(timer.table_id)
            if head is None:
                return True
            table = self._tables.cache.at(head)
            due, version = _due(table), table.fold.version
            if due and (due.turn, due.seconds) == (timer.turn, timer.seconds):
                with self._thinking:
                    event = due.move(self._chance, give_way)
                if table.fold.version != version or not self._tables.append(table, event):
                    return False
        except Unavailable:
            gevent.sleep(1)
            return False
        self.attend(table)
        return True

    def _is_watched(self, timer: Timer) -> bool:
        patience = max(POLL_SECONDS, timer.seconds / 2) * (self._time_scale or 0)
        polled = self._polled.get(timer.table_id)
        was_polled = polled is not None and monotonic() - polled < patience
        return was_polled or self._has_viewers(timer.table_id)


def _due(table: Table) -> Due | None:
    online = table.fold.game.online
    return online.due(table.fold.setup) if online else None
