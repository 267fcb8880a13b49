"""Hands each viewer of a table its latest view. Nothing here ever waits on a socket."""

import logging
from collections.abc import Callable
from contextlib import suppress

import gevent

from paumajai.ledger.phrases import Words, say
from paumajai.ledger.refusals import NotFound, Refusal, Unavailable
from paumajai.store.heads import Head
from paumajai.tables.reading.views import view_json
from paumajai.tables.table import Table
from paumajai.tables.tables import Tables

MAX_VIEWERS = 200
SWEEP_SECONDS = 3.0

log = logging.getLogger(__name__)


class Crowded(Refusal):
    default_code = "too_many_viewers"


class Viewer:
    """A mailbox that holds only the latest view, so a slow phone skips views and delays nobody."""

    __slots__ = ("_shown", "device", "dismissed", "gone", "site", "token", "view", "wake", "words")

    def __init__(self, head: Head, device: str, words: Words, site: str) -> None:
        self.token = head.token
        self._shown = head.revision - 1
        self.device = device
        self.words = words
        self.site = site
        self.wake: Callable[[], None] = lambda: None
        """Called when there is news. Whoever sends to this viewer sets it."""
        self.view: str | None = None
        self.gone = False
        """Its link was replaced, or its table deleted."""
        self.dismissed = False
        """It should connect again: the server is stopping, or the database went back."""

    def show(self, table: Table | None) -> None:
        """An older state is ignored, so views never reorder and an earlier link is no news."""
        if table and table.head.revision <= self._shown:
            return
        if table is None or table.head.token != self.token:
            self.gone = True
        else:
            self._shown = table.head.revision
            self.view = view_json(table, table.reader(self.device, self.words), self.site)
        self.wake()

    def take_view(self) -> str | None:
        view, self.view = self.view, None
        return view


class Room:
    __slots__ = ("head", "viewers")

    def __init__(self) -> None:
        self.head: Head | None = None
        """As last shown."""
        self.viewers: set[Viewer] = set()

    @property
    def revision(self) -> int:
        return self.head.revision if self.head else -1

    def dismiss(self) -> None:
        for viewer in self.viewers:
            viewer.dismissed = True
            viewer.wake()


class Hub:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._rooms: dict[int, Room] = {}
        self.listeners: list[Callable[[Table], None]] = []
        """Told of each new state that a room is shown."""
        tables.listeners.append(self.publish)

    def is_watched(self, table_id: int) -> bool:
        return table_id in self._rooms

    def require_room(self, table_id: int) -> None:
        if (room := self._rooms.get(table_id)) and len(room.viewers) >= MAX_VIEWERS:
            raise Crowded(say("At most {limit} phones can watch one table.", limit=MAX_VIEWERS))

    def join(self, table_id: int, viewer: Viewer) -> None:
        """The caller must `leave` afterwards, even if this fails."""
        self.require_room(table_id)
        room = self._rooms.setdefault(table_id, Room())
        room.viewers.add(viewer)
        # Read only after joining, so that no change can fall between the two.
        table = self._tables.load(viewer.token)
        self.publish(table_id, table)
        viewer.show(table)

    def leave(self, table_id: int, viewer: Viewer) -> None:
        if room := self._rooms.get(table_id):
            room.viewers.discard(viewer)
            if not room.viewers:
                del self._rooms[table_id]

    def publish(self, table_id: int, table: Table | None) -> None:
        room = self._rooms.get(table_id)
        if room is None or (table and table.head.revision <= room.revision):
            return
        if table:
            room.head = table.head
            for listener in self.listeners:
                listener(table)
        for viewer in room.viewers:
            viewer.show(table)

    def refresh(self, table_id: int) -> None:
        """Another process says that this table has changed."""
        if table_id in self._rooms:
            with suppress(Unavailable):
                self._catch_up(table_id, self._tables.store.heads.by_id(table_id))

    def sweep(self) -> None:
        """Finds every change whose notice was lost."""
        shown = {table_id: room.head for table_id, room in self._rooms.items()}
        with suppress(Unavailable):
            heads = self._tables.store.heads.by_ids(shown)
            for table_id, seen in shown.items():
                head = heads.get(table_id)
                has_gone_back = head and seen and head.revision <= seen.revision and head != seen
                if has_gone_back and table_id in self._rooms:
                    self._rooms.pop(table_id).dismiss()
                else:
                    self._catch_up(table_id, head)

    def sweep_forever(self) -> None:
        while True:
            gevent.sleep(SWEEP_SECONDS)
            try:
                self.sweep()
            except Exception:  # The next sweep may fare better.
                log.exception("A sweep of the watched tables failed")

    def close_all(self) -> None:
        for room in self._rooms.values():
            room.dismiss()

    def _catch_up(self, table_id: int, head: Head | None) -> None:
        room = self._rooms.get(table_id)
        if head is None:
            self.publish(table_id, None)
        elif room and head.revision > room.revision:
            try:
                self.publish(table_id, self._tables.cache.at(head))
            except (NotFound, Unavailable):
                pass  # The next sweep will see.
            except Exception:  # One damaged table must not hold up the others.
                log.exception("Table %d cannot be read", table_id)
